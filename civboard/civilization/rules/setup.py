"""Setting up: the decks, the map, and each player's capital and figures."""

from collections.abc import Iterable
from typing import Final

from civboard.civilization.content.cards import Civilization
from civboard.civilization.content.catalog import catalog
from civboard.civilization.content.ground import SUGGESTED, WATER
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import GROUND_UNITS, MARKET_RESOURCES
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules import figures, markers, units, yields
from civboard.civilization.rules.ask import all_final, card_option, square_option
from civboard.civilization.rules.cities import site_yield
from civboard.civilization.rules.exploration import lay_tile
from civboard.civilization.rules.production import choose_among
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.state.board import Board, Market
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import square_at, square_name
from civboard.engine.chance import Chance
from civboard.engine.decision import Decision, Flow
from civboard.kit.log import tell
from civboard.kit.piles import plus
from civboard.kit.wording import a

WONDERS_PER_ERA: Final = 4


def open_box(
    names: Iterable[str], expansions: tuple[str, ...], variants: tuple[str, ...], chance: Chance
) -> State:
    """A table with the decks sorted and the neutral tiles laid, before anybody has a sheet."""
    players = [Player(seat, name) for seat, name in enumerate(names)]
    components = catalog(expansions)
    neutral = components.layouts[len(players)].neutral
    board = Board(facedown=tuple(square_at(x, y) for x, y in neutral))
    market = Market(dict.fromkeys(MARKET_RESOURCES, len(players)))
    for card in components.cards.values():
        if card.deck:
            market.decks[card.deck] = plus(
                market.decks.get(card.deck, ()), *[card.id] * card.copies
            )
    if all(components.rules[variant].wonders for variant in variants):
        market.wonder_deck = tuple(era for era in (1, 2, 3) for _ in range(WONDERS_PER_ERA))
    return State(expansions, variants, chance, players, board, market)


def give_sheet(state: State, player: Player, civilization: Civilization) -> None:
    """Give a player a civilization, with its government, its tech and its home tile."""
    player.civilization, player.offered = civilization.id, ()
    player.government = civilization.government
    player.techs, player.rows = (civilization.tech,), (1,)
    if civilization.variant and civilization.variant not in state.variants:
        state.variants = plus(state.variants, civilization.variant)
    x, y, facing = state.catalog.layouts[len(state.players)].homes[player.seat]
    home = next(tile for tile in state.catalog.tiles.values() if tile.home == civilization.id)
    lay_tile(state, home, square_at(x, y), facing)


def deal(state: State) -> Flow[None]:
    """The start of set-up: players choose any offered civilization, and get their units."""
    for player in state.players:
        if player.offered:
            options = [card_option(state, "civilization", offer) for offer in player.offered]
            option = yield Decision(
                player.seat, DecisionKind.CIVILIZATION, "Lead which civilization?", options
            )
            give_sheet(state, player, state.catalog.civilizations[option.value])
    for player in state.players:
        civilization = state.catalog.civilizations[player.civilization]
        text = f"{player.name} leads {civilization.name}."
        tell(state, player, EventKind.CIVILIZATION, text, topic=civilization.id)
        for unit_type in (*GROUND_UNITS, *civilization.extra_units):
            units.gain_unit(state, player, unit_type, units.SET_UP)
        yield from triggers.DEALT.fire(state, player)
    markers.fill_wonder_market(state)


def capital_sites(state: State, player: Player) -> list[int]:
    """The centre squares of the player's home tile."""
    x, y, _ = state.catalog.layouts[len(state.players)].homes[player.seat]
    return [square_at(x + dx, y + dy) for dy in (1, 2) for dx in (1, 2)]


def play(state: State, player: Player) -> Flow[None]:
    land = state.board.land
    sites = [square for square in capital_sites(state, player) if land[square][0] != WATER]
    sites.sort(key=lambda square: SUGGESTED not in land[square])
    options = [square_option(square, site_yield(state, square)) for square in sites]
    if triggers.TRADE_SET.name in powers(state, player).hooks:
        options = all_final(options)
    option = yield Decision(
        player.seat, DecisionKind.CAPITAL, "Where will your capital stand?", options, rest=True
    )
    player.cities.append(City((option.value,), capital=True))
    text = f"{player.name} builds the capital at {option.label}."
    tell(state, player, EventKind.CAPITAL, text, places=(option.value,))
    yield from triggers.SETTLING.fire(state, player)
    yield from triggers.CAPITAL_PLACED.fire(state, player)
    gain_trade(state, player, yields.city_trade(state, player, player.capital), "set-up")
    yield from triggers.TRADE_SET.fire(state, player)
    for figure in figures.FIGURES:
        yield from place_figure(state, player, figure)
    yield from triggers.FIGURES_PLACED.fire(state, player)
    state.unsettled = True
    state.finished += 1


def place_figure(state: State, player: Player, figure: str) -> Flow[None]:
    squares = markers.land_sites(
        state, figures.standing_room(state, player, player.capital.outskirts)
    )
    square = yield from choose_among(state, player, figure, squares)
    figures.put(state, player, square, *figures.ONE[figure])
    text = f"{player.name} places {a(figure)} at {square_name(square)}."
    tell(state, player, EventKind.PLACED, text, places=(square,), topic=figure)
