"""Where to listen: always at one address, and never one that the internet can reach."""

from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

from game.errors import BadInputError

USUAL_PORT = 47820
"""Fixed, so that a firewall's rule keeps working."""
HIGHEST_PORT = 65535
NOT_THE_WIFI = ("docker", "br-", "veth", "vir", "vm", "vbox", "tun", "utun", "tap", "wg", "hyper-v")
"""How the names of tunnels and of virtual machines' networks begin."""
NO_NETWORK = "This computer is on no local network, so phones cannot reach it. Join a Wi-Fi."


class Place(NamedTuple):
    address: str
    port: int | None = None
    """Unless one is asked for, it is the usual one, or any other if that is taken."""


def is_local(address: str) -> bool:
    parsed = IPv4Address(address)
    return not (parsed.is_global or parsed.is_unspecified or parsed.is_reserved)


def local_addresses() -> list[str]:
    """This computer's, starting with the one most likely to be the home network's."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(NOT_THE_WIFI)
        # ifaddr gives an IPv6 address as a tuple.
        for address in (one.ip for one in adapter.ips if isinstance(one.ip, str)):
            parsed = IPv4Address(address)
            if is_local(address) and not (parsed.is_loopback or parsed.is_link_local):
                found.append((is_virtual, not address.startswith("192.168."), address))
    return [address for *_, address in sorted(found)]


def likeliest_place() -> Place:
    addresses = local_addresses()
    if not addresses:
        raise BadInputError(NO_NETWORK)
    return Place(addresses[0])


def place_named(text: str) -> Place:
    """As `--phones` takes it: an address, and perhaps a colon and a port."""
    typed = text.strip().lower().removeprefix("http://").removesuffix("/")
    address, colon, port = typed.replace("localhost", "127.0.0.1").partition(":")
    try:
        local = is_local(address)
        place = Place(address, int(port) if colon else None)
    except ValueError:
        raise BadInputError(
            f'--phones: "{text}" is not an address like 192.168.1.20 or 192.168.1.20:{USUAL_PORT}'
        ) from None
    if not local:
        raise BadInputError(
            f"--phones: {address} would let in more than the local network."
            " Give this computer's address on your Wi-Fi, or none"
        )
    if not 0 <= (place.port or 0) <= HIGHEST_PORT:
        raise BadInputError(f"--phones: {port} is not a port; the highest is {HIGHEST_PORT}")
    return place
