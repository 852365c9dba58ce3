#!/usr/bin/env bash
# Runs a command in which programs for aarch64 Linux can be started, also by each other. They run under qemu.
# It changes nothing outside a namespace of its own, and so needs Linux 6.7 or later.
# Usage: scripts/release/qemu.sh COMMAND [ARGUMENT...]
set -euo pipefail
"$(dirname "$0")/need.sh" qemu-user

# The start of an ELF file for aarch64, and which of its bits count.
magic='\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x02\x00\xb7\x00'
mask='\xff\xff\xff\xff\xff\xff\xff\x00\xff\xff\xff\xff\xff\xff\xff\xff\xfe\xff\xff\xff'
format=":aarch64:M::$magic:$mask:/usr/bin/qemu-aarch64:"
formats=/proc/sys/fs/binfmt_misc
exec unshare --map-root-user --mount bash -c \
  "mount -t binfmt_misc none $formats && printf %s '$format' >$formats/register && exec \"\$@\"" qemu "$@"
