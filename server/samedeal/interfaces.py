"""Which of this machine's addresses a phone in the same room can reach. No packet is sent to find out."""

from contextlib import suppress
from ipaddress import IPv4Interface
from pathlib import Path
from typing import NamedTuple

import ifaddr

_LINUX_INTERFACES = Path("/sys/class/net")
_LINUX_ROUTES = Path("/proc/net/route")


class Interface(NamedTuple):
    address: IPv4Interface
    hardware: bool = False
    """A network card, or a bridge, bond or VLAN over one. A tunnel or a containers' bridge is not."""
    default_route: bool = False


def read() -> list[Interface]:
    routed = _with_default_route()
    return [
        Interface(
            IPv4Interface((ip.ip, ip.network_prefix)),
            is_hardware(_LINUX_INTERFACES / each.name),
            each.name in routed,
        )
        for each in ifaddr.get_adapters()
        for ip in each.ips
        if isinstance(ip.ip, str)
    ]


def likeliest_first(interfaces: list[Interface]) -> list[str]:
    def unlikeliness(interface: Interface) -> tuple[bool, ...]:
        address, network = interface.address, interface.address.network
        # Where the system tells nothing of the device: a tunnel has no neighbours, and a machine is the
        # router, and so the first address, of its own containers and virtual machines.
        alone = network.prefixlen > 30
        router = not alone and address.ip == network[1]
        return address.is_link_local, not interface.hardware, alone, router, not interface.default_route

    outward = [interface for interface in interfaces if not interface.address.ip.is_loopback]
    return list(dict.fromkeys(str(each.address.ip) for each in sorted(outward, key=unlikeliness)))


def is_hardware(interface: Path) -> bool:
    """Linux links an interface to its device, and to the interfaces that it is built on."""
    return (interface / "device").exists() or any(map(is_hardware, interface.glob("lower_*")))


def _with_default_route() -> set[str]:
    with suppress(OSError):
        routes = [line.split() for line in _LINUX_ROUTES.read_text().splitlines()]
        return {route[0] for route in routes if route[1] == route[7] == "00000000"}
    return set()
