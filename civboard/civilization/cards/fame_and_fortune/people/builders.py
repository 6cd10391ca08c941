"""The great builders."""

from civboard.civilization.cards import common
from civboard.civilization.cards.fame_and_fortune.civilizations import rivals_without
from civboard.civilization.cards.fame_and_fortune.people import deck
from civboard.civilization.content.cards import Tech
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import Timing, Use, played
from civboard.civilization.rules import decks, markers, techs, units
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_city
from civboard.civilization.rules.treasury import gain_culture, gain_trade
from civboard.engine.decision import Flow

deck.kept("archimedes", "henry-ford")


@played("ada-lovelace", at=Timing.CITY_MANAGEMENT, does="an extra action for one city")
def lovelace(use: Use) -> Flow[None]:
    city = yield from choose_city(
        use.player, "Which city gets an extra action?", use.player.cities, use.card.id
    )
    yield from commit(use, f"for an extra action of the {city.name}", places=(city.square,))
    city.sure_actions += 1


@triggers.RESEARCHED.on("archimedes")
def archimedes(use: Use, tech: Tech) -> None:
    if len(rivals_without(use, tech)) == len(use.state.players) - 1:
        gain_culture(use.state, use.player, use["culture"], use.name)


def _buildings(use: Use) -> int:
    return len(markers.targets_in(use.state, use.player))


@played(
    "frank-lloyd-wright",
    at=Timing.CITY_MANAGEMENT,
    does="+1 trade and +1 culture for each building",
    needs={"you have no building": _buildings},
)
def frank_lloyd_wright(use: Use) -> Flow[None]:
    yield from commit(use)
    gain_trade(use.state, use.player, _buildings(use), use.name)
    gain_culture(use.state, use.player, _buildings(use), use.name)


@played("nikola-tesla", at=Timing.RESEARCH, does="this turn's research goes one row lower")
def tesla(use: Use) -> Flow[None]:
    yield from commit(use)
    deck.last_this_turn(use)


@stats.RESEARCH_ROW.on("nikola-tesla")
def one_row_lower(use: Use, tech: Tech) -> int:
    return -1 if 2 <= tech.level <= 4 else 0


@played(
    "orville-wright",
    at=Timing.START_OF_TURN,
    does="a free aircraft",
    needs={"no aircraft is left": lambda use: decks.cards_left(use.state, "aircraft")},
)
def orville_wright(use: Use) -> Flow[None]:
    yield from commit(use, quiet=True)
    units.gain_unit(use.state, use.player, "aircraft", use.name)


@played(
    "thomas-edison",
    at=Timing.START_OF_TURN,
    does="learn a tech that a rival knows",
    brings=Change.TECH,
    needs=common.A_RIVALS_TECH,
)
def edison(use: Use) -> Flow[None]:
    yield from commit(use, quiet=True)
    yield from techs.learn_one_of(use.state, use.player, common.rivals_techs(use), use.name)
