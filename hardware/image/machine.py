"""An emulated arm64 computer that boots a card image, or runs a script beside it.

QEMU has no model of a Pi that boots Raspberry Pi OS's own kernel with a network, so this
computer brings Debian's, and loads every module that it needs before the card is mounted.
"""

import lzma
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from hardware.image.debs import Archive
from hardware.image.programs import Failed, find, last_lines, run

GUEST = Path(__file__).parent / "guest"
MODULES = (
    *("crc32c_generic", "ext4", "vfat", "nls_cp437", "nls_ascii", "nls_utf8"),
    *("autofs4", "binfmt_misc"),
    *("virtio_blk", "virtio_net", "virtio_console", "virtio_rng"),
)
SUCCESS = "the script succeeded"


@dataclass(frozen=True)
class Machine:
    folder: Path

    @classmethod
    def assemble(cls, folder: Path, archive: Archive) -> "Machine":
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            files, initrd = Path(scratch, "files"), Path(scratch, "initrd")
            archive.unpack(archive.first_dependency("linux-image-arm64"), files)
            archive.unpack("busybox-static", files)
            shutil.copy(next(files.glob("boot/vmlinuz-*")), folder / "kernel")
            for name in ("bin", "dev", "modules", "proc", "sys", "card"):
                (initrd / name).mkdir(parents=True)
            shutil.copy(files / "usr/bin/busybox", initrd / "bin")
            shutil.copyfile(GUEST / "init.sh", initrd / "init")
            (initrd / "init").chmod(0o755)
            for number, module in enumerate(_modules(files)):
                code = lzma.decompress(module.read_bytes())
                (initrd / f"modules/{number:03}.ko").write_bytes(code)
            names = "\n".join(str(path.relative_to(initrd)) for path in sorted(initrd.rglob("*")))
            run("cpio", "-o", "-Hnewc", "-R0:0", "-O", folder / "initrd", feed=names, cwd=initrd)
        return cls(folder)

    def command(self, card: Path, megabytes: int, kernel_words: str, log: Path) -> list[str]:
        # One processor: on a busy computer, two spend their time waiting for each other.
        return [
            find("qemu-system-aarch64"),
            *("-machine", "virt", "-cpu", "cortex-a53", "-m", f"{megabytes}M"),
            *("-nodefaults", "-display", "none", "-no-reboot", "-device", "virtio-rng-pci"),
            *("-kernel", str(self.folder / "kernel"), "-initrd", str(self.folder / "initrd")),
            *("-append", f"console=ttyAMA0 panic=-1 {kernel_words}", "-serial", f"file:{log}"),
            *drive(card),
        ]

    def run_script(self, card: Path, script: str, payload: Path, log: Path) -> None:
        """Run guest/`script` with the card at /card, and `payload` at /card/run/payload."""
        shutil.copyfile(GUEST / script, payload / "script.sh")
        with TemporaryDirectory(dir=self.folder) as scratch:
            disk = pack(payload, Path(scratch, "payload.img"))
            command = self.command(card, 1536, "quiet script=yes", log)
            subprocess.run([*command, *drive(disk)], check=True, stdin=subprocess.DEVNULL)
        said = log.read_text(errors="replace")
        if SUCCESS not in said:
            raise Failed(f"{script} failed in the emulator. The end of {log}:\n{last_lines(said)}")


def drive(disk: Path) -> list[str]:
    name = str(disk).replace(",", ",,")
    return ["-drive", f"file={name},format=raw,if=virtio,discard=unmap"]


def pack(folder: Path, disk: Path) -> Path:
    """A disk that holds the folder's files."""
    megabytes = 64 + 2 * int(run("du", "--summarize", "-m", folder).split()[0])
    run(
        "mke2fs",
        "-qF",
        "-text4",
        "-O^has_journal",
        "-Lpayload",
        "-d",
        folder,
        disk,
        f"{megabytes}M",
    )
    return disk


def _modules(files: Path) -> list[Path]:
    """In the order in which they must be loaded."""
    (files / "lib").symlink_to("usr/lib")
    version = next((files / "lib/modules").iterdir()).name
    run("depmod", "--basedir", files, version)
    plan = run("modprobe", "-d", files, "-S", version, "--all", "--show-depends", *MODULES)
    steps = [line.split(maxsplit=1) for line in plan.splitlines()]
    return list(dict.fromkeys(Path(path.strip()) for verb, path in steps if verb == "insmod"))
