"""Whether traffic to a host stays on this machine."""

from ipaddress import ip_address


def is_loopback(host: str) -> bool:
    """No name is looked up: whoever owns a name can point it at loopback."""
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
