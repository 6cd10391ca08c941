#!/bin/sh
# Makes .venv with the given Python, unless a usable one is there. A failure leaves nothing behind.
python=${1:-python3}
recent='import sys; sys.exit(sys.version_info < (3, 11))'

fail() {
    echo "$1" >&2
    exit 1
}

if .venv/bin/python -c "import pip; $recent" 2>/dev/null; then
    exit 0
fi
other="Install one, and name it if need be: make play PYTHON=python3.13"
command -v "$python" >/dev/null ||
    fail "civboard needs Python 3.11 or later, and $python was not found. $other"
"$python" -c "$recent" ||
    fail "civboard needs Python 3.11 or later, and $python is $("$python" -V 2>&1). $other"
"$python" -c 'import ensurepip, venv' 2>/dev/null ||
    fail "$python lacks the venv module. Install it (on Debian and Ubuntu: apt install python3-venv) and try again."
rm -rf .venv
"$python" -m venv .venv || {
    rm -rf .venv
    fail "$python could not make .venv. Mend what it says above, and try again."
}
