"""`python3 -m hardware.image`"""

import argparse
import sys
from pathlib import Path

from hardware.image.build import build
from hardware.image.programs import Failed
from hardware.image.stand_in import make_stand_in
from hardware.image.trial.checks import try_image

OUT = Path("build/image")


def _path(text: str) -> Path:
    return Path(text).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m hardware.image")
    commands = parser.add_subparsers(dest="command", required=True)
    builder = commands.add_parser("build", help="turn Raspberry Pi OS Lite into Woodlight's image")
    builder.add_argument("base", type=_path, help="Lite, 64-bit, trixie, as .img or .img.xz")
    builder.add_argument("--url", help="where the image will be published, for the manifest")
    stand_in = commands.add_parser("stand-in", help="make a Debian base in the shape of Lite")
    stand_in.add_argument("--mirror", help="a Debian mirror (default: this computer's)")
    trial = commands.add_parser("trial", help="boot a copy of an image under QEMU, and check it")
    trial.add_argument("image", type=_path)
    for command in (builder, stand_in, trial):
        command.add_argument("--out", type=_path, default=str(OUT), help=f"default: {OUT}")
    options = parser.parse_args()
    try:
        if options.command == "build":
            build(options.base, options.out, options.url)
        elif options.command == "stand-in":
            make_stand_in(options.out / "stand-in.img", options.mirror)
        else:
            try_image(options.image, options.out)
    except (Failed, OSError) as error:
        sys.exit(f"{options.command}: {error}")


if __name__ == "__main__":
    main()
