"""What the host's screen needs of the servers, which lie in the layer above the screens."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from civboard.host import Host


@dataclass(frozen=True)
class Invitation:
    code: str
    ssh: str
    """The command to type."""
    url: str
    """The link that opens the whole table in a browser."""
    phone_url: str
    """The link that opens only the seat's hand and secret choices."""


class Doors(Protocol):
    """One game's ways in. A seat of None stands for the spectators.

    A method that cannot do its work raises a `CivboardError` with one line for the host.
    """

    fingerprint: str
    """The SSH host key's fingerprint, which `ssh` shows a guest the first time."""
    addresses: Sequence[str]
    """The addresses that guests can be sent to, the likeliest first."""
    notices: Sequence[str]
    """Warnings for the host from starting the servers, such as a change of port."""

    async def open(self) -> None: ...

    def close(self) -> None: ...

    async def wait_closed(self) -> None: ...

    def invitation(self, seat: int | None, address: str = "") -> Invitation: ...

    def reissue(self, seat: int | None) -> None:
        """Give the seat a new code, and end the old one and its connections."""

    def connections(self, seat: int | None) -> Sequence[str]:
        """How each of the seat's guests is connected: "ssh", "browser" or "phone"."""


MakeDoors = Callable[["Host", Callable[[str], object]], Doors]
"""Makes the `Doors` from the host and a function that reports a bug on a guest's screen."""
