#!/usr/bin/env bash
# Gradescope runs this once, to build the autograder's image.
set -euo pipefail

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends python3 gcc g++ libc6-dev default-jdk-headless rustc

# A binary that cannot run on this image should stop the build, not a student's submission.
replay="${AUTOGRADER_ROOT:-/autograder}/source/replay"
chmod +x "$replay"
"$replay" --version
