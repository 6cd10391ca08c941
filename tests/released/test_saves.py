"""Games that release 1.0 saved at awkward moments open whole, and go on."""

import json
import random
from pathlib import Path

import pytest

import civboard

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

# The turn, who decides, the kind of decision, and one option that it offered.
PENDING = {
    "set-up": (1, 1, "place-figure", "square:o15"),
    "set-up-both-expansions": (1, 2, "civilization", "civilization:spain"),
    "battle": (4, 0, "battle-turn", "play:infantry-2:front-2"),
    "battle-both-expansions": (8, 0, "battle-turn", "play:infantry-1-3:new-front"),
    "deal": (1, 1, "deal-answer", "accept"),
    "deal-both-expansions": (2, 0, "deal-answer", "accept"),
    "response": (6, 0, "respond", "play:bread-and-circuses"),
    "response-both-expansions": (4, 0, "respond", "play:bread-and-circuses"),
    "redealt": (6, 0, "respond", "pass"),
    "split-build": (5, 0, "second-item", "build:army"),
    "research": (1, 1, "research", "research:pottery"),
    "research-greece": (1, 2, "research", "research:pottery"),
}
NAMES = [*PENDING, "finished"]


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def written_log(path, seat):
    """The sentences in the file itself, read as `docs/save-format.md` describes."""
    told = []
    for line in lines_of(path)[1:]:
        if line["type"] == "undo":
            del told[-line["choices"] :]
        elif line["type"] == "choice" or line["n"] == 1:
            told.append(line.get("events", []))
    sentences = (
        event.get("secret") if seat in event.get("audience", ()) else event.get("text")
        for events in told
        for event in events
    )
    return [sentence for sentence in sentences if sentence]


def position(game):
    decision = game.decision
    asked = decision and (decision.seat, decision.kind, [option.id for option in decision.options])
    return game.snapshot(), game.log(), game.log(0), asked


def test_every_save_is_listed():
    assert {path.stem for path in Path(__file__).parent.glob("saves/*")} == set(NAMES)


@pytest.mark.parametrize("name", NAMES)
def test_it_opens_with_its_whole_log(released, command, name):
    path = released(name)
    before = path.read_bytes()
    game = civboard.load(path)
    for seat in (None, *range(len(lines_of(path)[0]["names"]))):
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


@pytest.mark.parametrize("name", ["research", "research-greece"])
def test_a_tech_chosen_in_secret_is_still_secret_and_is_learned(released, name):
    path = released(name)
    game = civboard.load(path)
    choices = [line["option"] for line in lines_of(path) if line["type"] == "choice"]
    tech = json.dumps(choices[-1].removeprefix("research:"))
    before = json.dumps(game.view(None).to_dict()).count(tech)
    while game.decision.kind == "research":
        game.choose("pass")
    assert json.dumps(game.view(None).to_dict()).count(tech) > before


def test_undo_reaches_back_into_a_released_game(released):
    game = civboard.load(released("deal"))
    game.undo()
    assert game.decision.seat == 0
    assert "propose" in [option.id for option in game.decision.options]


def test_a_finished_game_keeps_its_result(released):
    game = civboard.load(released("finished"))
    assert (game.decision, game.turn) == (None, 11)
    assert (list(game.result.winners), game.result.victory, game.result.turn) == (
        [1],
        "military",
        11,
    )
