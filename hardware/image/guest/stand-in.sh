# shellcheck shell=dash
# Configures the unpacked Debian, and leaves it as Raspberry Pi OS Lite is when downloaded.
printf '#!/bin/sh\nexit 101\n' >/card/usr/sbin/policy-rc.d
chmod +x /card/usr/sbin/policy-rc.d

chroot /card /bin/sh -ec '
  cd /run/payload
  # The other packages need their preinst only for an upgrade.
  sh preinst/base-passwd_* install
  dpkg --force-depends --configure base-passwd mawk base-files dpkg libc6
  echo "man-db man-db/auto-update boolean false" | debconf-set-selections
  dpkg --force-confold --configure --pending

  cp -r files/. /
  useradd --create-home --groups sudo pi
  systemctl disable ssh
  systemctl enable userconfig
  rm -f /usr/sbin/policy-rc.d /etc/ssh/ssh_host_* /var/lib/dbus/machine-id
  echo uninitialized >/etc/machine-id
'
