"""The Vikings. Longships is plain data, and Shipcraft has a module of its own."""

from collections.abc import Sequence

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.base.advances.economics import collect_taxes
from civboard.clash.cards.base.trade_routes import TradeRoute
from civboard.clash.cards.civilizations.common import (
    ABOARD,
    READY,
    city_of,
    combat_bonus,
    leader_of,
)
from civboard.clash.content.terms import RESOURCES, SHIP, Mood, Row
from civboard.clash.hooks import combat, stats
from civboard.clash.hooks.occasions import Fight, Route
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import cities, groups, movement, routes
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import gain, lose_mix
from civboard.clash.state.pieces import Unit
from civboard.clash.state.player import Award
from civboard.engine.decision import Flow
from civboard.kit.ask import confirm
from civboard.kit.log import tell


def _score(use: Use, deed: str) -> None:
    use.player.awards += (Award(Row.OBJECTIVES, use.card.id, 2 * use["points"]),)
    text = f"{use.player.name} {deed}, for {use['points']} VP."
    tell(use.state, use.player, "points", text, topic=use.card.id)


def _raid_note(use: Use, seat: int) -> str:
    return f"{use.card.id}:{seat}"


@trade_routes.FAVOURS.on("marauders")
def is_a_raid(use: Use, route: TradeRoute) -> bool:
    trader, city = route
    return (
        trader.kind == SHIP
        and city.space in use.state.shape.neighbours[trader.space]
        and _raid_note(use, city.owner) not in use.player.this_turn
    )


@trade_routes.ROUTES_USED.on("marauders")
def marauders(use: Use, used: Sequence[TradeRoute]) -> Flow[None]:
    raided = {route.city.owner for route in used if is_a_raid(use, route)}
    for victim in use.state.rivals(use.player):
        if victim.seat in raided:
            use.player.this_turn += (_raid_note(use, victim.seat),)
            yield from lose_mix(use.state, victim, use.card.id, use["resources"], RESOURCES)


@combat.BATTLE_ENDED.on("runestones")
def runestones(use: Use, fight: Fight) -> Flow[None]:
    player = use.player
    if fight.army_losses < use["losses"] or spare(use.state, player.seat, "obelisk") <= 0:
        return
    prompt = f"{use.name}: give up an Obelisk from your supply for {use['points']} VP?"
    if (yield from confirm(player, prompt, "Raise a runestone", "Keep it", use.card.id)):
        player.lost_pieces += ("obelisk",)
        _score(use, "sets an Obelisk aside as a runestone")


@stats.POINTS.on("cnut")
def king_of_the_north(use: Use) -> tuple[Row, float]:
    state, city = use.state, use.here
    from_home = state.geography.distances(state.shape.starts[use.player.seat])
    return Row.PIECES, from_home.get(city.space, 0) / 2 if city else 0


@ability(
    "cnut",
    action=True,
    needs={
        "needs Taxation": lambda use: uses(use.state, use.player, "taxation"),
        "you have taxed this turn": lambda use: "taxation" not in use.player.this_turn,
        **READY,
        "his city is not Happy": lambda use: city_of(use).mood is Mood.HAPPY,
    },
    label="Danegeld",
    detail="activate his city for Taxation without its mood",
)
def danegeld(use: Use) -> Flow[None]:
    yield from commit(use)
    use.player.this_turn += ("taxation",)
    yield from collect_taxes(use.state, use.player)
    cities.activate(use.state, use.player, city_of(use), use.card.id)


def _region(use: Use) -> int:
    return use.state.shape.region_of[leader_of(use).space]


def _marked(use: Use) -> tuple[int, ...]:
    return use.player.notes.get(use.card.id, ())


@ability(
    "erik",
    action=True,
    needs={**ABOARD, "he has marked this region": lambda use: _region(use) not in _marked(use)},
    key="discover",
    label="Discoverer",
    detail="mark his region for 1 VP",
)
def discoverer(use: Use) -> Flow[None]:
    yield from commit(use)
    use.player.notes[use.card.id] = (*_marked(use), _region(use))
    _score(use, f"marks the region that {use.name} is in")


def _crew(use: Use) -> list[Unit]:
    """The land units in the leader's sea space that may still move."""
    sea = leader_of(use).space
    return [u for u in movement.movable(use.state, use.player) if u.space == sea and u.kind != SHIP]


def _landings(use: Use, group: Sequence[Unit]) -> list[Route]:
    return list(routes.routes(use.state, use.player, group)) if leader_of(use) in group else []


@ability(
    "erik",
    price=(),
    needs={
        **ABOARD,
        "he cannot move": lambda use: leader_of(use) in _crew(use),
        "he cannot land here": lambda use: _landings(use, [leader_of(use)]),
    },
    key="land",
    label="Colonizer",
    detail="he lands, with any units in his sea space",
)
def colonizer(use: Use) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    group = yield from groups.choose(
        player, "Who lands?", _crew(use), lambda group: _landings(use, group), card
    )
    route = yield from movement.choose_route(state, player, group, _landings(use, group))
    yield from commit(use)
    yield from movement.go_alone(state, player, card, group, route)


@combat.CITY_CAPTURED.on("ragnar")
def plunderer(use: Use, fight: Fight) -> None:
    if fight.led and fight.battle.city and fight.battle.city.mood > Mood.ANGRY:
        gain(use.state, use.player, use.name, gold=use["gold"])


combat_bonus("ragnar", lambda _, fight: fight.attacking and fight.battle.landing)
