"""Trades between players, and what a prompt may tell of a hand."""

import pytest

from tests.clash.cards.scenes import ann, army, attack, front
from tests.clash.rules.scenes import cities, items


def offer(table, *terms):
    return table.choose("trade").pick(*terms)


def test_an_agreed_trade_is_binding_and_costs_no_action():
    table = ann(wood=2, hand=["spies"]).player("Bo", mood=3)
    offer(table, "give:wood", "give:wood", "give:action", *["ask:mood"] * 3).default()
    assert table.deciding == "Bo"
    table.choose("accept")
    assert (table.goods(), table.goods("Bo"), table.state.actions) == ({"mood": 3}, {"wood": 2}, 3)
    assert (len(table.ann.hand["action"]), len(table.bo.hand["action"])) == (0, 1)


def test_a_refused_trade_changes_nothing():
    table = offer(ann(hand=["great-wall"]), "give:wonder", "ask:food").default().choose("refuse")
    assert (table.ann.hand["wonder"], table.goods("Bo")) == (("great-wall",), {"food": 2})


def test_any_resource_token_or_card_in_hand_can_be_traded_and_nothing_else():
    goods = dict.fromkeys(["food", "wood", "ore", "ideas", "gold", "mood", "culture"], 1)
    table = ann(hand=["spies", "goal-conqueror", "great-wall"], units={"d2": army(1)}, **goods)
    assert items(table.choose("trade")) == [*goods, "action", "objective", "wonder", "food"]
    assert not table.allows("give:wood", "give:wood")


def test_a_gift_is_allowed_and_the_receivers_cap_holds():
    table = offer(ann(food=2), "give:food").choose("accept")
    assert (table.goods(), table.goods("Bo")) == ({"food": 1}, {"food": 2})


@pytest.mark.parametrize(("verb", "seen"), [("show", True), ("hide", False)])
def test_a_card_is_offered_shown_or_unseen_and_no_third_player_learns_it(verb, seen):
    table = ann(hand=["great-wall"]).player("Bo").player("Cy")
    table.choose("trade", "player:1").choose(f"{verb}:great-wall")
    assert ("Great Wall" in " ".join(table.log(1))) is seen
    assert "Great Wall" not in " ".join(table.choose("accept").log(2))


def test_a_card_that_is_received_can_be_used_at_once():
    towns = dict.fromkeys(cities(4, d2=""), "angry")
    table = ann(cities=towns, culture=1).player("Bo", hand=["leadership", "goal-draconian"])
    offer(table, "ask:action", "ask:objective").choose("accept")
    table.choose(table.offered[1]).choose(table.offered[1])
    assert table.choose("claim:draconian", "play:leadership").state.actions == 4


def public(table, seat):
    """All that a rival can tell from here to the next menu, if every chance is declined."""
    asked = []
    while table.decision.kind != "turn":
        asked.append((table.decision.seat, table.decision.kind))
        passing = [option.id for option in table.decision.options if option.passes]
        table.choose(passing[0]) if passing else table.default()
    return asked, table.log(seat), table.game.view(seat).state


def test_a_battle_asks_the_same_questions_whatever_the_hands_hold():
    def battle(hers, his):
        table = front(
            army(1), army(1), city="", ann={"hand": hers}, bo={"hand": his, "advances": ["arts"]}
        )
        return public(attack(table, "5 1"), None)

    useful = battle(["teach-us-now", "goal-conqueror"], ["prepared-defenses"])
    assert battle(["scouts", "goal-great-navy"], ["flanking"]) == useful
    assert useful[0] == [(0, "tactic"), (1, "tactic"), (0, "respond"), (0, "claim")]


def test_a_status_phase_asks_the_same_questions_whatever_the_hand_holds():
    def asked(goal):
        table = ann(land={"d3": "S"}, units={"d3": "ship " * 4}, hand=[goal]).status_phase()
        return table.decision.kind, table.decision.secrecy, table.decision.prompt

    assert asked("goal-great-navy") == asked("goal-conqueror")


def test_nobody_is_asked_who_plainly_has_nothing_to_play():
    table = ann(advances=["tactics"], units={"d4": army(1)})
    table.player("Bo", hand=["high-morale"], units={"d5": army(1)})
    assert attack(table, "5 1").decision.kind == "turn"


def test_a_view_shows_how_many_cards_a_rival_holds_but_not_which():
    table = ann(hand=["spies", "great-wall"])
    hand = table.game.view(1).state.players[0].hand
    assert hand == {"action": ("?",), "objective": (), "wonder": ("?",)}
    assert table.game.view(0).state.players[0].hand["wonder"] == ("great-wall",)
