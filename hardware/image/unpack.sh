# shellcheck shell=dash
# Unpacks debs/ into card.img's root partition, whose first byte and size are the arguments.
# That takes seconds here, and most of an hour in the emulator. No package's script runs here.
mkdir -p root/var/lib/dpkg/updates payload/preinst
touch root/var/lib/dpkg/status
for deb in debs/*.deb; do
  ar x "$deb" control.tar
  if tar --list --file control.tar | grep -qx ./preinst; then
    tar --extract --to-stdout --file control.tar ./preinst >"payload/preinst/$(basename "$deb")"
    tar --delete --file control.tar ./preinst
    ar rS "$deb" control.tar
  fi
done
# base-files comes first: it brings the links from /bin and /lib into /usr.
for debs in 'base-files_*' '*'; do
  # shellcheck disable=SC2086  # a pattern
  dpkg --root="$PWD/root" --log=/dev/null --no-triggers --path-include='*' --skip-same-version \
    --force-architecture --force-depends --force-unsafe-io --unpack debs/$debs
done
mke2fs -qF -t ext4 -L rootfs -E "offset=$1" -d root card.img "$2"
