# Sourced after environment.sh. What the tests and checks need, and playing doesn't.

# A distribution's Python is built with profiles, and is often a third faster than one that was
# compiled on the spot, as pyenv's are. Version 3.11 is the one that the engine's build needs too.
if /usr/bin/python3.11 -c 'import ensurepip' 2>/dev/null; then
    PYTHON=${PYTHON:-/usr/bin/python3.11}
fi
# Or each worker, and each process that a test starts, would compile all that it imports anew.
unset PYTHONDONTWRITEBYTECODE

has() {
    command -v "$1" >/dev/null 2>&1
}

# Never asks for a password: where it can't install, it fails.
as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo -n "$@"; fi
}

apt_install() {
    has apt-get && as_root true 2>/dev/null || return 1
    echo "Installing $* for the browser tests. This takes a minute or two, once." >&2
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

# Only unpacked, into the environment: installing a web server would start it on port 80.
proxy_installed() {
    has "$1" || [ -x "$venv/bin/$1" ] && return
    has apt-get || return 1
    echo "Fetching $1 for the proxies' tests." >&2
    (
        scratch=$(mktemp -d) && trap 'rm -rf "$scratch"' EXIT && cd "$scratch" || exit
        apt-get download -qq "$1" ||
            { as_root apt-get update -qq && apt-get download -qq "$1"; } || exit
        dpkg-deb --extract ./*.deb . && cp usr/*bin/"$1" "$venv/bin"
    ) >/dev/null 2>&1
}

has_browser() {
    (cd "$root" && "$venv/bin/python" -m tests.browser.installed "$1")
}

chromium_installed() {
    has_browser chromium || apt_install chromium-headless-shell || apt_install chromium
}

firefox_installed() {
    has_browser firefox || apt_install firefox-esr
}

webkit_installed() {
    has_browser webkit || apt_install webkit2gtk-driver xvfb
}

node_packages_installed() {
    cmp -s "$root/package.json" "$root/node_modules/installed" && return
    has npm || apt_install nodejs npm || return 1
    (cd "$root" && npm install --loglevel=error >&2) || return 1
    cp "$root/package.json" "$root/node_modules/installed"
}
