"""Sid Meier's Civilization, as the rest of the program sees it."""

from typing import Final

from civboard.civilization import invariants, table_setup
from civboard.civilization.content.catalog import catalog
from civboard.civilization.rules.victory import VICTORIES
from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import State
from civboard.civilization.table_rules import TABLE_RULES
from civboard.civilization.where import where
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
        Measure("Culture steps", "Culture", victory="culture"),
        Measure("Techs", "Techs", victory="technology"),
        Measure("Coins", "Coins", victory="economic"),
        Measure("Production", "Prod."),
        Measure("Military units", "Units", victory="military"),
    ),
)


# A game between people needs none of these, so they are imported on use.
def _bot(question: BotQuestion[State]) -> Answer:
    from civboard.civilization.bots import answer, haggling

    return haggling.answer(answer, question)


def _strategy() -> Strategy[State]:
    from civboard.civilization.bots.strategy import STRATEGY

    return STRATEGY


def _commentary() -> Commentary[State]:
    from civboard.civilization.commentary import COMMENTARY

    return COMMENTARY


def _encyclopedia(expansions: tuple[str, ...] | None) -> Encyclopedia:
    from civboard.civilization.encyclopedia import encyclopedia

    return encyclopedia(expansions)


GAME: Final = BoardGame[State](
    rules=RULES,
    setup=table_setup.SETUP,
    lay_table=table_setup.lay_table,
    check=invariants.check,
    where=where,
    victories=tuple(VICTORIES),
    civilization_of=lambda state, seat: state.players[seat].civilization or None,
    components=lambda expansions: catalog(expansions).components(),
    encyclopedia=_encyclopedia,
    standings=_STANDINGS,
    table=TABLE_RULES,
    bot=_bot,
    strategy=_strategy,
    commentary=_commentary,
    guided=GuidedGame(
        (Seat("Player", "america"), Seat("Computer", "germany", "easy")),
        ("learning",),
        marked_by="learning",
    ),
)
