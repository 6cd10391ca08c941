"""Laying the table, the order of play, and the variants that change either."""

import pytest

import civboard
from civboard.clash.state.spaces import space_id
from tests.clash.cards.scenes import FULL, ann
from tests.clash.rules.scenes import buy, cities, collect, next_turn, recruit
from tests.clash.table import EXPANSION, Table, sp

card = pytest.mark.card
HOMES = {
    2: {"d2 e1 c1 d1": "PMFB", "d7 c7 e7 d8": "PMFB"},
    3: {"e3 f2 d2 e2": "PMFB", "g7 g8 h6 h7": "PMFB", "b6 a6 b7 a7": "PMFB"},
    4: {"c2 d1 b1 c1": "PMFB", "i2 j1 h1 i1": "PFMB", "i8 h8 j8 i9": "PMFB", "c8 b8 d8 c9": "PFMB"},
}


def dealt(*players, **choices):
    return civboard.new_game(players, game="clash", **{"seed": 1, **choices}).view(0).state


@card("home-a", "home-b")
@pytest.mark.parametrize(("players", "facedown"), [(2, 8), (3, 12), (4, 14)])
def test_the_homes_lie_faceup_with_a_happy_city_and_a_settler_on_the_plains(players, facedown):
    state = dealt(*["Ann", "Bo", "Cy", "Di"][:players])
    assert state.terrain.count("?") == 4 * facedown
    for seat, (home, tile) in enumerate(HOMES[players].items()):
        assert "".join(state.terrain[sp(space)] for space in home.split()) == tile
        (city,), (unit,) = state.cities_of(seat), state.units_of(seat)
        assert (space_id(city.space), city.size, city.mood.word) == (home[:2], 1, "Happy")
        assert (unit.kind, unit.space) == ("settler", city.space)


def test_everyone_starts_with_2_food_two_advances_three_cubes_and_two_cards():
    state = dealt("Ann", "Bo", "Cy")
    for player in state.players:
        assert {good: n for good, n in player.goods.items() if n} == {"food": 2}
        assert (player.advances, player.tracker) == (("farming", "mining"), 3)
        assert [len(player.hand[deck]) for deck in ("action", "objective", "wonder")] == [1, 1, 0]
        assert (player.civilization, player.leaders) == ("", ())
    assert (state.age, state.round, state.actions) == (1, 1, 3)


@card("civilizations")
@pytest.mark.parametrize(("expansions", "events", "goals"), [((), 38, 32), (EXPANSION, 58, 38)])
def test_the_expansions_cards_are_shuffled_in_only_with_it(expansions, events, goals):
    sizes = {k: len(d.cards) for k, d in dealt("Ann", "Bo", expansions=expansions).decks.items()}
    assert sizes == {"action": 42 - 2, "objective": goals - 2, "wonder": 8, "event": events}


def test_civilizations_are_dealt_at_random_each_with_its_three_leaders():
    seen = set()
    for seed in range(4):
        players = dealt("Ann", "Bo", "Cy", "Di", expansions=EXPANSION, seed=seed).players
        assert len({player.civilization for player in players}) == 4
        for player in players:
            own = [FULL.leaders[leader].civilization for leader in player.leaders]
            assert (own, player.leader) == ([player.civilization] * 3, "")
        seen.add(players[0].civilization)
    assert len(seen) > 1


OWN_HOMES = {"vikings": "PMFS", "egypt": "PMBB", "carthage": "PMFS", "phoenicia": "PMFS"}


@pytest.mark.parametrize(
    ("name", "tile"),
    [
        pytest.param(name, tile, marks=card(f"home-{name}"))
        for name, tile in {**OWN_HOMES, "maya": "PMFM"}.items()
    ],
)
def test_a_civilizations_own_home_replaces_either_side(name, tile):
    state = dealt("Ann:rome", f"Bo:{name}", "Cy:china", "Di:india", expansions=EXPANSION)
    assert "".join(state.terrain[sp(space)] for space in ("i2", "j1", "h1", "i1")) == tile


def test_a_turn_has_three_actions_which_may_repeat():
    table = ann(food=2, ideas=6)
    buy(buy(table, "arts"), "math")
    assert table.state.actions == 1
    assert collect(table).offered == ["trade", "end-turn"]
    assert table.refusal("Advance") == "no actions are left"


def test_unused_actions_do_not_carry_over():
    assert next_turn(ann()).state.actions == 3


def test_a_round_is_one_turn_each_clockwise_and_an_age_is_three_rounds():
    table, order = Table().player("Ann", food=1).player("Bo").player("Cy"), []
    while table.decision.kind == "turn":
        order.append((table.state.round, table.deciding))
        table.choose("end-turn")
    assert order == [(number, name) for number in (1, 2, 3) for name in ("Ann", "Bo", "Cy")]
    assert (table.state.phase, table.state.age) == ("status", 1)


def test_a_free_action_after_the_last_action_can_bring_another():
    table = ann(advances=["absolute-power"], mood=2, cities=cities(3, d2=""))
    for city in ("d2", "a2", "g2"):
        collect(table, city=city)
    assert (table.deciding, table.state.actions) == ("Ann", 0)
    assert table.choose("use:absolute-power").offers("collect")


def last_turn(turn, variant, **holdings):
    """Bo is about to end this round."""
    return Table(turn=turn, variants=[variant]).player("Ann", **holdings).choose("end-turn")


@card("shorter-game")
def test_a_shorter_game_has_2_settlers_and_ends_after_four_ages():
    assert len(dealt("Ann", "Bo", variants=["shorter-game"]).units_of(1)) == 2
    assert last_turn(9, "shorter-game").choose("end-turn").game.result is None
    assert last_turn(12, "shorter-game").choose("end-turn").game.result


