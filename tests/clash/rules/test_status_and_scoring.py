"""The six steps of the status phase, the end of the game, and who wins."""

import pytest

from civboard.clash.content.terms import Row
from civboard.clash.state.player import Award
from tests.clash.cards.scenes import ann, army, attack, front
from tests.clash.rules.scenes import cities, go
from tests.clash.table import Table

card = pytest.mark.card


def test_every_player_takes_each_step_before_the_next_begins():
    same = {"advances": ["voting", "draft"], "mood": 1, "culture": 1, "hand": ["goal-conqueror"]}
    table, asked = Table().player("Ann", **same).player("Bo", **same).status_phase(), []
    while table.state.phase == "status":
        asked.append((table.decision.kind, table.deciding))
        table.choose("pass") if table.offers("pass") else table.default()
    steps = [step for step in asked if step[0] != "claim"]
    kinds = ("advance", "raze", "government")
    assert steps == [*((k, name) for k in kinds for name in ("Ann", "Bo")), ("first-player", "Ann")]
    assert asked[-len(steps) :] == steps
    assert (table.state.age, table.state.round) == (2, 1)


def test_the_free_advance_is_compulsory_and_takes_a_cube_and_gives_its_token():
    table = ann().status_phase()
    assert not table.offers("pass")
    assert not table.offers("advance:navigation")
    table.choose("advance:myths")
    assert (table.goods(), table.ann.tracker) == ({"mood": 1}, 2)


def test_the_free_advance_can_start_a_battle_whose_units_move_freely_next_turn():
    table = ann(tracker=1, units={"d2": army(2)}, food=1).barbarians(units={"d3": army(1)})
    table.top("event", "famine").dice(1, 5, 5).status_phase().choose("advance:tactics")
    assert (table.deciding, table.units("d3"), table.ann.goods["gold"]) == ("Bo", [], 1)
    assert go(table.pass_until(), "d2", "to:d3").units("d3") == ["infantry"] * 2


def test_everyone_draws_an_action_card_and_an_objective_card():
    table = ann().status_phase().pass_until("raze")
    for player in table.state.players:
        assert [len(player.hand[deck]) for deck in ("action", "objective")] == [1, 1]


def test_one_size_1_city_may_be_razed_for_1_gold_and_its_units_stay():
    table = ann(cities={"d2": "temple", "d4": "", "a2": ""}, units={"d4": "settler"})
    table.status_phase().pass_until("raze")
    assert table.offered == ["pass", "city:d4", "city:a2"]
    table.choose("city:d4")
    assert (table.city("d4"), table.units("d4"), table.ann.goods["gold"]) == (None, ["settler"], 1)
    assert table.deciding == "Bo"


def government(*advances, **goods):
    table = ann(advances=["economic-liberty", *advances], **{"mood": 1, "culture": 1, **goods})
    return table.status_phase().choose("advance:engineering", "advance:engineering", "pass", "pass")


def test_voting_and_economic_liberty_become_nationalism_and_any_one_other():
    table = government("draft")
    assert table.offered == ["pass", "government:category-autocracy"]
    table.choose("government:category-autocracy")
    assert len(table.offered) == 3
    table.choose("advance:forced-labor")
    held = {"voting", "economic-liberty", "nationalism", "forced-labor"} & set(table.ann.advances)
    assert (held, table.goods(), table.ann.tracker) == ({"nationalism", "forced-labor"}, {}, 2)


@pytest.mark.parametrize(("advances", "goods"), [([], {}), (["draft"], {"culture": 0})])
def test_a_change_of_government_needs_its_prerequisite_and_both_tokens(advances, goods):
    assert government(*advances, **goods).decision.kind == "first-player"


def test_dogmas_cap_starts_with_the_change_of_government():
    table = government("state-religion", ideas=5).choose("government:category-theocracy").default()
    assert table.ann.goods["ideas"] == 2


