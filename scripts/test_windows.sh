#!/bin/bash
# Runs tests on Windows' own CPython, under Wine. It needs `wine` and `micromamba`, and with
# Wine 8 also Debian's `binutils-mingw-w64-x86-64`.
# Arguments go to pytest. Everything that it installs is kept in WINDOWS_DIR.
set -euo pipefail
dir=${WINDOWS_DIR:-$PWD/.windows}

if [ ! -f "$dir/python/python.exe" ]; then
    micromamba create -y -q -p "$dir/python" --platform win-64 -c conda-forge python=3.11
fi
if ! cmp -s constraints.txt "$dir/installed.txt"; then
    rm -rf "$dir/packages"
    # pip reads markers for this system, so it must be told of colorama, which pytest needs there.
    "${PYTHON:-python3}" -m pip install -q --target "$dir/packages" --only-binary :all: \
        --platform win_amd64 --python-version 3.11 -r constraints.txt colorama
    cp constraints.txt "$dir/installed.txt"
fi

export WINEPREFIX="$dir/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
# Microsoft's own C library comes with Python. Wine's does not say why a lock was refused.
export WINEDLLOVERRIDES=ucrtbase=n,b
export WINEPATH="Z:$dir/python/Library/bin" PYTHONPATH="Z:$dir/packages;Z:$PWD"
[ -d "$WINEPREFIX" ] || wine winecfg -v win10
# pydantic draws random bytes from a library that Wine 8 lacks. An older function does the same.
missing=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
if [ ! -f "$missing" ]; then
    echo "EXPORTS ProcessPrng = advapi32.SystemFunction036" >"$dir/random.def"
    x86_64-w64-mingw32-ld --shared --entry 0 -o "$missing" "$dir/random.def"
fi

# Under Wine, Python cannot start with a file as a standard stream, so all three are pipes.
: | wine "$dir/python/python.exe" -m pytest -q "$@" 2>&1 | cat
