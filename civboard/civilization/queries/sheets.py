"""A player's sheet: each number with its parts, and all that the player holds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from civboard.civilization.content.cards import Tech
from civboard.civilization.content.terms import MARKET_RESOURCES, NUMERALS
from civboard.civilization.hooks import stats
from civboard.civilization.hooks.hook_types import Part, total
from civboard.civilization.hooks.powers import STARTING_SPEED, STARTING_STACK, powers
from civboard.civilization.rules import cities, culture, figures, treasury, units, victory, yields
from civboard.civilization.rules.decks import back_of
from civboard.civilization.rules.words import good_for
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import square_name
from civboard.civilization.view import View
from civboard.kit.wording import count, listing

FACEDOWN: Final = "Facedown"
RESOURCES: Final = "Resources"
UNITS: Final = "Standing forces"
FACEUP: Final = "Faceup"
GROUPS: Final = (FACEDOWN, UNITS, RESOURCES, FACEUP)
"""In the order in which a hand shows them."""


class Number(NamedTuple):
    name: str
    value: int
    limit: int | None = None
    parts: Sequence[Part] = ()
    """What adds up to the value."""


class Holding(NamedTuple):
    name: str
    text: str
    topic: str
    group: str
    copies: int = 1


class Sheet(NamedTuple):
    name: str
    civilization: str
    government: str
    numbers: list[Number]
    ranks: dict[str, str]
    """The numeral of each unlocked type of unit."""
    holdings: list[Holding]

    def number(self, name: str) -> Number:
        return next(number for number in self.numbers if number.name == name)


class Brief(NamedTuple):
    """The few figures of a sheet that rivals see at a glance. It is much quicker than a `Sheet`."""

    government: str
    numbers: dict[str, int]
    ranks: dict[str, str]
    faceup: list[str]
    """The player's resources, wonders and other faceup cards."""


def brief(view: View, seat: int) -> Brief:
    state = view.state
    player, name = state.players[seat], state.catalog.name
    numbers = {
        "Trade": player.trade,
        "Culture": player.culture,
        "Facedown": len(player.hand),
        "Bonus": total(yields.combat_parts(state, player)),
        "Speed": figures.travel_speed(state, player),
        "Stack": figures.stacking_limit(state, player),
    }
    faceup = [*player.resources, *map(name, (*player.wonders, *player.cards, *player.lasting))]
    return Brief(name(player.government), numbers, _ranks(state, player), faceup)


def _ranks(state: State, player: Player) -> dict[str, str]:
    return {kind: NUMERALS[rank] for kind, rank in powers(state, player).ranks.items()}


def sheet(view: View, seat: int, *, explained: bool = True) -> Sheet:
    """A seat's sheet. `explained` adds each number's parts, and each city's production and arts."""
    state = view.state
    player, name = state.players[seat], state.catalog.name
    return Sheet(
        player.name,
        name(player.civilization),
        name(player.government),
        list((_explained if explained else _numbers)(state, player)),
        _ranks(state, player),
        list(_holdings(state, player)),
    )


def facedown_count(view: View, seat: int) -> str:
    """What everybody knows of a hand, such as "1 hut and 2 level I events". Empty for none."""
    state = view.state
    backs = Counter(back_of(state, card) for card in state.players[seat].hand)
    counted = [count(n, state.catalog.name(back)) for back, n in sorted(backs.items())]
    return listing(counted) if counted else ""


def _summed(name: str, value: int, parts: list[Part], limit: int | None = None) -> Number:
    """A `Number` with these parts, and a "base" part for whatever they leave unexplained."""
    parts = [Part("base", value - total(parts)), *parts]
    return Number(name, value, limit, [part for part in parts if part.amount])


