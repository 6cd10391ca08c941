"""What hosting keeps outside the saves, for their owner's eyes only: the host key and the codes."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Final

import asyncssh
from platformdirs import user_state_path
from pydantic import BaseModel, Field, StringConstraints

from civboard.serve.admission import codes
from civboard.serve.errors import HostingError
from civboard.storage import files

_LONGEST_HEADER: Final = 65_536
Code = Annotated[str, StringConstraints(pattern=codes.PATTERN)]
Port = Annotated[int, Field(ge=1, le=65_535)]


class GuestList(BaseModel):
    """A game's codes and ports, which are kept so that invitations survive a restart."""

    seats: list[Code]
    watch: Code
    ssh_port: Port | None = None
    web_port: Port | None = None


def hosting_dir() -> Path:
    """The folder for the host key and the codes. It is not the saves', which people share."""
    chosen = os.environ.get("CIVBOARD_HOSTING")
    return Path(chosen) if chosen else user_state_path("civboard", appauthor=False) / "hosting"


class Vault:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def host_key(self) -> asyncssh.SSHKey:
        """The SSH host key. All games share it, so a guest's `ssh` asks only once to trust it."""
        path = self._folder / "ssh_host_key"
        with _explained(path, "key"):
            if not path.exists():
                self._write(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            return asyncssh.import_private_key(path.read_bytes())

    def place_of(self, save: Path) -> Path:
        """The file for a game's codes. A copy, or a new game at the same path, has its own."""
        header = b""
        with suppress(OSError), save.open("rb") as file:
            header = file.readline(_LONGEST_HEADER).strip()
        digest = hashlib.sha256(os.fsencode(save.resolve()) + b"\0" + header).hexdigest()
        return self._folder / f"{digest[:32]}.json"

    def read(self, path: Path, seats: int) -> GuestList:
        """A game's list, with new codes if it has none yet."""
        with _explained(path, "codes"):
            if not path.exists():
                new = [codes.new_code() for _ in range(seats)]
                return GuestList(seats=new, watch=codes.new_code())
            guests = GuestList.model_validate_json(path.read_bytes())
            if len(guests.seats) != seats:
                raise ValueError("not this game's seats")
            return guests

    def write(self, path: Path, guests: GuestList) -> None:
        with _explained(path, "codes"):
            self._write(path, guests.model_dump_json().encode())

    def _write(self, path: Path, data: bytes) -> None:
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        files.replace(path, data, 0o600)


@contextmanager
def _explained(path: Path, what: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise HostingError(f"{path}: the host's {what} cannot be kept: {error.strerror}.") from None
    except ValueError:
        raise HostingError(
            f"{path}: this file of the host's {what} is damaged. Delete it to have a new one made."
        ) from None