@pytest.mark.parametrize(
    ("tokens", "first", "chooser"),
    [((1, 3, 2), 0, "Bo"), ((2, 2, 2), 1, "Bo"), ((2, 1, 2), 1, "Cy"), ((0, 2, 2), 0, "Bo")],
)
def test_the_most_tokens_name_the_first_player(tokens, first, chooser):
    table = Table().edit(lambda state: setattr(state, "first", first))
    for name, held in zip(("Ann", "Bo", "Cy"), tokens, strict=True):
        table.player(name, mood=held // 2, culture=held - held // 2)
    table.status_phase().choose(*["advance:engineering"] * 3).pass_until("first-player")
    assert (table.deciding, len(table.offered)) == (chooser, 3)
    assert table.decision.prompt.startswith("Nobody has more tokens than you. Who goes first")
    assert table.choose("player:2").deciding == "Cy"


def test_the_game_ends_after_the_objectives_of_age_6():
    table = Table(turn=18, land={"d3": "S"})
    table.player("Ann", hand=["goal-great-navy"], units={"d3": "ship " * 4}).status_phase()
    table.choose("claim:great-navy")
    assert (table.game.result.winners, table.game.result.scores) == ((0,), (1 + 1 + 2, 1 + 1))
    assert Table(turn=15).status_phase().game.result is None


def test_a_player_with_no_city_plays_on_until_the_status_phase_ends_the_game():
    table = Table(turn=3).player("Ann", cities=[], units={"d2": "settler"})
    assert table.choose("end-turn", "end-turn").game.result.scores == (1, 2)
    table = Table(turn=3).player("Ann", cities=[], units={"d2": "settler"})
    assert table.choose("found", "end-turn", "end-turn").game.result is None


@card("settlement")
def test_a_piece_scores_1_for_its_colour_and_an_advance_a_half():
    table = ann(cities={"d2": "temple academy@1", "a2": ""}, advances=["arts"])
    table.barbarians({"d5": "fortress@0"})
    assert (table.score(), table.score("Bo")) == (4 + 1.5, 2 + 1)


def test_one_city_of_three_colours_with_a_captured_wonder():
    table = Table().player("Ann", cities={"e3": "temple@1 academy@2 great-wall@1"})
    table.player("Bo").player("Cy")
    assert [table.score(name) - 1 for name in ("Ann", "Bo", "Cy")] == [1 + 2, 1 + 1 + 2, 1 + 1]
    assert (table.ann.wonders, table.bo.wonders) == (("great-wall",), ())


def test_a_wonder_is_worth_4_to_a_builder_who_takes_it_back_and_2_while_barbarians_hold_it():
    table = front(army(1), "", city="great-wall@0")
    assert (table.score(), table.score("Bo")) == (2.5 + 2, 3.5 + 2)
    assert (attack(table).score(), table.score("Bo")) == (3.5 + 4, 2.5)
    table = ann().barbarians({"d5": "great-wall@0"})
    assert (table.score(), table.ann.wonders) == (2 + 2, ())


def winners(hers, his, awards=()):
    def award(state):
        for seat, row in enumerate(awards):
            state.players[seat].awards = (Award(row, "volcano", 4),)

    table = Table(turn=18).player("Ann", **hers).player("Bo", **his).edit(award).status_phase()
    assert len(set(table.game.result.scores)) == 1
    return table.game.result.winners


def test_a_tie_goes_to_the_most_settlements_and_buildings():
    assert winners({"advances": ["arts", "math"]}, {"cities": {"d7": "temple"}}) == (1,)


ROWS = (Row.PIECES, Row.ADVANCES, Row.OBJECTIVES, Row.WONDERS, Row.EVENTS, Row.LEADERS)


@pytest.mark.parametrize("index", range(5))
def test_then_it_goes_down_the_list_of_sources(index):
    assert winners({}, {}, (ROWS[index + 1], ROWS[index])) == (1,)


def test_players_who_tie_in_everything_share_the_win():
    assert winners({}, {}) == (0, 1)


@card("great-pyramid")
def test_the_great_pyramid_is_worth_5_to_its_builder_and_wins_a_tie():
    hers = {"cities": cities(6, d2="")}
    assert winners(hers, {"cities": {"d7": "great-pyramid"}}) == (1,)
    assert winners({"cities": cities(6, d2="great-pyramid@1")}, {}) == (1,)
