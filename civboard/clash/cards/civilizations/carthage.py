"""Carthage. Pirate Allies has a module of its own."""

from collections.abc import Sequence

from civboard.clash.cards.civilizations.common import ABOARD, combat_bonus, leader_of
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ELEPHANT, INFANTRY, LEADER, SHIP
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks import stats
from civboard.clash.hooks.occasions import Enlistment, Fight, Levy, Route
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.prices import Bill, Due, amount_of
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import combat, founding, groups, movement, recruit, routes, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import choose_space
from civboard.clash.rules.supply import spare
from civboard.clash.rules.words import units_text
from civboard.clash.state.pieces import FOUGHT, HALTED, SAILED, Unit
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.ask import confirm
from civboard.kit.log import tell


@stats.ENLISTMENTS.on("warbeasts")
def warbeasts(use: Use, levy: Levy) -> None:
    usual = recruit.usual(use.state.catalog, ELEPHANT)
    if usual not in levy.offers:
        food = Due(amount_of(usual.price, "food") - use["replaced"], ("food", "gold", "culture"))
        cost = (food, Due(use["replaced"], ("gold", "culture")))
        levy.offers.append(Enlistment(ELEPHANT, cost, use.card.id))


def _shores(use: Use, sea: int | None = None) -> dict[int, list[Unit]]:
    """Each city site next to the player's ships, or to those on `sea`, with those ships."""
    state, player = use.state, use.player
    found: dict[int, list[Unit]] = {}
    for ship in state.units_of(player.seat):
        if ship.kind == SHIP and sea in (None, ship.space):
            for site in state.geography.land_next_to(ship.space):
                if not founding.site_obstacle(state, player, site):
                    found.setdefault(site, []).append(ship)
    return found


def _found_from_a_ship(use: Use, shores: dict[int, list[Unit]]) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    prompt = "Where do you found a city?"
    site = yield from choose_space(
        state, player, prompt, sorted(shores), card, kind=DecisionKind.FOUND
    )
    prompt = "Which ship do you give up?"
    (ship,) = yield from units.choose_units(player, prompt, shores[site], 1, topic=card)
    use.free = use.free or bool(stats.FOUNDS_FREELY.first(state, player, ship))
    yield from commit(use)
    yield from founding.found(state, player, site, ship)
    landing = yield from groups.choose(
        player,
        "Who lands in the new city?",
        units.passengers(state, player.seat, ship.space),
        lambda group: units.fits(state, player.seat, site, [unit.kind for unit in group]),
        card,
    )
    if landing:
        units.relocate(state, landing, site, HALTED)
        text = f"{player.name} lands {units_text(u.kind for u in landing)} at {space_name(site)}."
        tell(state, player, "move", text, places=(ship.space, site))
    stranded = yield from units.choose_stranded(state, player.seat, ship.space)
    units.destroy(state, stranded, "too few ships")


@ability(
    "hegemony",
    action=True,
    needs={"no ship is next to a site for a city": _shores},
    detail="a ship becomes a city",
)
def hegemony(use: Use) -> Flow[None]:
    return _found_from_a_ship(use, _shores(use))


@stats.ENLISTMENTS.on("carthage-mercenaries")
def draft_a_ship(_use: Use, levy: Levy) -> None:
    if levy.city.port is not None:
        drafts = [offer for offer in levy.offers if offer.source == "draft"]
        levy.offers += [offer._replace(kind=SHIP) for offer in drafts]


@stats.UNIT_PRICE.on("carthage-mercenaries")
def draft_for_gold(_use: Use, bill: Bill) -> None:
    if bill.source == "draft":
        bill.accept("gold", "mood")


@hooks.ENEMY_BONUS_CAP.on("hannibal")
def strategist(use: Use, fight: Fight) -> int:
    return use["cap"] if fight.led and fight.first_round else 0


@stats.IGNORES_MOUNTAINS.on("hannibal")
def at_the_gates(_use: Use, _unit: Unit, group: Sequence[Unit]) -> bool:
    return {LEADER, ELEPHANT} <= {unit.kind for unit in group}


def _rested_ships(use: Use) -> list[Unit]:
    sea, free = leader_of(use).space, movement.movable(use.state, use.player)
    return [u for u in free if u.kind == SHIP and u.space == sea and not u.marks & SAILED]


def _voyages(use: Use, ships: Sequence[Unit]) -> list[Route]:
    found = routes.routes(use.state, use.player, ships) if ships else ()
    return [route for route in found if not route.travel]


@ability(
    "hanno",
    once=True,
    needs={
        **ABOARD,
        "his ships have moved": _rested_ships,
        "his ships cannot move": lambda use: groups.possible(
            _rested_ships(use), lambda ships: _voyages(use, ships)
        ),
    },
    label="Navigator",
    detail="move his ships, for the only time this turn",
)
def navigator(use: Use) -> Flow[None]:
    state, player, card = use.state, use.player, use.card.id
    ships = yield from groups.choose(
        player, "Which ships sail?", _rested_ships(use), lambda ships: _voyages(use, ships), card
    )
    route = yield from movement.choose_route(state, player, ships, _voyages(use, ships))
    yield from commit(use)
    ships = units.mark(state, ships, HALTED)
    yield from movement.go_alone(state, player, card, ships, route, [leader_of(use)])


combat_bonus("hanno", lambda _use, _fight: True, at_sea=True)


@stats.FOUNDS_FREELY.on("dido")
def is_with_dido(use: Use, unit: Unit) -> bool:
    return unit.space == leader_of(use).space


def _her_settler(use: Use) -> Unit | None:
    return founding.founders(use.state, use.player).get(leader_of(use).space)


def _her_shores(use: Use) -> dict[int, list[Unit]]:
    return _shores(use, leader_of(use).space) if uses(use.state, use.player, "hegemony") else {}


@ability(
    "dido",
    needs={"no unit with her can found a city": lambda use: _her_settler(use) or _her_shores(use)},
    label="Founder",
    detail="found a city with a unit in her space",
)
def founder(use: Use) -> Flow[None]:
    if settler := _her_settler(use):
        yield from commit(use)
        yield from founding.found(use.state, use.player, settler.space, settler)
    else:
        yield from _found_from_a_ship(use, _her_shores(use))


def _defends_her_city(_use: Use, fight: Fight) -> bool:
    return fight.led and not fight.attacking and fight.battle.city is not None


combat_bonus("dido", _defends_her_city)


@hooks.STALEMATE.on("dido")
def sacrifice(use: Use, fight: Fight) -> Flow[None]:
    state, player, battle = use.state, use.player, fight.battle
    if not _defends_her_city(use, fight) or battle.origin is None:
        return
    if spare(state, player.seat, INFANTRY) <= 0:
        return
    prompt = f"Keep {use.name}, or replace her with an infantry and force a retreat?"
    if (yield from confirm(player, prompt, "Keep her", "Sacrifice her", use.card.id)):
        return
    units.remove(state, [leader_of(use)])
    units.mark(state, [units.place_free(state, player, INFANTRY, battle.space, use.name)], FOUGHT)
    combat.retreat(state, battle, use.name)
