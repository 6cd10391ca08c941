"""Battles for the civilizations' tests. On the map for two, D2 to D7 run down the middle."""

from civboard.clash.content.kinds import DecisionKind as Kind
from tests.clash.cards.scenes import ann, front


def attack(table, start, end, *faces, group=None):
    """Ann starts a Move and attacks, with these dice: hers, then the defender's."""
    return table.dice(*faces).choose("move").move(start, f"attack:{end}", group=group)


def bos_turn(table):
    return table.pass_until(Kind.TURN).choose("end-turn").pass_until(Kind.TURN, "Bo")


def values(table):
    """The combat value of each roll so far: the attacker's, the defender's, and so on."""
    return [event.data[0] for event in table.driver.events() if event.kind == "roll"]


def hits(table):
    """The hits that each of those rolls dealt, after cancels."""
    return [event.data[1] for event in table.driver.events() if event.kind == "roll"]


def led(leader, town="happy", *, beside="", **holdings):
    """Ann's leader stands in her city at D2."""
    towns = {"d2": town, **holdings.pop("cities", {})}
    pieces = {"d2": f"leader {beside}", **holdings.pop("units", {})}
    return ann(leader=leader, cities=towns, units=pieces, **holdings)


def bonus(leader, *, beside="", against="infantry", hers=None, **rest):
    """What is added to her dice in round 1 when her leader attacks from D4."""
    table = front(f"leader {beside}", against, ann={"leader": leader, **(hers or {})}, **rest)
    own = 1 + len(beside.split())
    attack(table, "d4", "d5", *["2E"] * (own + len(against.split())))
    return values(table)[0] - 2 * own
