"""Democracy."""

from civboard.clash.content.terms import Mood
from civboard.clash.hooks import stats
from civboard.clash.hooks.prices import Bill, WayToPay
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import collect, happiness
from civboard.clash.rules.abilities import commit, price_of
from civboard.clash.rules.treasury import gain
from civboard.clash.state.pieces import City
from civboard.engine.decision import Flow


def _can_cheer(use: Use) -> bool:
    return any(happiness.cheers(use.state, use.player, extra=price_of(use)))


@ability("voting", needs={"no city can then be raised": _can_cheer}, detail="increase happiness")
def voting(use: Use) -> Flow[None]:
    yield from commit(use)
    yield from happiness.increase(use.state, use.player)


@stats.BARS_BOOSTS.on("separation-of-power")
def separation_of_power(_use: Use, city: City) -> bool:
    return city.mood is Mood.HAPPY


@ability("civil-liberties", action=True, detail="+3 mood")
def civil_liberties(use: Use) -> Flow[None]:
    yield from commit(use)
    gain(use.state, use.player, use.name, mood=use["mood"])


@stats.UNIT_PRICE.on("civil-liberties")
def dearer_draft(use: Use, bill: Bill) -> None:
    if bill.source == "draft":
        bill.terms = [
            WayToPay(tuple(due._replace(amount=use["draft"]) for due in bill.terms[0].price))
        ]


def _can_collect(use: Use) -> bool:
    state, player = use.state, use.player
    return any(not collect.city_obstacle(state, player, c) for c in state.cities_of(player.seat))


@ability(
    "economic-liberty",
    once=True,
    needs={
        "you have collected this turn": lambda use: collect.COLLECT not in use.player.this_turn,
        "no city can collect": _can_collect,
    },
    detail="your only Collect of the turn",
)
def economic_liberty(use: Use) -> Flow[None]:
    yield from commit(use)
    yield from collect.collect_action(use.state, use.player)


@stats.COLLECT_BARRED.on("economic-liberty")
def no_second_collect(use: Use) -> str:
    used = use.spent and collect.COLLECT in use.player.this_turn
    return f"{use.name} was your only Collect" if used else ""
