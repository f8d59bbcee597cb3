# Sourced after environment.sh. What the browser's tests and checks need, and playing doesn't.

has() {
    command -v "$1" >/dev/null 2>&1
}

# Never asks for a password: where it can't install, it fails.
apt_install() {
    has apt-get || return 1
    as_root=
    [ "$(id -u)" = 0 ] || as_root="sudo -n"
    $as_root true 2>/dev/null || return 1
    echo "Installing $* for the browser tests. This takes a minute or two, once." >&2
    $as_root apt-get update -qq >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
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
