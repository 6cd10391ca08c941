"""`Game.save` overwrites the game's own earlier save, and another only when it is told to."""

import pytest

import civboard


@pytest.fixture
def new(game):
    return lambda seed=1, names=("Ann", "Bo"): civboard.new_game(names, seed, game=game.id)


def played(game, index=0):
    game.choose(game.decision.options[index].id)
    return game


def test_another_game_is_refused_unless_it_is_to_replace(game, new, path):
    other = next(listed.id for listed in civboard.games.GAMES if listed.id != game.id)
    first = played(new())
    strangers = [
        played(new(seed=2)),
        played(new(names=("Cy", "Di"))),
        played(new(), 1),
        new(),
        first.redeal(0, 1),
        civboard.new_game(["Ann", "Bo"], 1, game=other),
    ]
    for stranger in strangers:
        first.save(path, replace=True)
        before = path.read_bytes()
        with pytest.raises(civboard.SaveError, match="replace=True"):
            stranger.save(path)
        assert path.read_bytes() == before
        stranger.save(path, replace=True)
        assert civboard.load(path).snapshot() == stranger.snapshot()


def test_a_game_replaces_its_own_save_even_after_an_undo(new, path):
    mine = played(new())
    mine.save(path)
    for relative in (mine.copy, lambda: civboard.load(path), lambda: mine):
        mine.save(path, replace=True)
        again = relative()
        again.undo()
        played(again, 1).save(path)
        assert civboard.load(path).snapshot() == again.snapshot()


def test_the_same_game_played_further_replaces_its_earlier_stage(new, path):
    played(new()).save(path)
    further = played(played(new()))
    further.save(path)
    assert civboard.load(path).snapshot() == further.snapshot()


def test_choices_that_were_made_elsewhere_since_are_not_lost(new, path):
    mine = new()
    mine.save(path)
    played(civboard.load(path)).save(path)
    with pytest.raises(civboard.SaveError, match="choices that this one lacks"):
        mine.save(path)


def test_replace_spares_what_is_not_a_save(new, path):
    path.write_text("milk")
    with pytest.raises(civboard.SaveError):
        new().save(path, replace=True)
    assert path.read_text() == "milk"
