# shellcheck shell=dash
# Installs Debian on an empty card, and leaves it as Raspberry Pi OS Lite is when downloaded.
payload=/card/run/payload

# base-files comes first: it brings the links from /bin and /lib into /usr.
for deb in "$payload"/essential/base-files_* "$payload"/essential/*; do
  ar p "$deb" data.tar | tar -x -C /card
done
printf '#!/bin/sh\nexit 101\n' >/card/usr/sbin/policy-rc.d
chmod +x /card/usr/sbin/policy-rc.d

# shellcheck disable=SC2016  # the inner shell expands it
chroot /card /bin/sh -ec '
  cd /run/payload
  dpkg="dpkg --force-unsafe-io --force-depends --force-confold"
  $dpkg --install essential/base-passwd_*
  $dpkg --install essential/mawk_* essential/base-files_* essential/dpkg_* essential/libc6_*
  $dpkg --skip-same-version --install essential/*
  echo "man-db man-db/auto-update boolean false" | debconf-set-selections
  $dpkg --skip-same-version --unpack all/*
  $dpkg --configure --pending

  cp -r files/. /
  useradd --create-home --groups sudo pi
  systemctl disable ssh
  systemctl enable userconfig
  rm -f /usr/sbin/policy-rc.d /etc/ssh/ssh_host_* /var/lib/dbus/machine-id
  echo uninitialized >/etc/machine-id
'
