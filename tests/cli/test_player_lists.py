"""A list of players as people type it seats whom they mean, or is refused with the cause."""

import pytest

import civboard
from civboard import api, games
from civboard.cli import main
from civboard.cli.arguments import parser
from civboard.kit.seats import Seat
from civboard.storage.writing import save


def seated(text):
    driver = api.start(parser().parse_args(["new", "--players", text]).players, seed=1)
    return ",".join(
        "{name}:{civilization}@{level}".format(**seat).replace(":None", "").replace("@None", "")
        for seat in driver.setup["players"]
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Ann,Bo@hard;Cy@easy", "Ann,Bo@hard,Cy@easy"),
        ("Ann, Bo and Cy", "Ann,Bo,Cy"),
        ("Ann, Bo, and Cy", "Ann,Bo,Cy"),
        ("Ann, Bo & Cy@easy", "Ann,Bo,Cy@easy"),
        ("Ann and Bo AND Cy", "Ann,Bo,Cy"),
        ("Ann\r\nBo\n", "Ann,Bo"),
        ("安，李、Bo", "安,李,Bo"),
        ("Ann, Bo (hard)", "Ann,Bo@hard"),
        ("Ann [Romans]; Bo (China, Hard AI)", "Ann:rome,Bo:china@hard"),
        ("Ann:rome (easy), Bo (hard):china", "Ann:rome@easy,Bo:china@hard"),
        ("Ann - easy, Bo=master, Cy (Egypt) @ hard", "Ann@easy,Bo@master,Cy:egypt@hard"),
        ("Andy (Jr), Ann+Bo, Jo-Hard, Dungeon Master", "Andy (Jr),Ann+Bo,Jo-Hard,Dungeon Master"),
    ],
)
def test_a_list_is_understood(typed, meant):
    assert seated(typed) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("Ann and Bo, Cy", "could be one player or two"),
        ("Ann, Bo (computer)", "@easy, @normal, @hard or @master"),
        ("Ann, Bo (medium)", "names no level"),
        ("Ann, Bo (very hard)", "names no level"),
        ("Ann, Bo (hard)@easy", "two levels"),
        ("Ann, Bo (Greece)", "needs the expansion"),
        ("Ann, Bo@hard Cy@easy", "two players"),
        ("Ann, Bo:rome Cy:china", "Unknown civilization"),
    ],
)
def test_a_list_that_is_unclear_is_refused(capsys, typed, cause):
    try:
        status = main(["new", "--players", typed])
    except SystemExit as stop:
        status = stop.code
    assert (status, cause in capsys.readouterr().err) == (2, True)


def test_such_a_name_in_a_save_still_loads(tmp_path):
    names = ("Bo (hard)", "Cy and Di; Ed")
    driver = games.load("civilization").start([Seat(name) for name in names], 1, (), ())
    save(driver, tmp_path / "old.jsonl")
    players = civboard.load(tmp_path / "old.jsonl").snapshot()["players"]
    assert tuple(player["name"] for player in players) == names
