"""Where the servers listen. Finding out asks the system only, and sends no packet."""

import errno
import os
import socket
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Final

import ifaddr

from civboard.serve.errors import HostingError

Address = IPv4Address | IPv6Address

_LOOPBACK: Final = IPv4Address("127.0.0.1")
_PRIVATE: Final = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
"""The home networks' ranges, in the order in which a friend on the Wi-Fi likely reaches them."""
_ON_REQUEST: Final = tuple(map(ip_network, ("100.64.0.0/10", "169.254.0.0/16", "fc00::/7")))
"""Other ranges that count as private, but are not listened on by default.

The first, which VPNs use, may also hold an internet provider's other customers.
"""
SSH_PORT: Final = 2424
WEB_PORT: Final = 8424
_VIRTUAL: Final = ("docker", "br-", "virbr", "veth", "vmnet", "vboxnet", "bridge")


@dataclass(frozen=True)
class ListeningPlan:
    """The addresses that each server listens on."""

    ssh: Sequence[Address]
    web: Sequence[Address]
    """The web server's addresses. None is public, since the page is plain HTTP."""
    invited: Sequence[Address]
    """The addresses that an invitation can name, the likeliest first."""


def is_private(address: Address) -> bool:
    return address.is_loopback or any(address in net for net in (*_PRIVATE, *_ON_REQUEST))


def plan(listen: Address | None) -> ListeningPlan:
    """Where to listen for `--listen`. Without it: loopback and the private IPv4 addresses."""
    if listen is not None and not listen.is_unspecified:
        return ListeningPlan((listen,), (listen if is_private(listen) else _LOOPBACK,), (listen,))
    own = _own_addresses()
    private = [*(each for each in own if any(each in net for net in _PRIVATE)), _LOOPBACK]
    if listen is None:
        return ListeningPlan(private, private, private)
    everywhere: list[Address] = [listen, IPv4Address(0)] if listen.version == 6 else [listen]
    return ListeningPlan(everywhere, private, [*(each for each in own if each.is_global), *private])


def _own_addresses() -> list[IPv4Address]:
    ranks: dict[IPv4Address, tuple[bool, list[bool]]] = {}
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            ranks[address] = virtual, [address not in net for net in _PRIVATE]
    return sorted(ranks, key=ranks.__getitem__)


def in_url(address: Address) -> str:
    return f"[{address}]" if address.version == 6 else str(address)


def parse(text: str) -> Address:
    """An address as the system or a browser writes it. Raises `ValueError`."""
    return _LOOPBACK if text == "localhost" else ip_address(text.strip("[]"))


class PortInUse(HostingError):
    """Another program, or another hosted game, is listening on the port."""


def bind(addresses: Sequence[Address], port: int, flag: str) -> list[socket.socket]:
    """A listening socket on each address, all with the same port.

    `flag` is the command-line option that an error suggests for choosing another port.
    """
    sockets = []
    with ExitStack() as undo:
        for address in addresses:
            family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
            try:
                listener = socket.create_server((str(address), port), family=family)
            except OSError as error:
                raise _explain(error, address, port, flag) from None
            sockets.append(undo.enter_context(listener))
            port = listener.getsockname()[1]
        undo.pop_all()
    return sockets


def _explain(error: OSError, address: Address, port: int, flag: str) -> HostingError:
    if error.errno == errno.EADDRINUSE:
        return PortInUse(f"Port {port} is in use on {address}. Choose another with {flag}.")
    if error.errno == errno.EADDRNOTAVAIL:
        return HostingError(f"{address} is not an address of this machine.")
    cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
    return HostingError(f"Port {port} cannot be opened on {address}: {cause}.")
