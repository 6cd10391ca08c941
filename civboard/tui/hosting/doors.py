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
    """The whole table in a browser."""
    phone_url: str
    """The seat's hand and secret choices."""


class Doors(Protocol):
    """One game's ways in. A seat of None stands for the spectators.

    A method that cannot do its work raises a `CivboardError` with one line for the host.
    """

    fingerprint: str
    """Of the SSH host key, as `ssh` shows it to a guest the first time."""
    addresses: Sequence[str]
    """Those that guests can be sent to, the likeliest first."""
    notices: Sequence[str]
    """What the host should be told about the opening."""

    async def open(self) -> None: ...

    def close(self) -> None: ...

    async def wait_closed(self) -> None: ...

    def invitation(self, seat: int | None, address: str = "") -> Invitation: ...

    def reissue(self, seat: int | None) -> None:
        """Give the seat a new code, and end the old one and its connections."""

    def connections(self, seat: int | None) -> Sequence[str]:
        """How each of the seat's guests is connected: "ssh", "browser" or "phone"."""


MakeDoors = Callable[["Host", Callable[[str], object]], Doors]
"""It is given the host, and a way to tell the host's user that a guest's screen has hit a bug."""
