"""Setting up a game."""

from collections import Counter

import pytest

import civboard
from civboard.civilization.rules import figures, yields
from civboard.civilization.state.squares import parse_square, square_at
from tests.civilization.table import FAME

CIVILIZATIONS = ["america", "china", "germany", "rome", "russia"]
# The north-west square of each home tile with the way that it faces, then the neutral tiles.
LAYOUTS = {
    2: ([(4, 0, "S"), (0, 12, "N")], "0,0 0,4 4,4 0,8 4,8 4,12"),
    3: ([(6, 0, "S"), (12, 12, "W"), (0, 12, "E")], "4,4 8,4 2,8 6,8 10,8 4,12 8,12"),
    4: (
        [(0, 0, "S"), (12, 0, "S"), (12, 12, "N"), (0, 12, "N")],
        "4,0 8,0 0,4 4,4 8,4 12,4 0,8 4,8 8,8 12,8 4,12 8,12",
    ),
    5: (
        [(12, 4, "S"), (24, 6, "W"), (18, 14, "N"), (6, 14, "N"), (0, 6, "E")],
        "12,0 8,2 16,2 4,6 8,6 16,6 20,6 0,10 4,10 8,10 16,10 20,10 24,10 2,14 10,14 14,14 22,14",
    ),
}
# Where the two ends of a tile's top row land, and what those squares are on each home tile.
TOP_ROW = {
    "N": ((0, 0), (3, 0)),
    "E": ((3, 0), (3, 3)),
    "S": ((3, 3), (0, 3)),
    "W": ((0, 3), (0, 0)),
}
CORNERS = [("Mi", "G"), ("D", "Gw"), ("Ws", "W"), ("M", "Fs"), ("W", "M")]


def seated(*civilizations, **options):
    return civboard.new_game([f"P{n}:{c}" for n, c in enumerate(civilizations)], 1, **options)


def state_of(game):
    return game._driver.state


def offered(game):
    return {option.id.removeprefix("square:") for option in game.decision.options}


def set_up(game):
    """Take the first choice on offer until the first turn begins."""
    while state_of(game).phase == "setup":
        game.choose(game.decision.options[0].id)
    return state_of(game)


@pytest.mark.parametrize("players", LAYOUTS)
def test_the_map_and_the_market_suit_the_number_of_players(players):
    homes, neutral = LAYOUTS[players]
    state = state_of(seated(*CIVILIZATIONS[:players], expansions=[FAME] if players == 5 else []))
    board = state.board
    assert set(board.facedown) == {square_at(*map(int, xy.split(","))) for xy in neutral.split()}
    assert len(board.land) == 16 * players
    for (x, y, facing), corners in zip(homes, CORNERS, strict=False):
        assert tuple(board.land[square_at(x + dx, y + dy)] for dx, dy in TOP_ROW[facing]) == corners
    assert state.market.resources == dict.fromkeys(["wheat", "silk", "incense", "iron"], players)


def test_the_box_holds_the_printed_number_of_everything():
    state = state_of(seated("china", "rome"))
    sizes = {deck: len(cards) for deck, cards in state.market.decks.items()}
    assert [sizes[f"event-{level}"] for level in (1, 2, 3)] == [19, 17, 11]
    assert (sizes["tile"], sizes["aircraft"]) == (14, 8)
    dealt = [unit for player in state.players for unit in player.units]
    for kind in ("infantry", "mounted", "artillery"):
        cards = Counter([*state.market.decks[kind], *dealt])
        assert [cards[f"{kind}-{strength}"] for strength in (1, 2, 3)] == [3, 9, 3]
    huts = {"wheat": 5, "silk": 5, "incense": 5, "iron": 2, "spy": 3}
    villages = {"iron": 3, "spy": 3, "uranium": 2, "great-person": 2}
    for deck, counts in (("hut", huts), ("village", villages)):
        assert Counter(state.market.decks[deck]) == {f"{deck}-{k}": n for k, n in counts.items()}
    assert list(Counter(state.market.decks["great-person"]).values()) == [3] * 6


def test_the_capital_goes_on_a_centre_square_and_the_suggested_one_comes_first():
    game = seated("china", "rome")
    assert offered(game) == {"f2", "g2", "f3", "g3"}
    assert game.decision.options[0].id == "square:g3"


def test_the_first_figures_go_on_land_in_the_outskirts_together_or_apart():
    game = seated("rome", "china")
    game.choose("square:f2")
    land = {"f1", "g1", "g2", "e3", "f3", "g3"}
    assert offered(game) == land
    game.choose("square:f1")
    assert offered(game) == land
    game.choose("square:f1")
    stack = state_of(game).board.stacks[parse_square("f1")]
    assert (stack.armies, stack.scouts) == (1, 1)


def test_a_player_starts_with_three_units_two_figures_and_one_tech():
    state = set_up(seated("china", "rome"))
    player = state.players[0]
    assert [unit.split("-")[0] for unit in player.units] == ["artillery", "infantry", "mounted"]
    assert figures.unbuilt(state, player) == {"army": 5, "scout": 1}
    assert (player.techs, player.government) == (("writing",), "despotism-government")
    assert (player.culture, player.track, player.hand, player.resources) == (0, 0, (), ())


def test_a_starting_tech_lies_in_the_bottom_row_whatever_its_level():
    state = set_up(seated("russia", "egypt"))
    assert [(p.techs, p.rows) for p in state.players] == [
        (("communism",), (1,)),
        (("construction",), (1,)),
    ]


def test_the_trade_dial_starts_at_the_capitals_trade_and_is_collected_again_in_turn_one():
    game = seated("china", "rome")
    state = set_up(game)
    assert "P0 gains 3 trade (set-up), now 3." in game.log()
    while state.phase != "city-management":
        game.choose("done")
    assert (game.turn, [player.trade for player in state.players]) == (1, [6, 6])


def test_a_coin_beside_the_capital_counts_from_the_start():
    game = seated("china", "germany")
    while game.decision.seat == 0:
        game.choose(game.decision.options[0].id)
    game.choose("square:b15")
    state = set_up(game)
    assert [yields.coins(state, player) for player in state.players] == [0, 1]


def test_the_four_ancient_wonders_start_in_the_market_above_the_medieval_and_modern_ones():
    market = set_up(seated("china", "rome")).market
    assert set(market.wonders) == {"stonehenge", "colossus", "hanging-gardens", "oracle"}
    assert market.wonder_deck == (2, 2, 2, 2, 3, 3, 3, 3)


def test_a_medieval_wonder_takes_the_place_of_the_one_that_egypt_gets():
    state = set_up(seated("china", "egypt"))
    eras = state.catalog.wonders
    assert [eras[wonder].era for wonder in state.players[1].wonders] == [1]
    assert sorted(eras[wonder].era for wonder in state.market.wonders) == [1, 1, 1, 2]


def test_drawn_civilizations_differ_from_each_other_and_from_a_named_one():
    for seed in range(8):
        state = state_of(civboard.new_game(["Ann", "Bo:rome", "Cy", "Di"], seed))
        assert len({player.civilization for player in state.players}) == 4
        assert state.players[1].civilization == "rome"


@pytest.mark.parametrize("players", [1, 5])
def test_the_base_game_takes_two_to_four(players):
    with pytest.raises(civboard.SetupError, match="2 to 4"):
        seated(*CIVILIZATIONS[:players])
