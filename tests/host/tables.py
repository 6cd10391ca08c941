"""Hosts for the tests, on positions of Civilization."""

from civboard.civilization.ruleset import RULES
from civboard.engine.driver import Driver
from civboard.host import Host, TableOptions
from civboard.storage.journal import Journal

AT_ONCE = TableOptions(pause=0)


def hosted(driver, folder):
    """A host of the position, and a guest's access for each seat."""
    real = Driver(RULES, driver.position)
    real.controllers = driver.controllers
    host = Host(Journal.create(real, folder / "game.jsonl"), AT_ONCE)
    return host, [host.join(seat) for seat in range(len(host.names))]


def reopened(host):
    host.close()
    again = Host(Journal.open(RULES, host.path), AT_ONCE)
    return again, [again.join(seat) for seat in range(len(again.names))]


def asked(access):
    (seat,) = access.seats
    return access.asking(seat)


def answer(access, *option_ids):
    assert access.answer(asked(access).ticket, *option_ids)


def chosen(host):
    return [(step.seat, step.option) for step in host.journal.driver.steps]
