"""Connects the host's screen to the servers, which are imported only once guests are wanted."""

import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from civboard.cli.console import UsageError
from civboard.storage.location import saves_dir

if TYPE_CHECKING:
    from civboard.host import Host
    from civboard.serve.servers import Servers

_FLAGS = ("listen", "ssh_port", "web_port", "public_url")


def make_doors(args: Namespace, host: "Host", tell: Callable[[str], object]) -> "Servers":
    """Build the servers from the flags. `tell` reports a bug in a guest's screen to the host."""
    from civboard.serve.addresses import parse
    from civboard.serve.servers import Options, Servers
    from civboard.storage.crash import write_report

    def report(error: Exception) -> None:
        path = write_report(error, saves_dir(args.saves_dir))
        where = f" The details, for a bug report, are in {path}" if path else ""
        tell(f"A guest's screen hit a bug. The game goes on.{where}")

    given = {flag: value for flag in _FLAGS if (value := getattr(args, flag, None)) is not None}
    if "listen" not in given and (named := os.environ.get("CIVBOARD_LISTEN")):
        try:
            given["listen"] = parse(named)
        except ValueError:
            raise UsageError(f"CIVBOARD_LISTEN is {named!r}, which is no IP address.") from None
    return Servers(host, Options(**given), report)
