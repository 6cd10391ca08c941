"""Disease, floods, earthquakes and the volcano."""

from typing import Final

from civboard.clash.cards.base.events import effects
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import SETTLEMENT, Row
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import DrawnEvent
from civboard.clash.hooks.registry import Use
from civboard.clash.hooks.triggers import EVENT_TEXT
from civboard.clash.rules import cities, events
from civboard.clash.rules.ask import choose_city
from civboard.clash.rules.picks import PickList, Picks, pick
from civboard.clash.rules.words import owners
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Award, Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell

RUIN_POINTS: Final = 2


@EVENT_TEXT.on("plague")
def plague(use: Use) -> Flow[None]:
    for player in effects.everyone(use):
        own = use.state.cities_of(player.seat)
        if not effects.protected(use, player) and len(own) >= use["cities"]:
            yield from effects.lower_some(use, player, own, 1 + effects.contagion(use, player))
    effects.stay_in_play(use)
    use.player.notes[use.card.id] = (use.player.seat,)


@stats.BUILDING_BARRED.on("plague")
def plague_stops_building(use: Use) -> str:
    immune = events.immune(use.state, use.player, use.card.id)
    return "" if immune else f"nobody builds during the {use.name}"


@triggers.EVENT_DRAWN.on("plague")
def plague_ends(use: Use, _drawn: DrawnEvent) -> None:
    if use.player.notes.pop(use.card.id, ()):
        effects.leave_play(use)


@EVENT_TEXT.on("epidemic")
def epidemic(use: Use) -> Flow[None]:
    for player in effects.everyone(use):
        own = use.state.units_of(player.seat)
        if len(own) >= use["units"] and not effects.protected(use, player):
            yield from effects.remove_some(use, player, own, 1 + effects.contagion(use, player))


def _flood(use: Use, player: Player) -> Flow[None]:
    own, coastal = use.state.cities_of(player.seat), use.state.geography.coastal
    return effects.lower_some(use, player, [city for city in own if coastal(city.space)])


@EVENT_TEXT.on("local-flood")
def local_flood(use: Use) -> Flow[None]:
    return _flood(use, use.player)


@EVENT_TEXT.on("major-flood")
def major_flood(use: Use) -> Flow[None]:
    for player in effects.everyone(use):
        yield from _flood(use, player)


def _pieces(city: City) -> list[str]:
    """A city's pieces, with the settlement last, since it is destroyed only with all the rest."""
    return [*(building.kind for building in city.buildings), *city.wonders, SETTLEMENT]


def _destroy(use: Use, city: City, piece: str) -> None:
    state = use.state
    text = f"The {state.catalog.name(piece)} at {space_name(city.space)} is destroyed ({use.name})."
    tell(state, state.player(city.owner), "destroyed", text, places=(city.space,), topic=piece)
    if piece in city.wonders:
        wonder = state.catalog.wonders[piece]
        # The wonder's builder and its holder each keep half of its points.
        for seat in () if wonder.builder_keeps else (state.builders[piece], city.owner):
            state.players[seat].awards += (Award(Row.WONDERS, piece, wonder.points),)
        cities.remove_wonder(state, city, piece)
        return
    colour = city.colour_of(piece)
    owner = state.players[city.owner if colour is None else colour]
    if piece == SETTLEMENT:
        cities.remove_city(state, city)
    else:
        cities.remove_building(state, city, piece)
    owner.lost_pieces += (piece,)
    effects.award(use, owner, RUIN_POINTS)


@EVENT_TEXT.on("volcano")
def volcano(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    own = sorted(state.cities_of(player.seat), key=lambda city: city.size)
    if len(own) < use["cities"]:
        return
    prompt = f"{use.name}: which city is destroyed, with the units in it?"
    city = yield from choose_city(state, player, prompt, own, use.card.id)
    # The units go first, while cards that spare units in a city are still in force.
    yield from effects.remove(use, player, state.units_at(city.space))
    for piece in _pieces(city):
        _destroy(use, city, piece)


def _piece_option(use: Use, city: City, piece: str) -> Option:
    state, colour = use.state, city.colour_of(piece)
    whose = owners(state, city.owner if colour is None else colour)
    return Option(
        f"destroy:{space_id(city.space)}:{piece}",
        f"{state.catalog.name(piece)} at {space_name(city.space)}",
        "keeps its points" if piece in city.wonders else f"{RUIN_POINTS} VP to {whose} score",
        place=city.space,
        value=(city.space, piece),
    )


def _shake(use: Use, player: Player) -> Flow[None]:
    state, most = use.state, use["pieces"]
    own = sorted(state.cities_of(player.seat), key=lambda city: (bool(city.wonders), -city.size))
    if len(own) < use["cities"]:
        return
    pieces = [(city, piece) for city in own for piece in _pieces(city)]
    pieces = [(city, piece) for city, piece in pieces if piece != SETTLEMENT or city.size <= most]

    def legal(picks: Picks) -> bool:
        hit = [pieces[index][0].id for index in picks]
        razed = [city for city, piece in (pieces[index] for index in picks) if piece == SETTLEMENT]
        whole = all(hit.count(city.id) == city.size for city in razed)
        return whole and 0 < len(set(picks)) == len(picks) <= most

    items = [_piece_option(use, city, piece) for city, piece in pieces]
    prompt = f"{use.name}: destroy 1 to {most} pieces. A settlement goes only with its whole city."
    picking = PickList(
        DecisionKind.CHOICE, prompt, items, most, legal, default=(0,), topic=use.card.id
    )
    picked = yield from pick(player, picking)
    for space, piece in picked:
        _destroy(use, state.city_at[space], piece)
    hit = {space for space, _ in picked}
    yield from effects.lower(use, player, [c for c in state.cities if c.space in hit])


@EVENT_TEXT.on("earthquake")
def earthquake(use: Use) -> Flow[None]:
    return _shake(use, use.player)


@EVENT_TEXT.on("major-earthquake")
def major_earthquake(use: Use) -> Flow[None]:
    for player in effects.everyone(use):
        yield from _shake(use, player)
