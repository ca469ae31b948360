#!/usr/bin/env bash
# Follows the README on a bare Debian, as an ordinary user with sudo: clones the last commit, sees
# that `./dev run` opens its windows, and runs `./dev test`. `./dev fresh` starts this as root.
#
# The argument is a suite for debootstrap, or a bare root with sudo and git, which is only copied.
set -euo pipefail

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

say() { echo "fresh: $*" >&2; }

fail() {
    say "$*"
    exit 1
}

make_machine() {
    if [[ -d $1 ]]; then
        cp -a "$1/." "$machine"
    else
        say "making a bare $1, which takes a few minutes"
        debootstrap --variant=minbase --include=sudo,git,ca-certificates "$1" "$machine" >/dev/null
    fi
    cp --remove-destination /etc/hosts /etc/resolv.conf "$machine/etc"
    git -C "$checkout" -c safe.directory="$checkout" bundle create -q - HEAD >"$machine/opt/bundle"
    chroot "$machine" useradd --create-home --shell /bin/bash maker
    echo 'maker ALL=(ALL) NOPASSWD: ALL' >"$machine/etc/sudoers.d/maker"

    mount --bind "$machine" "$machine"
    mount -o remount,bind,suid,dev,exec "$machine"
    mount -t proc proc "$machine/proc"
    mount -t sysfs -o ro sysfs "$machine/sys"
    mount -t devpts -o newinstance,ptmxmode=666 devpts "$machine/dev/pts"
    mount -t tmpfs tmpfs "$machine/dev/shm"
}

as_maker() {
    chroot "$machine" runuser --login --whitelist-environment=CI,SW_PATIENCE maker --command "$*"
}

# The X server stays outside, so that it brings no library which the editor forgot to ask for.
start_display() {
    local number
    read -r number < <(exec Xvfb -displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset \
        2>/dev/null)
    export DISPLAY=:$number
}

# expect_window TITLE_PATTERN [ARGUMENT]
expect_window() {
    local log=$machine/tmp/editor.log command="./dev run${2:+ $2}" window
    # A bare machine has no session bus, and GTK warns if it looks for a screen reader there.
    as_maker "cd sparkwire &&
        DISPLAY=$DISPLAY GTK_A11Y=none exec timeout 1h $command" 2>&1 | tee "$log" &
    local run=$!
    until window=$(xdotool search --onlyvisible --limit 1 --class sparkwire) &&
        [[ $(xdotool getwindowname "$window") =~ $1 ]]; do
        kill -0 $run 2>/dev/null || fail "$command ended without a window"
        sleep 1
    done
    # Only an editor that has come to its main loop obeys.
    while kill -0 $run 2>/dev/null; do
        xdotool windowfocus "$window" key ctrl+q 2>/dev/null || true
        sleep 1
    done
    wait $run || fail "$command ended with status $?"
    ! grep -E '(WARNING|CRITICAL|ERROR) \*\*' "$log" || fail "$command complained"
    say "$command opened a window"
}

try_machine() {
    make_machine "$1"
    as_maker git -c advice.detachedHead=false clone -q /opt/bundle sparkwire
    start_display
    expect_window '^Sparkwire$'
    expect_window ' Sparkwire$' projects/platformer
    as_maker 'cd sparkwire && ./dev test'
}

# As the first process of new namespaces, with which every mount and process ends.
if (($$ == 1)); then
    machine=$2
    try_machine "$1"
    exit
fi

# Closed to other users, since anybody is root in there.
folder=$(mktemp -d /var/tmp/sparkwire-fresh-XXXXXX)
mkdir -m 755 "$folder/root"
unshare --mount --pid --fork --kill-child --mount-proc "$0" "$1" "$folder/root" ||
    fail "$1 failed. The machine is kept in $folder/root"
rm -rf --one-file-system "$folder"
say "$1 passed"
