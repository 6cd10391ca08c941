"""Battles for the civilizations' tests. On the map for two, D2 to D7 run down the middle."""

from civboard.clash.rules.ask import Kind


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
