#!/bin/sh
# Sets Woodlight up on a running Raspberry Pi OS. See --help, and docs/builders/image.md.
set -eu
cd "$(dirname "$0")/.."
exec /usr/bin/python3 -B -m hardware.image.provision "$@"
