#!/bin/busybox sh
# shellcheck shell=dash
# The emulated computer's first program. It boots the card, or runs the payload's script.
set -e
/bin/busybox --install -s /bin
mount -t devtmpfs dev /dev
mount -t proc proc /proc
mount -t sysfs sys /sys
for module in /modules/*; do insmod "$module"; done

if [ -z "${script:-}" ]; then
  mount -t ext4 -o ro /dev/vda2 /card
  umount /proc /sys
  mount --move /dev /card/dev
  exec switch_root /card /sbin/init
fi

mount -t ext4 -o noatime /dev/vda2 /card
mkdir -p /card/boot/firmware /card/dev /card/proc /card/run /card/sys /card/tmp
mount -t vfat /dev/vda1 /card/boot/firmware
mkdir /dev/pts /dev/shm
ln -s /proc/self/fd /dev/fd
for folder in dev proc sys; do mount --bind /$folder /card/$folder; done
mount -t devpts pts /card/dev/pts
mount -t tmpfs run /card/run
mount -t tmpfs tmp /card/tmp
mkdir /card/run/payload
mount -t ext4 -o ro /dev/vdb /card/run/payload

export PATH=/usr/sbin:/usr/bin:/sbin:/bin DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
if sh -e /card/run/payload/script.sh </dev/null; then
  sync
  # Freed blocks become zeros, which hide nothing and compress to nothing.
  fstrim /card
  for folder in run/payload run tmp dev/pts dev proc sys boot/firmware .; do
    umount /card/$folder
  done
  echo "the script succeeded"
fi
sync
poweroff -f
