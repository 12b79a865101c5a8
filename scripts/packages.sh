# shellcheck shell=bash
# The Debian and Ubuntu packages that each task needs. Source this, then call need_packages.

# Prints a group's packages, one a line, each with the command or <header> that shows it is there.
# Any system can be asked for those, however they were installed.
package_group() {
    case $1 in
    build) printf '%s\n' 'gcc cc' 'libc6-dev <stdio.h>' 'make make' 'cmake cmake' \
        'libjansson-dev <jansson.h>' ;;
    test) printf '%s\n' 'libcmocka-dev <cmocka.h>' 'libgmp-dev <gmp.h>' 'parallel parallel' ;;
    languages) printf '%s\n' 'g++ g++' 'python3 python3' 'default-jdk-headless javac' \
        'nodejs node' 'rustc rustc' ;;
    lint) printf '%s\n' 'clang-format clang-format' 'clang-tidy clang-tidy' \
        'shellcheck shellcheck' 'git git' ;;
    outside-cases) printf '%s\n' 'python3 python3' ;;
    *) echo "There is no package group called $1." >&2 && return 1 ;;
    esac
}

is_present() {
    if [[ $1 == '<'* ]]; then
        "${CC:-cc}" -E -x c - <<<"#include $1" &>/dev/null
    else
        command -v "$1" >/dev/null
    fi
}

install_packages() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    if ! is_present apt-get; then
        echo "Install what Debian calls these packages, then try again: $*" >&2
        return 1
    elif ! is_present "${as_root[0]}"; then
        echo "Run this as root, then try again: apt-get install $*" >&2
        return 1
    fi
    echo "Installing missing packages with apt-get: $*" >&2
    # One unreachable source fails the update, though the others may hold all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >&2
}

# need_packages GROUP...
need_packages() {
    local group rows package sign missing=()
    for group; do
        rows=$(package_group "$group") || return
        while read -r package sign; do
            is_present "$sign" || missing+=("$package")
        done <<<"$rows"
    done
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}"
}
