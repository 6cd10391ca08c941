"""The positions that the other tests are built on are games like any other."""

import random

import pytest

import civboard
from tests.civilization.scenes import ADDITIONS, BOTH, WisdomTable, duel, faceup, making
from tests.civilization.table import Table

SCENES = {
    "bare": lambda: Table(pause=False),
    "furnished": lambda: (
        WisdomTable(expansions=BOTH, variants=ADDITIONS, land=making(7), facedown=["i5"])
        .player("Ann", techs=["banking"], cities=["f2"], hand=["drought"], **faceup("valmiki"))
        .player("Bo", "zulu", armies=["h8"], resources=["iron"], coins=2)
        .player("Cy")
        .token("h9", "village-spy")
        .deck("event-1", "sabotage")
        .choose("city:b2")
    ),
    "battle": lambda: duel({"units": ["mounted-2"]}, {"units": ["infantry-1", "mounted-3"]}),
}


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("scene", SCENES)
def test_a_position_saves_loads_and_plays_on(scene, tmp_path):
    game, chance = SCENES[scene]().game, random.Random(1)
    game.save(tmp_path / "game.jsonl")
    loaded = civboard.load(tmp_path / "game.jsonl")
    assert (loaded.snapshot(), loaded.decision) == (game.snapshot(), game.decision)
    while loaded.turn < 4:
        loaded.choose(chance.choice(loaded.decision.options).id)
    loaded.save(tmp_path / "game.jsonl")
    assert civboard.load(tmp_path / "game.jsonl").snapshot() == loaded.snapshot()


def test_a_position_that_no_game_could_reach_is_refused():
    with pytest.raises(ValueError, match="number of cities"):
        Table().player("Ann", cities=["f2", "j2"]).choose("city:b2")