def _numbers(state: State, player: Player) -> Iterator[Number]:
    armies, scouts = figures.on_map(state, player)
    spare = figures.unbuilt(state, player)
    yield Number("Trade", player.trade, treasury.MAX_TRADE)
    yield Number("Income", yields.trade_income(state, player))
    yield Number("Coins", yields.coins(state, player), victory.COINS_TO_WIN)
    yield Number("Culture", player.culture)
    yield Number("Cities", len(player.cities), cities.city_limit(state, player))
    yield Number("Armies", armies, armies + spare["army"])
    yield Number("Scouts", scouts, scouts + spare["scout"])
    yield Number("Speed", figures.travel_speed(state, player))
    yield Number("Stack", figures.stacking_limit(state, player))
    yield Number("Hand limit", culture.hand_size(state, player))
    yield Number("Units", unit_count(state, player))
    yield Number("Combat bonus", total(yields.combat_parts(state, player)))


def _explained(state: State, player: Player) -> Iterator[Number]:
    parts = {
        "Income": yields.trade_parts(state, player),
        "Coins": yields.coin_parts(state, player),
        "Speed": _speed_parts(state, player),
        "Stack": [
            *_best_tech(state, player, "stacking", STARTING_STACK),
            *stats.STACKING_LIMIT.parts(state, player),
        ],
        "Hand limit": stats.CULTURE_HAND.parts(state, player),
        "Combat bonus": yields.combat_parts(state, player),
    }
    for number in _numbers(state, player):
        name, value, limit, _ = number
        yield _summed(name, value, parts[name], limit) if name in parts else number
    yield from _city_numbers(state, player)


def _best_tech(state: State, player: Player, number: str, start: int) -> list[Part]:
    """The part that the best tech adds to speed or stacking. Such techs do not add up."""
    techs = [card for card in powers(state, player).cards if isinstance(card, Tech)]
    parts = [Part(tech.name, getattr(tech, number) - start) for tech in techs]
    best = max(parts, key=lambda part: part.amount, default=None)
    return [best] if best and best.amount > 0 else []


def _speed_parts(state: State, player: Player) -> list[Part]:
    parts = _best_tech(state, player, "speed", STARTING_SPEED)
    parts += stats.TRAVEL_SPEED.parts(state, player, 0, 0)
    for name, times in stats.SPEED_DOUBLINGS.parts(state, player):
        speed = STARTING_SPEED + total(parts)
        parts.append(Part(name, (speed << times) - speed))
    return parts


def _city_numbers(state: State, player: Player) -> Iterator[Number]:
    for city in player.cities:
        where = square_name(city.square)
        made = yields.production(state, player, city)
        yield _summed(f"{where} production", made, yields.production_parts(state, player, city))
        arts = yields.arts(state, player, city)
        yield _summed(f"{where} arts", arts, yields.arts_parts(state, player, city))


def unit_count(state: State, player: Player) -> int:
    """How many units a player has, in battle or not. It counts a hidden battle hand only once."""
    side = state.battle.side_of(player.seat) if state.battle else None
    if side is None:
        return len(player.units)
    in_hand = sum(unit in state.catalog.units for unit in side.hand)
    return len(player.units) + in_hand + len(side.fronts)


def _holdings(state: State, player: Player) -> Iterator[Holding]:
    catalog = state.catalog

    def held(item: str, group: str, copies: int = 1, note: str = "") -> Holding:
        card = catalog.cards.get(item)
        text = card.text if card else ""
        if item in MARKET_RESOURCES or (item in catalog.tokens and card and card.resources):
            text = f"It {good_for(state, player, item)}."
        return Holding(catalog.name(item) + note, text, item, group, copies)

    for item, copies in Counter(player.resources).items():
        yield held(item, RESOURCES, copies)
    for item, copies in Counter((*player.hand, *player.drawn)).items():
        yield held(item, FACEDOWN, copies)
    counted = [item for item, n in player.counters.items() if n and item in catalog.investments]
    for item in dict.fromkeys((*player.cards, *counted, *player.lasting)):
        yield held(item, FACEUP, note=f" ({n})" if (n := player.counters.get(item)) else "")
    for item in player.wonders:
        yield held(item, FACEUP)
    for item, copies in Counter(player.reserve).items():
        yield held(item, FACEUP, copies, " in reserve")
    for item, copies in Counter(player.units).items():
        if item in catalog.units:
            name = units.owned_unit_name(state, player, item)
            yield Holding(name, catalog.units[item].type, item, UNITS, copies)
        else:
            yield held(item, UNITS, copies)
