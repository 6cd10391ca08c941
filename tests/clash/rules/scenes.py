"""Whole actions in one call, for the tests of the rules.

On the map for two, D2 to D7 run down the middle. D3 touches D2, D4, C2, C3, E2 and E3, and C3
touches C2, C4, B3, B4, D3 and D4. The E and F columns mirror C and B.
"""

from tests.clash.cards.scenes import rolls
from tests.clash.table import sp

BRICKS = {"food": 1, "wood": 1, "ore": 1}
"""The price of any building."""
FAR = ("a2", "g2", "a4", "g4", "a6", "g6")
"""Sites on the edge of the map, for cities that only need counting."""


def cities(number, **described):
    """These cities, and plain ones far away to make up the number."""
    return described | dict.fromkeys(FAR[: number - len(described)], "")


def activate(table, action, city=None):
    table.choose(action)
    return table.choose(f"city:{city}") if table.decision.kind == "activate" else table


def collect(table, *takes, city="d2"):
    activate(table, "collect", city)
    return table.pick(*(f"take:{take}" for take in takes)) if takes else table.default()


def recruit(table, *kinds, city="d2"):
    activate(table, "recruit", city)
    picks = [f"unit:{kind}" for kind in kinds]
    return table.pick(*picks) if table.decision.kind == "recruit" else table


def build(table, work, city="d2"):
    activate(table, "construct", city)
    return table.choose(f"build:{work}") if table.decision.kind == "building" else table


def buy(table, advance):
    table.choose("advance")
    return table.choose(f"advance:{advance}") if table.decision.kind == "advance" else table


def go(table, start, *rest, group=None):
    """One group, in the Move action that is open or else in a new one."""
    if table.decision.kind == "turn":
        table.choose("move")
    return table.move(start, *rest, group=group)


def influence(table, aim, die, by="influence"):
    """`aim` is the target, its building and the source, as in "d4:temple:d2"."""
    table.dice(die).choose(by)
    return table.choose(f"influence:{aim}") if table.decision.kind == "influence" else table


def items(table):
    """What the open list of picks holds, without the verb."""
    return [item.id.partition(":")[2] for item in table.decision.picking.items]


def values(table, number=2):
    """The combat values of the first rolls: the attacker's, the defender's, and so on."""
    return [value for value, _ in rolls(table)][:number]


def hits(table, number=2):
    return [dealt for _, dealt in rolls(table)][:number]


def terrain(table, spaces):
    return "".join(table.state.terrain[sp(space)] for space in spaces.split())


def colours(table, space):
    return dict(table.city(space).buildings)


def next_turn(table):
    """On to Ann's next turn."""
    table.pass_until().choose("end-turn").pass_until("turn", "Bo")
    return table.pass_until("turn", "Ann")
