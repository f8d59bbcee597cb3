# Sourced by the other scripts. `environment [EXTRAS [PIP'S OPTION]]` makes .venv and installs the
# project into it, unless that was done for this pyproject.toml. It prints only to standard error.

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
venv=$root/.venv

fail() {
    echo "$1" >&2
    exit 1
}

find_python() {
    for candidate in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11 python}; do
        if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$candidate"
            return
        fi
    done
    fail "schotten needs Python 3.11 or later. Install it, or name it: PYTHON=/path/to/python $0"
}

make_venv() {
    "$venv/bin/python" -m pip --version >/dev/null 2>&1 && return
    python=$(find_python) || exit 1
    echo "Making a Python environment in $venv" >&2
    "$python" -m venv --clear "$venv" >/dev/null 2>&1 && return
    # Debian and Ubuntu leave out the part of Python that puts pip into an environment.
    "$python" -m venv --clear --without-pip "$venv" >&2 &&
        "$python" -m pip --python "$venv/bin/python" install --quiet pip >/dev/null 2>&1 && return
    fail "This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv"
}

environment() {
    extras=${1:-}
    # A moved checkout needs installing again too, so its path is part of the fingerprint.
    fingerprint="$root $(cksum <"$root/pyproject.toml")"
    stamp=$venv/installed${extras:+-$extras}
    # The dev extra includes all the others.
    if [ -x "$venv/bin/python" ] && grep -qsxF "$fingerprint" "$stamp" "$venv/installed-dev"; then
        return
    fi
    make_venv
    echo "Installing schotten and what it needs. This takes a minute, once." >&2
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check \
        ${2:-} --editable ".${extras:+[$extras]}" >&2) ||
        fail "The installation failed; pip's reason is above. It needs a network connection."
    echo "$fingerprint" >"$stamp"
    echo "$fingerprint" >"$venv/installed"
}
