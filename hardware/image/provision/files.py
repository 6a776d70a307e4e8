"""Every file that Woodlight puts into a system or changes there, and the way back."""

import json
import os
import re
from dataclasses import asdict, dataclass, field
from pathlib import Path

from hardware.image.provision.config_txt import with_woodlight, without_woodlight

HOSTNAME, FACTORY_HOSTNAME = "woodlight", "raspberrypi"
BOOT = "boot/firmware"
UNITS = "etc/systemd/system"
LEDGER = "opt/woodlight/ledger.json"
BROKER = f"{UNITS}/mosquitto.service"
NOWHERE = Path("/dev/null")  # a unit that links here is masked

# Each of these writes to the card while nobody plays.
TIMERS = (
    *("apt-daily", "apt-daily-upgrade", "dpkg-db-backup", "e2scrub_all", "fstrim"),
    *("apt-listchanges", "logrotate", "man-db"),
)
SETTINGS = {
    "etc/rpi/swap.conf.d/80-woodlight.conf": "[Main]\nMechanism=zram\n",
    "etc/systemd/journald.conf.d/80-woodlight.conf": (
        "[Journal]\nStorage=volatile\nRuntimeMaxUse=16M\n"
    ),
    "etc/systemd/timesyncd.conf.d/80-woodlight.conf": (
        "[Time]\nSaveIntervalSec=infinity\nPollIntervalMaxSec=1d\n"
    ),
}
COPIES = {
    "etc/NetworkManager/dnsmasq-shared.d/woodlight.conf": "hardware/network/woodlight-dnsmasq.conf",
    "etc/sysusers.d/woodlight.conf": "systemd/woodlight.sysusers",
    "etc/tmpfiles.d/woodlight.conf": "systemd/woodlight.tmpfiles",
    "etc/udev/rules.d/80-woodlight.rules": "systemd/woodlight.rules",
}
# These are the owner's from the moment that they are there.
SAMPLES = {
    f"{BOOT}/woodlight.toml": "hardware/wiring/stump.toml",
    f"{BOOT}/woodlight-wifi.txt": "hardware/network/woodlight-wifi.txt",
}


@dataclass
class Ledger:
    """What to undo. It is saved before the work, so that a pulled plug leaves no strays."""

    hostname: str
    files: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, root: Path) -> "Ledger | None":
        return cls(**json.loads((root / LEDGER).read_text())) if (root / LEDGER).exists() else None

    def save(self, root: Path) -> None:
        write(root / LEDGER, json.dumps(asdict(self), indent=1).encode())

    @property
    def services(self) -> list[str]:
        return [Path(name).name for name in self.files if ".wants/" in name]


def put_in(root: Path, source: Path) -> Ledger:
    before = Ledger.read(root)
    ours = before.files if before else []
    wanted = _wanted(source) | dict.fromkeys(_masks(root, ours), NOWHERE)
    for name in set(ours) - set(wanted):
        (root / name).unlink(missing_ok=True)
    ledger = Ledger(before.hostname if before else _hostname(root), sorted(wanted))
    ledger.save(root)

    for name, content in wanted.items():
        write(root / name, content)
    for name, sample in SAMPLES.items():
        if not (root / name).exists():
            write(root / name, (source / sample).read_bytes())
    config = root / BOOT / "config.txt"
    _write_text(config, with_woodlight(_text(config)))
    if _hostname(root) == FACTORY_HOSTNAME:  # a name that the owner chose stays
        _rename(root, HOSTNAME)
    return ledger


def take_out(root: Path, ledger: Ledger) -> None:
    for name in ledger.files:
        (root / name).unlink(missing_ok=True)
    config = root / BOOT / "config.txt"
    _write_text(config, without_woodlight(_text(config)))
    if _hostname(root) == HOSTNAME:
        _rename(root, ledger.hostname)
    (root / LEDGER).unlink()


def write(path: Path, content: bytes | Path) -> None:
    """A file, or a link to a path. It is whole or as it was, whenever the power goes."""
    if path.is_symlink() and path.readlink() == content:
        return
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    if isinstance(content, Path):
        draft.symlink_to(content)
    else:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    draft.replace(path)


def _wanted(source: Path) -> dict[str, bytes | Path]:
    wanted: dict[str, bytes | Path] = {name: text.encode() for name, text in SETTINGS.items()}
    wanted |= {name: (source / origin).read_bytes() for name, origin in COPIES.items()}
    for unit in source.glob("systemd/*.service"):
        wanted[f"{UNITS}/{unit.name}"] = unit.read_bytes()
        wanted[f"{UNITS}/multi-user.target.wants/{unit.name}"] = Path("/", UNITS, unit.name)
    return wanted


def _masks(root: Path, ours: list[str]) -> list[str]:
    """Masks, since a first boot enables whatever is only disabled. The owner's own units stay."""
    masks = [f"{UNITS}/{timer}.timer" for timer in TIMERS]
    if BROKER in ours or not (root / "usr/sbin/mosquitto").exists():
        masks.append(BROKER)  # the classroom starts a broker of its own, on the same port
    return [name for name in masks if name in ours or not os.path.lexists(root / name)]


def _hostname(root: Path) -> str:
    return _text(root / "etc/hostname").strip()


def _rename(root: Path, name: str) -> None:
    hosts = _text(root / "etc/hosts")
    old = re.escape(_hostname(root))
    own_line = re.compile(r"^127\.0\.1\.1\s.*", re.MULTILINE)
    if own_line.search(hosts):
        hosts = own_line.sub(lambda line: re.sub(rf"(?<=\s){old}(?![\w-])", name, line[0]), hosts)
    _write_text(root / "etc/hosts", hosts)
    _write_text(root / "etc/hostname", f"{name}\n")


# Latin-1 carries any byte through unchanged, whichever editor wrote it.
def _text(path: Path) -> str:
    return path.read_bytes().decode("latin-1")


def _write_text(path: Path, text: str) -> None:
    write(path, text.encode("latin-1"))
