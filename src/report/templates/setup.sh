#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image.
set -euo pipefail

source="${AUTOGRADER_ROOT:-/autograder}/source"
export DEBIAN_FRONTEND=noninteractive

install() {
    apt-get install -y --no-install-recommends "$@"
}

# Installs the first of these packages that the system has, and leaves its name in $installed.
install_first() {
    for installed in "$@"; do
        if apt-cache pkgnames "$installed" | grep -Fx "$installed" >/dev/null && install "$installed"; then
            return
        fi
    done
    echo "None of these could be installed, so a program that needs one will need review: $*" >&2
    return 1
}

apt-get update
install python3 gcc g++ libc6-dev rustc ca-certificates gnupg

# Students have newer versions than Ubuntu 22.04's Python 3.10, JDK 11 and GCC 11.
if install software-properties-common; then
    add-apt-repository -y ppa:deadsnakes/ppa || true
    add-apt-repository -y ppa:ubuntu-toolchain-r/test || true
fi

# run_autograder puts this folder first on PATH. Gradescope's own scripts keep the system's Python.
mkdir -p "$source/bin"
if install_first python3.14 python3.13 python3.12; then
    ln -sf "$(command -v "$installed")" "$source/bin/python3"
fi
install_first openjdk-{25,21,17}-jdk-headless || install default-jdk-headless
install_first g++-{14,13,12} || true

# A binary that cannot run on this image should stop the build, not a student's submission.
chmod +x "$source/replay"
"$source/replay" --version
