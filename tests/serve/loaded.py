"""Importing this loads all that a host needs, so that the hosts forked afterwards start at once."""

import civboard.cli.host
import civboard.serve.servers
import tests.serve.chaos  # noqa: F401
from civboard import games
from civboard.tui.game_screens import screens_of

for _game in games.BY_ID:
    screens_of(_game)
    civboard.new_game(["Ann", "Bo"], game=_game)
