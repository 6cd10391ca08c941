import pytest

from civboard.clash.game import GAME
from tests.clash.cards.scenes import ann, army, front, moods, rolls
from tests.every_game.checks import Referee

card = pytest.mark.card


@card("leadership")
def test_leadership_gives_an_action_even_after_the_last_one():
    table = ann(hand=["leadership"], culture=1).edit(lambda state: setattr(state, "actions", 0))
    assert (table.choose("play:leadership").state.actions, table.goods()) == (1, {})


@card("assassination")
def test_assassination_takes_one_action_from_one_turn_and_does_not_stack():
    table = ann(hand=["assassination"] * 2, culture=2).choose("play:assassination")
    assert table.refusal("Assassination") == "everyone is under it already"
    assert table.choose("end-turn").state.actions == 2
    assert table.choose("end-turn").offers("play:assassination")
    assert table.choose("end-turn").state.actions == 3


def may_attack(table, start, end):
    trial = table.choose("move").move(start).offers(f"attack:{end}")
    while table.decision.kind != "turn":
        table.driver.undo()
    return trial


@card("negotiations")
def test_negotiations_hold_for_this_turn_and_the_partners_next():
    table = front(army(1), army(1), ann={"hand": ["negotiations"], "culture": 1})
    table.barbarians(units={"c4": army(1)}).choose("play:negotiations")
    assert (may_attack(table, "d4", "d5"), may_attack(table, "d4", "c4")) == (False, True)
    assert not may_attack(table.choose("end-turn"), "d5", "d4")
    assert may_attack(table.choose("end-turn"), "d4", "d5")
    assert may_attack(table.choose("end-turn"), "d5", "d4")


@card("negotiations")
def test_negotiations_cover_empty_cities_and_recruited_ships():
    hers = {"hand": ["negotiations"], "culture": 1, "wood": 2, "cities": {"d2": "port:d1"}}
    table = front(army(1), "", city="", ann=hers, bo={"units": {"d1": "ship"}}, land={"d1": "S"})
    assert table.offers("recruit")
    table.choose("play:negotiations")
    assert (may_attack(table, "d4", "d5"), table.offers("recruit")) == (False, False)


@card("negotiations")
def test_negotiations_come_before_anything_else_in_the_turn():
    table = ann(hand=["negotiations"], culture=1).choose("collect").default()
    assert table.refusal("Negotiations") == "only at the start of your turn"


def spying():
    table = ann(hand=["spies", "militia", "goal-food"], culture=1)
    table.player("Bo", hand=["great-artist", "goal-wood", "great-wall"]).player("Cy")
    return table.choose("play:spies")


@card("spies")
def test_spies_swap_cards_of_one_kind_and_great_people_are_action_cards():
    table = spying()
    assert table.offered == [
        "swap:militia-high-morale:great-artist",
        "swap:food-standing-army:wood-fortified",
        "pass",
    ]
    table.default()
    assert table.ann.hand["action"] == ("great-artist",)
    assert table.bo.hand["action"] == ("militia-high-morale",)
    assert (table.goods(), table.state.actions, table.state.looking) == ({}, 2, None)


@card("spies")
def test_only_the_spy_sees_the_hand_and_cannot_undo_that():
    table = spying()
    assert ["Great Wall" in " ".join(table.log(seat)) for seat in (0, 2)] == [True, False]
    assert [table.driver.view(seat).state.players[1].hand["wonder"] for seat in (0, 2)] == [
        ("great-wall",),
        ("?",),
    ]
    assert table.driver.undo_refusal
    assert "Great Artist" not in " ".join(table.default().log(2))


def new_goals():
    table = ann(hand=["new-goals", "goal-food"], culture=1)
    return table.top("objective", "goal-wood", "goal-ore").choose("play:new-goals")


@card("new-goals")
@pytest.mark.parametrize(
    ("answer", "kept"),
    [("swap:food-standing-army:wood-fortified", "wood-fortified"), ("pass", "food-standing-army")],
)
def test_new_goals_swaps_one_of_the_top_two_and_shuffles_the_rest_in(answer, kept):
    table = new_goals()
    assert len(table.offered) == 3
    deck = table.choose(answer).state.decks["objective"]
    assert (table.ann.hand["objective"], len(deck.cards), deck.top) == ((kept,), 31, ())
    assert (table.goods(), table.state.actions) == ({}, 2)
    assert "Fortified" not in " ".join(table.log(1))


