#!/bin/sh
# Installs a conda-forge package under build/tools, once, and prints the directory of its commands.
# Usage: from-conda.sh PACKAGE[=VERSION]
set -eu

prefix="$(cd "$(dirname "$0")/.." && pwd)/build/tools/$(echo "$1" | tr = -)"
if [ ! -f "$prefix/.ready" ]; then
    command -v micromamba >/dev/null || {
        echo "missing: micromamba, which installs $1 (see https://mamba.readthedocs.io)" >&2
        exit 1
    }
    rm -rf "$prefix"
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$1" >&2
    touch "$prefix/.ready"
fi
echo "$prefix/bin"
