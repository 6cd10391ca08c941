"""This game, as the driver and the storage see it."""

from typing import Final

import civboard.civilization.cards  # noqa: F401  (importing the cards registers their abilities)
from civboard.civilization import migrations, secrets, snapshot
from civboard.civilization.state.game import State
from civboard.civilization.table_setup import SETUP
from civboard.engine.ruleset import Ruleset

RULES: Final = Ruleset[State](
    name="civilization",
    step=migrations.step,
    conceal=secrets.conceal,
    redeal=secrets.redeal,
    dump=snapshot.dump,
    parse=snapshot.parse,
    format=2,
    migrations=migrations.MIGRATIONS,
    assumed_answer=migrations.assumed_answer,
    controllers=frozenset(SETUP.levels),
)