@card("spies", "new-goals")
@pytest.mark.parametrize("scene", [spying, new_goals])
def test_a_swap_survives_a_save_and_a_redeal_for_every_seat(scene):
    table = scene()
    referee = Referee(GAME, table.driver, 1)
    referee.check_snapshot()
    for player in table.state.players:
        referee.check_redeal(player.seat)
    assert referee.met["secret dealt anew"]


@card("mercenaries")
def test_mercenaries_cost_1_an_army_and_each_city_left_gets_a_unit():
    table = ann(hand=["mercenaries"], wood=1, culture=1, ideas=3, mood=3)
    table.barbarians(["d4"], {"d4": army(2), "b2": army(1), "f2": army(1), "d6": army(1)})
    table.choose("play:mercenaries")
    assert not table.allows("army:d6")
    assert not table.allows("army:d4", "army:b2", "army:f2")
    table.pick("army:d4", "army:b2").choose("step:d4:d5", "step:b2:a2")
    assert [len(table.units(space)) for space in ("d4", "d5", "b2", "a2")] == [1, 2, 0, 1]
    assert (table.goods(), table.state.actions) == ({"ideas": 3, "mood": 3}, 2)


@card("mercenaries")
def test_mercenaries_fight_to_the_end_and_their_employer_gains_nothing():
    table = ann(hand=["mercenaries"], ore=1, units={"d3": army(1)})
    table.player("Bo", cities=["d7", "d5"], units={"d5": army(1)})
    table.barbarians(units={"d4": army(1), "c4": army(4)}).dice("1 1 6 1")
    table.choose("play:mercenaries").pick("army:d4")
    assert not table.offers("step:d4:c4")
    table.choose("step:d4:d5")
    assert (len(rolls(table)), table.city("d5").owner, table.goods()) == (4, 9, {})


@card("mercenaries")
def test_mercenaries_may_be_sent_against_their_employer_but_not_by_default():
    table = ann(hand=["mercenaries"], ore=1, units={"d3": army(1)})
    table.barbarians(units={"d4": army(1)}).dice("1 6").choose("play:mercenaries")
    assert (table.offered[-1], table.decision.options[-1].unwise) == ("step:d4:d3", True)
    assert (table.choose("step:d4:d3").units("d3", 0), table.goods()) == (["infantry"], {"gold": 1})


@card("mercenaries")
def test_sulla_can_hold_mercenaries_still():
    table = ann(hand=["mercenaries"], ore=1).barbarians(units={"d4": army(1)})
    table.player("Bo", "rome", leader="sulla", cities=["d5"], units={"d5": "leader"})
    assert table.choose("play:mercenaries").deciding == "Bo"
    assert (table.default().pass_until().units("d4"), table.goods()) == (["infantry"], {})


def awed(die, city="", garrison=2, **holdings):
    table = ann(hand=["cultural-awe"] * 2, **holdings).dice(die)
    table.barbarians({"d3": city, "c2": "temple@1"}, {"d3": army(garrison)})
    return table.choose("influence", "play:cultural-awe")


@card("cultural-awe")
def test_cultural_awe_wins_over_a_barbarian_city_as_the_turns_one_success():
    table = awed(5, "angry")
    assert table.offered == ["unit:infantry", "unit:settler", "pass"]
    table.choose("unit:settler")
    assert (table.city("d3").owner, moods(table, "d3"), table.units("d3")) == (
        0,
        "angry",
        ["settler"],
    )
    assert (table.goods(), table.state.actions, table.offers("influence")) == ({}, 2, False)


@card("cultural-awe")
def test_an_empty_city_that_is_awed_gets_no_unit():
    table = awed(6, garrison=0)
    assert (table.city("d3").owner, table.decision.kind) == (0, "turn")


@card("cultural-awe")
def test_cultural_awe_is_spent_on_a_failure():
    table = awed(4)
    assert (table.city("d3").owner, len(table.ann.hand["action"])) == (9, 1)


@card("cultural-awe")
def test_a_cancelled_cultural_awe_costs_no_action():
    table = ann(hand=["cultural-awe"]).barbarians(["d3"])
    table.player("Bo", "japan", advances=["tactics"], hand=["spies"], cities=["d4"])
    table.choose("influence", "play:cultural-awe")
    table.choose(table.offered[-1]).pass_until()
    assert (table.city("d3").owner, table.ann.hand["action"], table.state.actions) == (9, (), 3)


@card("cultural-awe")
def test_cultural_awe_needs_a_spare_settlement():
    table = ann(hand=["cultural-awe"], cities=["d2", "a2", "a4", "a6", "g2", "g4", "g6"])
    assert not table.barbarians(["d3"]).offers("influence")
