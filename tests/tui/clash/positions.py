"""Crowded positions for pictures and timings."""

from tests.clash.cards.scenes import army, attack, front
from tests.clash.table import Table

_FOUR = """
    . F B M . P . M B F
    . . P F S S F M P
    . F P F S S S M P P
    M M P M P B P P F P M
    . P F B M F P P P P
    P P P B F S S S P P P
    . . P P S S B P F
    . F P M M F M M P F
    . . B . . . . . B
"""
_TWO = """
    . . F B M
    P S F P P F S
    . M F P M P
    P P P P M S S
    . P P F P S
    P P P P B P F
    . P M P F P
    . . . B
"""


def late_game(seed=1, **ann):
    """Four civilizations in the fifth age. Ann, who leads Rome, has three actions."""
    rome = {
        "food": 3,
        "wood": 1,
        "ore": 2,
        "ideas": 1,
        "gold": 2,
        "mood": 3,
        "culture": 2,
        "tracker": 2,
        "leader": "caesar",
        "advances": [
            "storage",
            "irrigation",
            "engineering",
            "fishing",
            "bartering",
            "writing",
            "steel-weapons",
            "draft",
            "myths",
        ],
        "cities": {
            "c2": "happy academy temple market",
            "d3": "port:e3 temple@1",
            "c4": "happy fortress",
            "e4": "",
        },
        "units": {
            "c2": "infantry",
            "c4": "infantry infantry",
            "c5": "settler",
            "e3": "ship settler",
            "f4": "leader infantry infantry cavalry",
        },
        "hand": ["high-morale", "spies", "goal-academic", "great-wall"],
    }
    return (
        Table(land=_FOUR, facedown=["h4", "b5", "j5"], turn=13, seed=seed)
        .player("Ann", "rome", **rome | ann)
        .player(
            "Bo",
            "greece",
            food=2,
            gold=4,
            culture=1,
            leader="pericles",
            advances=[
                "philosophy",
                "voting",
                "navigation",
                "tactics",
                "bartering",
                "myths",
                "engineering",
            ],
            cities={
                "i2": "happy academy market temple great-arena",
                "g2": "angry port:g3",
                "i3": "happy temple",
                "g4": "fortress port:f3",
                "k4": "",
            },
            units={
                "i2": "leader infantry",
                "f2": "ship ship infantry infantry",
                "g4": "infantry infantry elephant",
                "h3": "cavalry settler",
            },
            hand=["for-the-people", "goal-rich"],
        )
        .player(
            "Cy",
            "japan",
            food=1,
            wood=3,
            leader="jimmu",
            advances=["husbandry", "fishing", "tactics", "bartering", "rituals", "writing"],
            cities={
                "i8": "happy fortress temple academy",
                "f8": "happy port:f7 temple@3",
                "h7": "market",
                "i7": "",
            },
            units={
                "i8": "infantry",
                "g7": "leader infantry cavalry cavalry",
                "f7": "ship infantry settler",
            },
        )
        .player(
            "Di",
            "china",
            ore=4,
            ideas=3,
            leader="sun-tzu",
            advances=["arts", "math", "fishing", "tactics", "bartering", "myths"],
            cities={
                "c8": "happy obelisk observatory market",
                "c7": "happy temple",
                "d7": "port:e7 fortress",
                "e6": "angry",
            },
            units={"c8": "leader", "d7": "infantry elephant", "d6": "settler settler"},
        )
        .barbarians(
            cities=["a4", "j4"],
            units={"a4": "infantry infantry", "j4": "infantry cavalry", "g6": "ship", "h6": "ship"},
        )
        .edit(_exhaust(13, 97))
    )


def two_players():
    """The base game in its third age, with two armies face to face."""
    return (
        Table(land=_TWO, facedown=["b4", "b6"], turn=8)
        .player(
            "Ann",
            food=2,
            wood=1,
            ore=2,
            gold=1,
            mood=2,
            culture=1,
            tracker=1,
            advances=["tactics", "storage", "myths", "writing"],
            cities={"d2": "happy temple academy", "c3": "", "f2": "temple@1"},
            units={"d2": "infantry", "d4": "infantry infantry infantry settler", "e2": "settler"},
            hand=["high-morale", "goal-fortified"],
        )
        .player(
            "Bo",
            food=2,
            advances=["tactics", "fishing", "myths"],
            cities={"d7": "happy fortress temple", "e5": "angry", "f6": "happy port:f5"},
            units={"d5": "infantry infantry infantry", "d7": "infantry", "f5": "ship settler"},
        )
        .barbarians(cities=["a2"], units={"a2": "infantry infantry"})
        .edit(_exhaust(26))
    )


def siege():
    """Rome has attacked a fortified city, and decides whether to fight a second round."""
    for seed in range(50):
        table = assault(seed).choose("tactic:high-morale")
        while table.state.battle and table.decision.kind != "retreat":
            table.default()
        if table.state.battle and all(side.lost for side in table.state.battle.sides):
            return table
    raise AssertionError("no battle went to a second round")


def assault(seed=1):
    """The same battle before its first roll, as Rome decides on a card."""
    return late_game(seed).choose("move").move("f4", "attack:g4").pass_until("tactic")


def twin_claims():
    """Ann has won a Great Battle, which is on both of her objective cards."""
    hand = ["city-planner-great-battle", "consulates-great-battle"]
    return attack(front(army(4), army(2), ann={"hand": hand}), "6I 6I 6I 6I 1L 1L")


def _exhaust(*spaces):
    return lambda state: setattr(state, "exhausted", spaces)
