"""The names by which this server may be reached, and the link that friends are given."""

import ipaddress
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr


@dataclass(frozen=True)
class Site:
    """`url` is where others reach the server: its address on the network, or a proxy's. None on loopback alone."""

    lan: bool = False
    url: str | None = None

    def answers_to(self, host: str) -> bool:
        """Another site can point a name of its own at this machine, and read it as itself. An address it cannot."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        try:
            return ipaddress.ip_address(name).is_loopback or self.lan
        except ValueError:
            machine = socket.gethostname().lower().removesuffix(".local")
            names = ("localhost", urlsplit(self.url or "").hostname, *((machine, f"{machine}.local") * self.lan))
            return name in names

    def is_own(self, origin: str, host: str) -> bool:
        public = urlsplit(self.url or "")
        return origin in (f"http://{host}", f"https://{host}", f"{public.scheme}://{public.netloc}")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, with the likeliest home network first and virtual ones last."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [ip for ip in found if not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))
