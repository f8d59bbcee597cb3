"""This machine's addresses, and a socket to listen on. Nothing here contacts another machine."""

import errno
import ipaddress
import os
import socket
from collections.abc import Iterable
from urllib.parse import urlsplit

import ifaddr

from schotten.core.errors import quote
from schotten.server.errors import CannotServe
from schotten.server.tuning import BACKLOG

# Bridges and tunnels have private addresses too, but a phone on the Wi-Fi can't reach them.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "zt")


def lan_addresses() -> list[str]:
    """The IPv4 addresses of this machine's interfaces, the likeliest home network first."""
    found = [
        (adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (virtual, not address.is_private, address.packed[0] != 192, str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return [address for *_, address in ranked]


def listen(host: str, ports: Iterable[int]) -> socket.socket:
    """Listens on the first of the ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            return socket.create_server((host, port), family=family, backlog=BACKLOG)
        except (OSError, TypeError) as fault:
            number = getattr(fault, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else "No address has that name"
            if number != errno.EADDRINUSE:
                break
    raise CannotServe(f"Can't listen on {quote(host)}, port {port}: {cause}.")


def local_url(listener: socket.socket) -> str:
    """Where a browser on this machine finds the listener."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(listener: socket.socket) -> bool:
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def lan_url(listener: socket.socket) -> str | None:
    """Where other devices find the listener, if they can."""
    host, port = listener.getsockname()[:2]
    if host != "0.0.0.0":
        return None if is_loopback(listener) or host == "::" else local_url(listener)
    return next((f"http://{address}:{port}" for address in lan_addresses()), None)


def parse_url(url: str) -> str:
    """A public address as a browser would name it in `Origin`."""
    try:
        parts = urlsplit(url.strip().lower())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        plain = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if host and plain and parts.scheme in ("http", "https"):
            usual = port in (None, 80 if parts.scheme == "http" else 443)
            host = f"[{host}]" if ":" in host else host
            return f"{parts.scheme}://{host}" + ("" if usual else f":{port}")
    except ValueError:
        pass
    raise CannotServe(
        f"The address is written like https://schotten.example.org, with no path; not {quote(url)}."
    )
