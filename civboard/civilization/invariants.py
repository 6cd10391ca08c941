"""What must be true of every state. A save is checked against this before it is used."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator
from functools import cache
from typing import NamedTuple

from civboard.civilization import table_setup
from civboard.civilization.content.cards import MapLayout
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.ground import ground
from civboard.civilization.content.terms import MARKET_RESOURCES, UNIT_TYPES
from civboard.civilization.rules import cities, figures, markers
from civboard.civilization.rules.geography import city_around, city_centres
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.rules.victory import VICTORIES
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import SHEET, Player
from civboard.civilization.state.squares import square_at, square_name, tile_squares

_MOST = 10_000
"""Far above any count in a real game, and low enough for every menu to stay small."""


class _Places(NamedTuple):
    """The ids that may legally appear in each field that holds several kinds of component."""

    pyramid: set[str]
    faceup: set[str]
    lasting: set[str]
    counters: set[str]
    hand: set[str]
    drawn: set[str]
    city: set[str]
    paid: set[str]
    table: set[str]
    box: set[str]


@cache
def _places(catalog: Catalog) -> _Places:
    kept = {person.id for person in catalog.people.values() if person.kept}
    played = catalog.people.keys() - kept
    relics = catalog.landmarks.keys() - catalog.outposts
    drawn = {*catalog.events, *catalog.people}
    hand = drawn | catalog.tokens.keys()
    city = {card.id for card in catalog.cards.values() if card.kind == "city-marker"}
    return _Places(
        pyramid={*catalog.techs, *played},
        faceup={*kept, *relics, *catalog.investments, *catalog.policies},
        lasting=played,
        counters={*kept, *catalog.techs, *catalog.investments},
        hand=hand,
        drawn=drawn,
        city=city,
        paid={*hand, *city, *MARKET_RESOURCES},
        table={*hand, *catalog.great_people, *catalog.wonders, *MARKET_RESOURCES},
        box={*catalog.markers, *_printed(catalog)},
    )


def check(state: State) -> None:
    """Raise a `ValueError` that names the first thing that no game could lead to."""
    table_setup.SETUP.check_state(state)
    _check_progress(state)
    _check_map(state)
    for seat, player in enumerate(state.players):
        _need(player.seat == seat, "seat numbers")
        _check_sheet(state, player)
        _check_cities(state, player)
    _check_pieces(state)
    _check_action(state)
    _check_conservation(state)


def check_at_rest(state: State) -> None:
    """Like `check`, for a state in which no action is half done."""
    check(state)
    for player in state.players[state.finished :] if state.phase is Phase.SETUP else ():
        _need(not player.cities, f"early capital for {player.name}")


def _need(holds: object, what: str) -> None:
    if not holds:
        raise ValueError(f"impossible {what}")


def _known(ids: Iterable[str], among: Container[str], what: str) -> None:
    for card in ids:
        if card not in among:
            raise ValueError(f"unknown {what} {card!r}")


def _check_progress(state: State) -> None:
    seats = range(len(state.players))
    _need(0 < state.turn <= _MOST * 100 and state.first in seats, "turn or first player")
    _need(state.phase is not Phase.SETUP or state.first == 0, "first player in set-up")
    _need(0 <= state.finished <= len(seats), "number of finished players")
    _need(state.chance.key >= 0 and state.chance.draws >= 0, "random state")
    if result := state.result:
        _need(all(seat in seats for seat in result.winners), "winner")
        _need(result.victory in (*VICTORIES, None), "victory")


def _follows(state: State, layout: MapLayout) -> bool:
    board = state.board
    neutral = {square_at(x, y) for x, y in layout.neutral}
    choosing = {player.seat for player in state.players if player.offered}
    homes = [square_at(x, y) for seat, (x, y, _) in enumerate(layout.homes) if seat not in choosing]
    laid = sorted([*board.tiles, *board.facedown])
    return laid == sorted([*neutral, *homes]) and neutral.issuperset(board.facedown)


def _check_map(state: State) -> None:
    board, catalog = state.board, state.catalog
    # Set-up lays the map for the number of players. After it, the rules play on any printed map.
    sizes = [len(state.players)] if state.phase is Phase.SETUP else catalog.layouts
    _need(any(_follows(state, catalog.layouts[size]) for size in sizes), "layout of tiles")
    _need(board.land.keys() == {s for tile in board.tiles for s in tile_squares(tile)}, "squares")
    for code in set(board.land.values()):
        ground(code)
    _known(board.tiles.values(), catalog.tiles, "tile")
    _known(board.markers.values(), catalog.markers, "marker")
    _known(board.tokens.values(), catalog.tokens, "token")
    placed = {*board.markers, *board.tokens, *board.stacks, *board.halted}
    _need(placed <= board.land.keys(), "piece off the map")


def _check_sheet(state: State, player: Player) -> None:
    catalog, who = state.catalog, f"for {player.name}"
    _known(player.offered, catalog.civilizations, "civilization")
    if player.offered:
        _need(state.phase is Phase.SETUP and state.stage == "begin", f"late choice {who}")
    else:
        _known([player.civilization], catalog.civilizations, "civilization")
        _known([player.government, *player.fresh_governments], catalog.governments, "government")
    may_hold = _places(catalog)
    _known(player.techs, may_hold.pyramid, "tech")
    _known(player.cards, may_hold.faceup, "faceup card")
    _known(player.lasting, may_hold.lasting, "lasting card")
    _known(player.counters, may_hold.counters, "card with a counter")
    _known(player.hand, may_hold.hand, "card")
    _known(player.drawn, may_hold.drawn, "drawn card")
    _known(player.units, catalog.units, "unit")
    _known(player.resources, MARKET_RESOURCES, "resource")
    _known(player.reserve, catalog.great_people, "great person")
    _known(player.wonders, catalog.wonders, "wonder")
    _known(player.coin_tokens, {SHEET, *player.techs, *player.wonders}, "holder of coins")
    _known([player.research] if player.research else [], catalog.techs, "tech")
    _need(0 <= player.trade <= MAX_TRADE, f"trade {who}")
    _need(0 <= player.culture <= _MOST * 10, f"culture {who}")
    _need(0 <= player.track <= len(catalog.track), f"place on the culture track {who}")
    _need(all(0 < tokens <= _MOST for tokens in player.coin_tokens.values()), f"coins {who}")
    _need(all(0 <= number <= _MOST for number in player.counters.values()), f"counter {who}")
    _need(player.won in (*VICTORIES, ""), f"victory {who}")
    rows = Counter(player.rows)
    _need(len(set(player.techs)) == len(player.techs) == len(player.rows), f"techs {who}")
    _need(
        all(row == 1 or (row <= 5 and rows[row] < rows[row - 1]) for row in rows), f"pyramid {who}"
    )


def _check_cities(state: State, player: Player) -> None:
    board, who = state.board, f"for {player.name}"
    placed = state.phase is not Phase.SETUP or player.seat < state.finished
    _need(player.cities or not placed, f"lack of a capital {who}")
    _need(len(player.cities) <= cities.city_limit(state, player), f"number of cities {who}")
    for index, city in enumerate(player.cities):
        _need(city.capital == (index == 0) and len(city.centres) in (1, 2), f"city {who}")
        _need(board.land.keys() >= {*city.centres, *city.outskirts}, f"city site {who}")
        _need(
            all(0 <= n <= _MOST for n in (city.boost, city.extra_actions, city.sure_actions)),
            f"city bonus {who}",
        )
        _known(city.markers, _places(state.catalog).city, "marker")
        _known(city.paid, _places(state.catalog).paid, "card")
        lying = [board.markers[square] for square in city.outskirts if square in board.markers]
        buildings = [state.catalog.buildings.get(marker) for marker in lying]
        _need(sum(bool(b and b.limited) for b in buildings) <= 1, f"second limited building {who}")
        _need(sum(marker in state.catalog.wonders for marker in lying) <= 1, f"second wonder {who}")
    _need(all(board.markers.get(s) == w for w, s in player.wonders.items()), f"wonder site {who}")
    centres = {city.square for city in player.cities}
    _need(
        all(s in board.land and to in centres for s, to in player.sent.items()), f"gathering {who}"
    )
    _need(min(figures.unbuilt(state, player).values()) >= 0, f"number of figures {who}")


def _check_pieces(state: State) -> None:
    board, catalog, centres = state.board, state.catalog, city_centres(state)
    covered = [s for p in state.players for c in p.cities for s in (*c.centres, *c.outskirts)]
    _need(len(covered) == len(set(covered)), "overlap of cities")
    for square, stack in board.stacks.items():
        counts = 0 <= stack.moved_armies <= stack.armies and 0 <= stack.moved_scouts <= stack.scouts
        where = f"figures at {square_name(square)}"
        _need(counts and stack.size and 0 <= stack.seat < len(state.players), where)
        # A coin for beating a village can end the game before the army takes the token.
        _need(state.result or square not in board.tokens, where)
    for square, marker in board.markers.items():
        _need(marker in catalog.landmarks or city_around(state, square), f"site for {marker}")
    _need(centres.keys().isdisjoint(board.tokens), "token in a city centre")
    for building in catalog.buildings.values():
        _need(markers.supply(state, building) >= 0, f"number of {building.id} markers")


def _check_action(state: State) -> None:
    active, may_hold = state.active, _places(state.catalog)
    _known([item for _, item in state.table], may_hold.table, "card on the table")
    _need(all(0 <= seat < len(state.players) for seat, _ in state.table), "seat at the table")
    for lot in state.deal or ():
        _known(lot.resources, MARKET_RESOURCES, "resource")
        _known(lot.facedown, may_hold.hand, "card")
    if move := state.move:
        stack = state.board.stacks.get(move.square)
        _need(state.phase is Phase.MOVEMENT and 0 <= move.left <= 100, "move")
        _need(stack and stack.seat == active.seat and move.armies + move.scouts > 0, "move")
        _need(stack and 0 <= move.armies <= stack.moved_armies, "moving armies")
        _need(stack and 0 <= move.scouts <= stack.moved_scouts, "moving scouts")
    if second := state.second_item:
        _need(second.city in {city.square for city in active.cities}, "split production")
        catalog, first = state.catalog, second.first
        items = {*figures.FIGURES, *UNIT_TYPES, *catalog.buildings, *catalog.wonders}
        _known(filter(None, (first and first.id, second.chosen)), items, "product")
        _need(not first or first.square in (None, *state.board.land), "site of a split")
        _need(not first or 0 <= first.rushed <= active.trade, "rushing of a split")
    seats = range(len(state.players) if state.phase is Phase.TRADE else 0)
    _need(all(seat in seats for seat in state.recalled), "second go at trading")
    if state.battle:
        _check_battle(state, state.battle)


def _check_battle(state: State, battle: Battle) -> None:
    for side in battle.sides:
        _need(0 <= side.seat < len(state.players), "side in the battle")
        _need(0 <= side.barbarian_rank <= 4 and 0 <= side.armies <= _MOST, "side in the battle")
        _need(all(0 < front <= battle.opened for front in side.fronts), "front")
        _need(not (side.finished and side.hand), "hand of a side that has finished")
        played = [fighter.unit for fighter in side.fronts.values()]
        _known([*side.hand, *side.fallen, *played], state.catalog.units, "unit")
    square, defender = battle.square, battle.defender
    stack = state.board.stacks.get(square)
    held = {
        "village": square in state.board.tokens and defender.barbarian_rank,
        "figures": stack and stack.seat == defender.seat and stack.armies == defender.armies,
        "city": city_centres(state).get(square) == defender.seat,
    }
    _need(held[battle.target] and battle.attacker.seat != defender.seat, "target of the battle")
    _need(battle.attacker.armies or battle.attacker.barbarian_rank, "attack without an army")


def _everything(state: State) -> Iterator[Iterable[str]]:
    market, board = state.market, state.board
    yield from market.decks.values()
    yield from market.discards.values()
    yield from (market.box, market.wonders, Counter(market.resources).elements())
    yield from (board.tiles.values(), board.markers.values(), board.tokens.values())
    yield (item for _, item in state.table)
    for p in state.players:
        yield from (p.resources, p.hand, p.drawn, p.units, p.reserve, p.cards, p.techs)
    for lot in state.deal or ():
        yield from (lot.resources, lot.facedown)
    for side in state.battle.sides if state.battle else ():
        yield from (side.hand, side.fallen, (fighter.unit for fighter in side.fronts.values()))


@cache
def _printed(catalog: Catalog) -> dict[str, int]:
    return {card.id: card.copies for card in catalog.cards.values() if card.deck}


def _check_conservation(state: State) -> None:
    market, catalog = state.market, state.catalog
    _need(market.resources.keys() == {*MARKET_RESOURCES}, "market")
    _need(all(0 <= left <= len(state.players) for left in market.resources.values()), "market")
    _known(market.wonders, catalog.wonders, "wonder")
    _known(market.box, _places(catalog).box, "card in the box")
    _need(all(era in (1, 2, 3) for era in market.wonder_deck), "wonder deck")
    for deck, cards in (*market.decks.items(), *market.discards.items()):
        _known(set(cards), catalog.cards, "card")
        _need(all(catalog[card].deck == deck for card in set(cards)), f"card in the {deck!r} deck")
    found: Counter[str] = Counter()
    for items in _everything(state):
        found.update(items)
    _known(found, {*catalog.cards, *MARKET_RESOURCES}, "card")
    expected = {**_printed(catalog), **dict.fromkeys(MARKET_RESOURCES, len(state.players))}
    for item, copies in expected.items():
        _need(found[item] == copies, f"count of {item}: {found[item]}, where the game has {copies}")
