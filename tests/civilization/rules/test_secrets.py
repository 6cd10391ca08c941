"""What views, logs and prompts give away.

Most tests play two games that differ in one secret, and compare all that a rival could notice.
"""

import pytest

from tests.civilization.scenes import making
from tests.civilization.table import Table

ANN, BO = range(2)


def noticed(table, seat):
    """The seat's view and log, and as much of the open question as it may see."""
    decision, game = table.decision, table.game
    asked = [decision.seat, decision.kind, decision.secrecy]
    if (mine := decision.seat == seat) or decision.secrecy.value != "private":
        shown = [option for option in decision.options if mine or not option.secret]
        asked += [decision.prompt, shown, [r for r in decision.refused if mine or not r.secret]]
        asked += [decision.preview(option) for option in shown]
    return game.view(seat).to_dict(), game.log(seat), asked, game.can_undo


def assert_secret(one, other, *, known_to=()):
    for seat in (*range(len(one.state.players)), None):
        alike = noticed(one, seat) == noticed(other, seat)
        assert alike == (seat not in known_to), f"seat {seat}"


def two_draws(scene, drawn):
    """The scene from two seeds that draw differently."""
    one = scene(1)
    return one, next(other for other in map(scene, range(2, 20)) if drawn(other) != drawn(one))


def three(phase, ann=None, bo=None, **options):
    table = Table(phase, **options)
    return table.player("Ann", **ann or {}).player("Bo", **bo or {}).player("Cy")


def test_only_its_owner_sees_a_drawn_event():
    def scene(seed):
        return three("city-management", {"culture": 3}, seed=seed).choose("advance")

    assert_secret(*two_draws(scene, lambda table: table.ann.hand), known_to=[ANN])


def test_only_its_owner_sees_the_strength_of_a_new_unit():
    def scene(seed):
        return three("city-management", land=making(5), seed=seed).choose(
            "city:b2", "build:mounted"
        )

    assert_secret(*two_draws(scene, lambda table: table.ann.units), known_to=[ANN])
    assert scene(1).game.view(BO).state.players[ANN].units == ("mounted",)


def test_nobody_sees_a_hut_on_the_map_and_only_its_finder_afterwards():
    def scene(hut):
        return three("movement", {"armies": ["h8"]}).token("i8", hut).choose("move:h8")

    one, other = scene("hut-spy"), scene("hut-silk")
    assert_secret(one, other)
    assert_secret(one.choose("square:i8"), other.choose("square:i8"), known_to=[ANN])


def test_nobody_sees_what_a_village_or_a_facedown_tile_holds():
    def scene(village, seed):
        table = three("movement", {"armies": ["h8"]}, facedown=["i5"], seed=seed)
        return table.token("h9", village).choose("move:h8")

    assert_secret(scene("village-spy", 1), scene("village-uranium", 2))


@pytest.mark.parametrize("choice", ["research:writing", "pass"])
def test_a_research_choice_is_secret_until_all_have_chosen(choice):
    def scene(option):
        return three("research", {"trade": 9}, {"trade": 9}).choose(option)

    assert_secret(scene("research:pottery"), scene(choice), known_to=[ANN])


def test_an_attacker_learns_nothing_of_the_defenders_units_before_they_are_played():
    def scene(*units):
        ann = {"armies": ["h8"], "units": ["mounted-2"] * 2}
        return three("movement", ann, {"armies": ["i8"], "units": units}, pause=False)

    one, other = scene("infantry-1", "infantry-1"), scene("infantry-2", "infantry-3")
    for choice in ("move:h8", "square:i8"):
        assert_secret(one.choose(choice), other.choose(choice), known_to=[BO])


def test_which_types_were_drawn_into_a_battle_hand_is_secret():
    def scene(seed):
        bo = {"armies": ["i8"], "units": ["infantry-2"] * 3 + ["mounted-2"] * 3}
        return three("movement", {"armies": ["h8"]}, bo, seed=seed).march("h8", "i8")

    by_hand = {table.state.battle.defender.hand: table for table in map(scene, range(6))}
    assert_secret(*list(by_hand.values())[:2], known_to=[BO])


def test_only_their_leader_sees_the_barbarians():
    def scene(seed):
        table = three("movement", {"armies": ["h8"]}, seed=seed).token("i8", "village-spy")
        return table.march("h8", "i8")

    assert_secret(*two_draws(scene, lambda table: table.state.battle.defender.hand), known_to=[BO])


def test_a_stolen_token_is_seen_by_the_winner_and_the_loser_alone():
    def scene(hut):
        table = three("movement", {"armies": ["h8"]}, {"scouts": ["i8"], "hand": [hut]})
        return table.march("h8", "i8")

    one, other = scene("hut-spy"), scene("hut-silk")
    assert_secret(one, other, known_to=[BO])
    assert_secret(one.choose("take:hut"), other.choose("take:hut"), known_to=[ANN, BO])


def drafting(card):
    return three("trade", {"hand": [card], "trade": 1}).choose("deal", "player:1", f"give:{card}")


def test_a_card_in_a_draft_is_hidden_until_the_deal_is_proposed():
    assert_secret(drafting("drought"), drafting("sabotage"), known_to=[ANN])


def test_a_card_in_a_deal_is_seen_by_its_two_sides_alone():
    one, other = drafting("drought"), drafting("sabotage")
    for choice in ("propose", "accept"):
        assert_secret(one.choose(choice), other.choose(choice), known_to=[ANN, BO])


@pytest.mark.parametrize(
    ("useful", "useless", "techs"),
    [
        ("drought", "a-gift-from-afar", []),
        ("we-love-the-despot-day", "a-gift-from-afar", []),
        ("defection", "a-gift-from-afar", []),
        ("hut-silk", "hut-iron", ["horseback-riding"]),
        ("hut-incense", "hut-iron", ["currency"]),
        ("hut-spy", "hut-iron", ["writing", "communism"]),
    ],
)
def test_no_prompt_is_skipped_or_shown_because_of_a_facedown_card(useful, useless, techs):
    def scene(card):
        bo = {"hand": [card], "techs": techs, "government": "anarchy"}
        return three("start-of-turn", {"armies": ["l13"]}, bo, land=making(4), pause=False)

    one, other = scene(useful), scene(useless)
    script = ["city:b2", "arts", "move:l13", "square:l12"]
    while one.game.turn == 2:
        assert_secret(one, other, known_to=[BO])
        if script and script[0] in one.offered:
            choice = script.pop(0)
        else:
            choice = next(option.id for option in one.decision.options if option.passes)
        one.choose(choice)
        other.choose(choice)
    assert not script


@pytest.mark.parametrize(
    ("scene", "choices"),
    [
        (lambda: three("city-management", {"culture": 3}), "advance"),
        (lambda: three("city-management", land=making(5)), "city:b2 build:mounted"),
        (lambda: three("movement", {"armies": ["h8"]}).token("i8", "hut-spy"), "move:h8 square:i8"),
        (
            lambda: three("movement", {"armies": ["h8"]}, facedown=["i5"]),
            "move:h8 discover:i8-from-h8",
        ),
        (lambda: three("research", {"trade": 6}), "research:pottery pass pass"),
        (lambda: drafting("drought"), "propose"),
    ],
)
def test_a_choice_that_reveals_something_cannot_be_undone(scene, choices):
    assert not scene().choose(*choices.split()).game.can_undo