@card("shorter-game")
def test_a_shorter_game_gives_two_free_advances_and_the_second_cube_is_from_the_supply():
    table, order = Table(variants=["shorter-game"]).status_phase(), []
    while table.decision.kind == "advance":
        order.append(table.deciding)
        table.default()
    assert order == ["Ann", "Bo", "Ann", "Bo"]
    assert (len(table.ann.advances), table.ann.tracker) == (4, 2)


@card("variable-end-roll")
@pytest.mark.parametrize(("turn", "least"), [(17, 6), (18, 5), (19, 4), (20, 3), (21, 2)])
def test_a_roll_before_each_of_the_last_five_rounds_may_end_the_game(turn, least):
    for die, ends in ((least, True), (least - 1, False)):
        table = Table(turn=turn, variants=["variable-end-roll"])
        assert bool(table.dice(die).turn_begins().game.result) is ends


@card("variable-end-roll")
def test_the_roll_spares_earlier_rounds_and_its_end_has_a_step_of_objectives():
    early = Table(turn=16, variants=["variable-end-roll"]).turn_begins()
    assert not any(event.kind == "end-roll" for event in early.driver.events())
    table = Table(turn=17, variants=["variable-end-roll"])
    table.player("Ann", hand=["goal-great-navy"], units={"d3": "ship " * 4})
    table.edit(lambda s: setattr(s, "terrain", f"{s.terrain[:32]}S{s.terrain[33:]}"))
    assert table.dice(6).turn_begins().choose("claim:great-navy").pass_until().game.result
    assert len(table.ann.advances) == 2


@pytest.mark.parametrize("variant", ["variable-end-roll", "variable-end-wonder"])
def test_a_variable_game_ends_after_age_7_at_the_latest(variant):
    assert last_turn(18, variant).choose("end-turn").decision.kind == "advance"
    assert last_turn(21, variant).choose("end-turn").game.result


def mausoleum(table, **more):
    advances, goods = ["engineering", "priesthood", "storage"], dict.fromkeys(("wood", "ore"), 4)
    towns = cities(2, d2="happy")
    return table.player("Ann", advances=advances, cities=towns, food=4, culture=5, **goods, **more)


@card("variable-end-wonder")
@pytest.mark.parametrize(("turn", "ends"), [(16, False), (17, True), (20, True)])
def test_a_wonder_in_the_last_five_rounds_ends_the_game_after_that_round(turn, ends):
    table = mausoleum(Table(turn=turn, variants=["variable-end-wonder"]), hand=["great-mausoleum"])
    table.choose("wonder", "build:great-mausoleum", "end-turn")
    assert table.deciding == "Bo"
    assert bool(table.choose("end-turn").game.result) is ends


@card("open-wonders")
def test_an_open_wonder_is_drawn_onto_the_table_for_anyone_to_build():
    table = mausoleum(Table(variants=["open-wonders"]).top("wonder", "great-mausoleum"))
    table.player("Bo", food=2)
    assert not table.offers("wonder")
    buy(table.choose("end-turn"), "engineering")
    assert (table.bo.hand["wonder"], table.state.decks["wonder"].faceup) == (
        (),
        ("great-mausoleum",),
    )
    table.choose("end-turn", "wonder")
    assert (table.ann.wonders, table.state.decks["wonder"].faceup) == (("great-mausoleum",), ())


@card("no-events")
def test_with_no_events_only_the_icon_is_resolved():
    table = Table(variants=["no-events"]).player("Ann").event("migration")
    assert (table.goods(), table.city("d2").mood.word, table.units("d7")) == (
        {"gold": 2},
        "Happy",
        [],
    )
    assert (table.state.decks["event"].discards, table.ann.tracker) == (("migration",), 3)


@card("optional-events")
@pytest.mark.parametrize(("answer", "mood"), [("yes", "Neutral"), ("no", "Happy")])
def test_an_optional_event_is_chosen_before_the_card_is_seen(answer, mood):
    table = Table(variants=["optional-events"]).player("Ann").event("migration")
    assert "Migration" not in " ".join(table.log(0))
    table.choose(answer)
    assert (table.goods(), table.city("d2").mood.word) == ({"gold": 2}, mood)


def test_an_optional_event_is_chosen_again_for_the_card_after_a_cancelled_one():
    table = Table(variants=["optional-events"]).player("Ann", "aztecs", advances=["rituals"])
    table.edit(lambda state: setattr(state.players[0], "captives", ((9, "infantry"),)))
    table.event("migration").choose("no")
    assert table.choose(table.offered[-1]).decision.topic == "optional-events"


@card("random-leaders")
def test_a_random_leader_is_drawn_from_those_that_are_left():
    drawn = set()
    for seed in range(8):
        table = Table(variants=["random-leaders"], seed=seed)
        table = recruit(table.player("Ann", "rome", mood=1, culture=1), "leader")
        assert (table.decision.kind, len(table.ann.leaders)) == ("turn", 2)
        drawn.add(table.ann.leader)
    assert {"augustus", "caesar", "sulla"} >= drawn > {min(drawn)}


@card("alternate-history")
def test_alternate_history_deals_three_leaders_each_from_all_45():
    state = dealt("Ann:rome", "Bo:maya", expansions=EXPANSION, variants=["alternate-history"])
    hers, his = (set(player.leaders) for player in state.players)
    assert (len(hers), len(his), hers & his) == (3, 3, set())
    assert {FULL.leaders[leader].civilization for leader in hers | his} - {"rome", "maya"}
