"""Activating a city to collect."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import SEA, TERRAIN_NAMES
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Collection, Source
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.registry import Timing
from civboard.clash.rules import abilities, cities, pirates, units
from civboard.clash.rules.picks import PickList, Picks, pick_or_use
from civboard.clash.rules.treasury import receive, room
from civboard.clash.rules.words import goods_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Flow, Option, Refusal, Secrecy
from civboard.kit.log import tell
from civboard.kit.wording import because

COLLECT: Final = "collect"
"""The `what` of a Collect's activation, and its key in `Player.this_turn`."""


def space_obstacle(state: State, city: City, space: int) -> str:
    """Why a city gets nothing from a space, whatever its terrain."""
    if space in state.exhausted:
        return "the land is exhausted"
    if space != city.space and space in state.city_at:
        return "another city is there"
    if state.units_at(space) and units.has_enemy_units(state, city.owner, space):
        return "enemies are there"
    if state.terrain[space] == SEA and space in pirates.blocked_sea(state):
        return "pirates are near"
    return ""


def yields(state: State, player: Player, space: int) -> tuple[str, ...]:
    return powers(state, player).yields.get(state.terrain[space], ())


@cache
def _sources(space: int, goods: tuple[str, ...], quota: str) -> tuple[Source, ...]:
    return tuple(Source(space, good, quota) for good in goods)


def _around(state: State, player: Player, city: City) -> Iterator[Source]:
    by_terrain = powers(state, player).yields
    for space in (*state.shape.neighbours[city.space], city.space):
        terrain = state.terrain[space]
        if terrain in by_terrain and not space_obstacle(state, city, space):
            yield from _sources(space, by_terrain[terrain], SEA if terrain == SEA else "")


def collection_of(state: State, player: Player, city: City) -> Collection:
    """A new Collect for a city, with every source that it may pick from."""
    count, sources = cities.capacity(state, player, city), list(_around(state, player, city))
    collection = Collection(city, count, sources, {SEA: 1})
    stats.COLLECT_SOURCES.answers(state, player, collection)
    collection.sources = list(dict.fromkeys(collection.sources))
    return collection


def city_obstacle(state: State, player: Player, city: City) -> str:
    if why := cities.activation_obstacle(state, player, city):
        return why
    if barred := stats.COLLECT_BARRED.first(state, player):
        return barred
    if yields(state, player, city.space) and not space_obstacle(state, city, city.space):
        return ""
    reaches = any(_around(state, player, city)) or collection_of(state, player, city).sources
    return "" if reaches else "nothing is in reach"


def collect_action(state: State, player: Player) -> Flow[None]:
    obstacle = partial(city_obstacle, state, player)
    able = [city for city in state.cities_of(player.seat) if not obstacle(city)]
    city = yield from cities.choose_to_activate(state, player, COLLECT, able, obstacle)
    yield from collect(state, player, city)


def collect(state: State, player: Player, city: City) -> Flow[None]:
    collection = collection_of(state, player, city)
    for card, more in stats.COUNT.parts(state, player, city):
        collection.bonuses.append(f"+{more} space from {state.catalog.name(card)}")
    while True:
        picking = _picking(state, player, collection)
        veiled = abilities.could_surprise(state, player, Timing.COLLECTING, collection)
        extras = partial(abilities.offered, state, player, Timing.COLLECTING, collection)
        secrecy = Secrecy.VEILED if veiled else Secrecy.OPEN
        picks = yield from pick_or_use(player, picking, extras, secrecy)
        if not isinstance(picks, Option):
            break
        use = yield from abilities.use_ability(state, player, picks.value, collection)
        collection.cards += (use.card.id,) if use.took_effect else ()
    collection.taken = tuple(picking.values(picks))
    collection.goods = dict(Counter([source.good for source in collection.taken]))
    yield from triggers.HARVESTING.fire(state, player, collection)
    text = f"{player.name} collects at {space_name(city.space)}: "
    text += f"{receive(state, player, collection.goods)}{because(', '.join(collection.bonuses))}."
    tell(state, player, COLLECT, text, places=(city.space,))
    player.this_turn += (COLLECT,)
    yield from triggers.COLLECTED.fire(state, player, collection)
    cities.activate(state, player, city, COLLECT)


@lru_cache(maxsize=2048)
def _option(source: Source, terrain: str) -> Option:
    space, good, _ = source
    label, detail = f"{good.title()} from {space_name(space)}", TERRAIN_NAMES[terrain]
    return Option(f"take:{space_id(space)}:{good}", label, detail, place=space, value=source)


def _legal(state: State, collection: Collection, picks: Sequence[int]) -> bool:
    if not 0 < len(picks) <= collection.count:
        return False
    used: set[int] = set()
    left = collection.quotas.copy()
    for index in picks:
        space, _, quota = collection.sources[index]
        if space in used and not (collection.repeats and state.terrain[space] != SEA):
            return False
        if quota and space not in used:
            left[quota] -= 1
            if left[quota] < 0:
                return False
        used.add(space)
    limits = collection.limits
    return not limits or all(test([collection.sources[i] for i in picks]) for test in limits)


def _default(state: State, player: Player, collection: Collection) -> Picks:
    """The default picks of a Collect: the scarcest goods first, and none that a cap would waste."""
    sources, picks = collection.sources, list[int]()
    held = {s.good: player.goods.get(s.good, 0) for s in sources}
    free = {good: room(state, player, good) if good in player.goods else 1 for good in held}
    while len(picks) < collection.count:
        order = [(free[s.good] <= 0, held[s.good], s.quota > "", i) for i, s in enumerate(sources)]
        best = next(
            (key for key in sorted(order) if _legal(state, collection, [*picks, key[3]])), None
        )
        if best is None or (best[0] and picks):
            break
        picks.append(best[3])
        good = sources[best[3]].good
        held[good], free[good] = held[good] + 1, free[good] - 1
    return tuple(sorted(picks))


def _picking(state: State, player: Player, collection: Collection) -> PickList:
    city = collection.city

    def summary(picks: Picks) -> Iterator[str]:
        goods = Counter(collection.sources[index].good for index in picks)
        yield f"{space_name(city.space)} takes {goods_text(goods)}."

    def warnings(picks: Picks) -> Iterator[str]:
        goods = Counter(collection.sources[index].good for index in picks)
        lost = {g: n - room(state, player, g) for g, n in goods.items() if g in player.goods}
        if lost := {good: amount for good, amount in lost.items() if amount > 0}:
            yield f"You have no room for {goods_text(lost)}."
        yield from cities.warnings(city)

    def refusals() -> Iterator[Refusal]:
        open_spaces = {source.space for source in collection.sources}
        for space in (*state.shape.neighbours[city.space], city.space):
            if space in state.geography.revealed and space not in open_spaces:
                terrain = TERRAIN_NAMES[state.terrain[space]]
                why = space_obstacle(state, city, space) or f"{terrain} spaces give you nothing yet"
                yield Refusal(space_name(space), why)

    return PickList(
        DecisionKind.COLLECT,
        f"{space_name(city.space)} collects up to {collection.count}.",
        [_option(source, state.terrain[source.space]) for source in collection.sources],
        collection.count,
        partial(_legal, state, collection),
        default=_default(state, player, collection),
        summary=summary,
        warnings=warnings,
        refuse=refusals,
        place=city.space,
    )
