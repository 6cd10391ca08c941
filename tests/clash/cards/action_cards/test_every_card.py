"""Each of the 42 cards can be played for its top half, and laid for its bottom half."""

import pytest

from tests.clash.cards.scenes import army, attack, discards, front

BOTTOMS = {
    "advance": "peltasts routing",
    "inspiration": "routing peltasts",
    "heroic-general": "wedge-formation high-morale",
    "spies": "defiant-stand high-morale",
    "leap-of-knowledge": "high-ground tactical-surprise",
    "good-ideas": "the-siege high-ground",
    "mercenaries": "for-the-people defiant-stand",
    "cultural-awe": "defiant-stand upgraded-defenses",
    "city-growth": "tactical-retreat peltasts",
    "focused-collection": "tactical-retreat peltasts",
    "explorers": "routing prepared-defenses",
    "negotiations": "scouts martyr",
    "leadership": "high-ground archers",
    "assassination": "high-ground archers",
    "mass-collection": "prepared-defenses routing",
    "new-goals": "flanking high-morale",
    "tech-synergy": "prepared-defenses archers",
    "teach-us-now": "prepared-defenses archers",
    "militia": "wedge-formation high-morale",
    "tech-exchange": "tactical-surprise high-ground",
    "idea-synergy": "high-morale flanking",
}
CARDS = [
    pytest.param(top, bottom, marks=pytest.mark.card(f"{top}-{bottom}"))
    for top, bottoms in BOTTOMS.items()
    for bottom in bottoms.split()
]
ATTACKERS_ONLY = ("wedge-formation", "flanking", "the-siege")


@pytest.mark.parametrize(("top", "bottom"), CARDS)
def test_the_top_half(top, bottom):
    card = f"{top}-{bottom}"
    ann = {"hand": [card, "goal-food"], "culture": 2, "gold": 5}
    ann["cities"] = {"d2": "happy academy", "b2": "", "f2": ""}
    bo = {"advances": ["myths"], "hand": ["goal-wood"]}
    table = front(army(1), army(1), city="", ann=ann, bo=bo).barbarians(["e3"], {"e3": army(1)})
    if top in ("heroic-general", "good-ideas", "teach-us-now"):
        attack(table, "6 1").pass_until("respond" if top == "teach-us-now" else "turn")
    elif top.endswith("collection"):
        table.choose("collect", "city:d2")
    elif top == "cultural-awe":
        table.choose("influence")
    table.choose(f"play:{card}").pass_until()
    assert (discards(table, "action"), table.ann.hand["action"]) == ([card], ())


@pytest.mark.parametrize(("top", "bottom"), CARDS)
def test_the_bottom_half_is_free(top, bottom):
    card, who = f"{top}-{bottom}", "ann" if bottom in ATTACKERS_ONLY else "bo"
    table = front(army(2), army(2), city="", **{who: {"hand": [card], "culture": 1}})
    attack(table)
    assert table.decision.find(f"tactic:{card}").label.lower() == bottom.replace("-", " ")
    table.choose(f"tactic:{card}").pass_until()
    assert (discards(table, "action"), table.goods(who)["culture"]) == ([card], 1)
