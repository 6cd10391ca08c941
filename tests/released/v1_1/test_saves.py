"""Games that release 1.1 saved in the middle of an action open whole, and go on."""

import random
from pathlib import Path

import pytest

import civboard
from tests.released.test_saves import lines_of, position, written_log

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# The turn, who decides, the kind of decision, and one option that it offered.
PENDING = {
    "civilization-battle": (9, 0, "battle-turn", "play:infantry-2:new-front"),
    "civilization-deal": (1, 0, "deal-answer", "accept"),
    "civilization-event": (4, 0, "square", "square:b14"),
    "civilization-response": (5, 1, "respond", "pass"),
    "civilization-split": (2, 0, "second-item", "build:army"),
    "civilization-old-split": (5, 0, "second-item", "build:army"),
    "clash-battle": (8, 0, "tactic", "tactic:teach-us-now-archers"),
    "clash-collect": (1, 1, "collect", "take:c7:ore"),
    "clash-deal": (1, 1, "trade-answer", "accept"),
    "clash-explore": (1, 0, "orientation", "lay:fppp"),
    "clash-move": (2, 0, "destination", "to:d1"),
    "clash-recruit": (5, 0, "recruit", "done"),
    "clash-redealt": (1, 1, "trade-answer", "accept"),
    "clash-status-phase": (3, 0, "raze", "city:d2"),
}
NAMES = [*PENDING, "clash-finished"]


def test_every_save_is_listed():
    assert {path.stem for path in Path(__file__).parent.glob("saves/*")} == set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_it_opens_with_its_whole_log(released, command, name):
    path = released(name)
    before, header = path.read_bytes(), lines_of(path)[0]
    game = civboard.load(path)
    assert game.board_game == header["game"]
    for seat in (None, *range(len(header["names"]))):
        assert game.log(seat) == written_log(path, seat)
    for words in (["check"], ["replay", "--text"]):
        result = command(*words, path)
        assert (result.status, result.err) == (0, "")
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", PENDING)
def test_it_waits_where_it_stopped_and_plays_on(released, command, name):
    path, chance = released(name), random.Random(1)
    turn, seat, kind, option_id = PENDING[name]
    game = civboard.load(path)
    log = game.log()
    assert (game.turn, game.decision.seat, game.decision.kind) == (turn, seat, kind)
    assert position(game.copy()) == position(game)
    assert game.redeal(seat, seed=1).view(seat).to_dict() == game.view(seat).to_dict()
    game.choose(option_id)
    while game.decision is not None and game.turn < turn + 2:
        game.choose(chance.choice(game.decision.options).id)
    assert game.log()[: len(log)] == log != game.log()
    game.save(path)
    assert position(civboard.load(path)) == position(game)
    assert command("check", path).status == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_opens_as_an_editor_saved_it(released, encoding):
    path = released("clash-collect")
    before = position(civboard.load(path))
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert position(civboard.load(path)) == before


def test_undo_reaches_back_into_a_released_game(released):
    game = civboard.load(released("clash-collect"))
    game.undo()
    assert "take:e7:wood" in [option.id for option in game.decision.options]


def test_a_finished_game_keeps_its_result(released):
    game = civboard.load(released("clash-finished"))
    result = game.result
    assert (game.decision, result.victory, result.turn) == (None, "points", 6)
    assert (list(result.winners), list(result.scores)) == ([0], [3.0, 3.0])
