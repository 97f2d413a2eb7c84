# shellcheck shell=bash disable=SC2154 # $cache is from scripts/common.sh, and $work from lib.sh.
# A virtual machine with Debian 13's Docker Engine. It can reach nothing, and is reached through ports on loopback.

readonly machine=$cache/engine-1 # The number goes up when what is below changes.

make_machine() {
  local tree=$work/machine
  local packages=apparmor,curl,docker-cli,docker-compose,docker.io,iproute2,iptables,kmod
  packages+=,linux-image-cloud-amd64,systemd-sysv,udev
  debian_sources trixie | mmdebstrap --quiet --variant=minbase --include="$packages" trixie "$tree" -

  # From Docker 27 on, this is the default.
  echo '{"experimental": true, "ip6tables": true, "data-root": "/srv/docker"}' >"$tree/etc/docker/daemon.json"
  echo '/dev/vdb /srv ext4 defaults' >"$tree/etc/fstab"
  printf '[Unit]\nAfter=docker.service\n[Service]\nExecStart=/srv/guest\n' >"$tree/etc/systemd/system/guest.service"
  ln -s ../guest.service "$tree/etc/systemd/system/multi-user.target.wants/"

  mkdir -p "$machine"
  cp "$tree"/boot/vmlinuz-* "$machine/kernel"
  cp "$tree"/boot/initrd.img-* "$machine/initrd"
  mke2fs -qF -t ext4 -d "$tree" "$machine/disk.part" 2G
  mv "$machine/disk.part" "$machine/disk"
}

# start_machine FOLDER PORT... boots it with a copy of the folder as /srv. Each port leads to the same one inside.
start_machine() {
  local port network=user,model=virtio-net-pci,restrict=on
  # Emulated on a busy machine, a disk can take longer to appear than systemd would wait.
  local patience='systemd.default_device_timeout_sec=600 systemd.default_timeout_start_sec=600'
  ((EUID == 0)) || die "with no Docker engine this needs root, to make a virtual machine's disk"
  [[ -e $machine/disk ]] || make_machine
  cp "$(dirname "${BASH_SOURCE[0]}")/guest" "$1"
  mke2fs -qF -t ext4 -d "$1" "$work/srv.disk" 4G
  for port in "${@:2}"; do network+=,hostfwd=tcp:127.0.0.1:$port-:$port; done

  mkfifo "$work"/commands.{in,out}
  exec {to_guest}<>"$work/commands.in" {from_guest}<>"$work/commands.out"
  qemu-system-x86_64 -accel tcg -cpu qemu64 -smp 2 -m 2048 -display none -no-reboot -nic "$network" \
    -kernel "$machine/kernel" -initrd "$machine/initrd" \
    -append "root=/dev/vda rw console=ttyS0 quiet net.ifnames=0 mitigations=off $patience" \
    -drive "file=$machine/disk,format=raw,if=virtio,snapshot=on" \
    -drive "file=$work/srv.disk,format=raw,if=virtio,cache=unsafe" \
    -serial "file:$work/console.txt" -serial "pipe:$work/commands" 2>"$work/qemu.txt" &
  from_machine
}

# Prints what the machine says, up to the status of a command, and returns that.
from_machine() {
  local line
  while IFS= read -r -t 600 -u "$from_guest" line; do
    if [[ $line == 'status of the command: '* ]]; then return "${line##* }"; fi
    if [[ -n $line ]]; then echo "$line"; fi
  done
  fail "the virtual machine has said nothing for ten minutes"
}

# in_machine SHELL_COMMAND
in_machine() {
  echo "$1" >&"$to_guest"
  from_machine
}
