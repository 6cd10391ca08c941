"""Short finished games in which the rules alone say which choice lost them."""

from typing import NamedTuple

from civboard.civilization.ruleset import RULES
from civboard.engine.driver import Driver, Position
from civboard.review import jobs
from civboard.review.review import Review
from civboard.storage.replay import Replay
from civboard.storage.writing import save
from tests.civilization.table import Table as CivTable
from tests.clash.table import Table as ClashTable
from tests.tui.civilization.positions import driver_of


class Blunder(NamedTuple):
    seat: int
    choice: int
    played: str
    better: str


def missed_coin(name="Ann", hand=()):
    """Pottery would give Ann her fifteenth coin. She passes, and it gives Bo his."""
    rich = {"techs": ["pottery"], "coins": 14}
    table = CivTable(pause=False).player(name, resources=["wheat", "silk"], **rich)
    table.player("Bo", resources=["iron", "incense"], hand=hand, **rich).devote()
    paying = ["pay:iron", "pay:incense"][: 1 + len(hand)]
    return Driver(RULES, driver_of(table).position), ["done", "use:pottery", *paying]


def missed_advances(name="Ann"):
    """In the last turn Bo is half a point behind, and can pay for two advances. He passes."""
    table = ClashTable(turn=18).player(name, advances=["storage"]).player("Bo", food=2, ideas=2)
    return Driver(table.driver.rules, table.choose("end-turn").driver.position), ["end-turn"]


def wrong_way():
    """Bo's last action could take an empty city, and with it the game. He walks past it."""
    table = ClashTable(turn=18).player("Ann", cities=["d2", "d4"])
    table.player("Bo", cities=["d7"], advances=["tactics"], units={"d5": "infantry"})
    table.choose("end-turn")
    table.state.actions = 1
    driver = Driver(table.driver.rules, Position(table.state.copy()))
    return driver, ["move", "to:c5"]


def decline(decision):
    return next((option for option in decision.options if option.passes), decision.options[0])


def angry_city(turn=15):
    """Ann's city is Angry, and nobody does anything until the game ends."""
    table = ClashTable(turn=turn).player("Ann", cities={"d2": "angry"})
    driver = Driver(table.driver.rules, table.driver.position)
    while decision := driver.decision:
        driver.choose(decline(decision).id)
    return driver, []


GAMES = {"civilization": missed_coin, "clash-of-cultures": missed_advances}
BLUNDERS = {
    "civilization": Blunder(0, 0, "done", "use:pottery"),
    "clash-of-cultures": Blunder(1, 0, "end-turn", "advance"),
}


def saved(game, path):
    driver, answers = game
    for answer in answers:
        driver.choose(answer)
    save(driver, path)
    return Replay.open(driver.rules, path)


def reviewed(replay, seats=None):
    review = Review(replay)
    while part := next(review.parts_left(review.seats if seats is None else seats), None):
        review.record(jobs.do(review.job(part)))
    assert review.faults == []
    return review
