"""This game, as the driver and the storage see it."""

from typing import Final

import civboard.clash.cards  # noqa: F401  (importing the cards registers their abilities)
from civboard.clash import migrations, secrets, snapshot
from civboard.clash.content.catalog import GAME
from civboard.clash.rules import tasks
from civboard.clash.state.game import State
from civboard.clash.table_setup import SETUP
from civboard.engine.ruleset import Ruleset

RULES: Final = Ruleset[State](
    name=GAME,
    step=tasks.step,
    conceal=secrets.conceal,
    redeal=secrets.redeal,
    dump=snapshot.dump,
    parse=snapshot.parse,
    format=2,
    migrations=migrations.MIGRATIONS,
    controllers=frozenset(SETUP.levels),
    assumed_answer=migrations.assumed_answer,
    asked_sooner=migrations.asked_sooner,
)
