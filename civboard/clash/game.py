"""Clash of Cultures, as the rest of the program sees it."""

from typing import Final

from civboard.clash import invariants, table_setup
from civboard.clash.content.catalog import catalog
from civboard.clash.rules.scoring import VICTORY
from civboard.clash.ruleset import RULES
from civboard.clash.state.game import State
from civboard.clash.table_rules import TABLE_RULES
from civboard.clash.where import where
from civboard.kit.board_game import BoardGame
from civboard.kit.bots import Answer, BotQuestion
from civboard.kit.commentary import Commentary
from civboard.kit.encyclopedia import Encyclopedia
from civboard.kit.guide import GuidedGame
from civboard.kit.search.strategy import Strategy
from civboard.kit.seats import Seat
from civboard.kit.standings import Measure, Standings

_STANDINGS: Final = Standings(
    (
        Measure("Victory points", "VP", victory=VICTORY, unit=0.5),
        Measure("Settlements and buildings", "Built", unit=0.5),
        Measure("Advances", "Adv.", unit=0.5),
        Measure("Objectives", "Obj.", unit=0.5),
        Measure("Wonders", "Wond.", unit=0.5),
        Measure("Events", "Events", unit=0.5),
        Measure("Leaders killed", "Lead.", unit=0.5),
    ),
)


# A game between people needs none of these, so they are imported on use.
def _bot(question: BotQuestion[State]) -> Answer:
    from civboard.clash.bots import answer, haggling

    return haggling.answer(answer, question)


def _strategy() -> Strategy[State]:
    from civboard.clash.bots.strategy import STRATEGY

    return STRATEGY


def _commentary() -> Commentary[State]:
    from civboard.clash.commentary import COMMENTARY

    return COMMENTARY


def _encyclopedia(expansions: tuple[str, ...] | None) -> Encyclopedia:
    from civboard.clash.encyclopedia import encyclopedia

    return encyclopedia(expansions)


GAME: Final = BoardGame[State](
    rules=RULES,
    setup=table_setup.SETUP,
    lay_table=table_setup.lay_table,
    check=invariants.check,
    where=where,
    victories=(VICTORY,),
    civilization_of=lambda state, seat: state.players[seat].civilization or None,
    components=lambda expansions: catalog(expansions).components(),
    encyclopedia=_encyclopedia,
    standings=_STANDINGS,
    table=TABLE_RULES,
    bot=_bot,
    strategy=_strategy,
    commentary=_commentary,
    # The seed deals an objective that is easy to meet, and fertile land next door.
    guided=GuidedGame(
        (Seat("Player"), Seat("Computer", level="easy")), ("shorter-game",), seed=348
    ),
    scored=True,
)
