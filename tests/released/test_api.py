"""A program written against `docs/api.md` of release 1.0."""

import json
import random

import pytest

import civboard

FAME, WISDOM = "fame-and-fortune", "wisdom-and-warfare"
VICTORIES = {"culture", "technology", "economic", "military"}
CIVILIZATIONS = {
    (): "america china egypt germany rome russia",
    (FAME,): "arabia greece india spain",
    (WISDOM,): "aztecs england france japan mongolia zulu",
}
VARIANTS = {
    (): "learning tie-breaker original-loot advanced-setup advanced-egypt",
    (FAME,): "great-person-deck investments advanced-arabia",
}


def each(table):
    return [
        pytest.param(expansions, name, id=name)
        for expansions, names in table.items()
        for name in names.split()
    ]


def play(game, choices=None, seed=1):
    chance, made = random.Random(seed), 0
    while game.decision is not None and made != choices:
        game.choose(chance.choice(game.decision.options).id)
        made += 1
    return game


def ids(game):
    return [option.id for option in game.decision.options]


@pytest.fixture
def game():
    return civboard.new_game(["Ann:rome", "Bo:china"], seed=7)


def test_a_game_is_played_to_its_end():
    game = civboard.new_game(["Ann:rome", "Bo"], seed=7)
    assert (game.result, game.turn, game.decision.seat) == (None, 1, 0)
    play(game)
    assert set(game.result.winners) in ({0}, {1}, {0, 1})
    assert game.result.victory in VICTORIES
    assert game.result.turn == game.turn > 1
    with pytest.raises(civboard.IllegalChoice):
        game.choose("pass")


def test_a_learning_game_has_no_winner():
    result = play(civboard.new_game(["Ann", "Bo"], seed=1, variants=["learning"])).result
    assert (list(result.winners), result.victory) == ([], None)


def test_the_version_is_a_string():
    assert isinstance(civboard.__version__, str)


def test_the_arguments_go_by_name_or_by_position():
    players = ["Ann", "Bo"]
    named = civboard.new_game(players=players, seed=3, expansions=[FAME], variants=["investments"])
    placed = civboard.new_game(players, 3, (FAME,), ("investments",))
    assert named.snapshot() == placed.snapshot()
    assert isinstance(named, civboard.Game)


def test_a_seed_repeats_a_game_and_is_drawn_if_missing():
    one, two = (play(civboard.new_game(["Ann", "Bo"], seed=5), 60) for _ in range(2))
    assert (one.snapshot(), one.log()) == (two.snapshot(), two.log())
    drawn = {json.dumps(civboard.new_game(["Ann", "Bo"]).snapshot()) for _ in range(3)}
    assert len(drawn) > 1


@pytest.mark.parametrize(("expansions", "civilization"), each(CIVILIZATIONS))
def test_every_civilization_can_be_led(expansions, civilization):
    game = civboard.new_game([f"Ann:{civilization}", "Bo"], 1, expansions)
    assert f'"{civilization}"' in json.dumps(play(game, 20).view(None).to_dict())


@pytest.mark.parametrize(("expansions", "variant"), each(VARIANTS))
def test_every_variant_can_be_played(expansions, variant):
    game = civboard.new_game(["Ann", "Bo"], 1, expansions, [variant])
    assert f'"{variant}"' in json.dumps(play(game, 20).snapshot())


def test_arabia_switches_investments_on():
    implied, given = (
        civboard.new_game(["Ann:arabia", "Bo:rome"], 1, [FAME], variants).snapshot()
        for variants in ([], ["investments"])
    )
    assert implied == given


@pytest.mark.parametrize(("count", "expansions"), [(2, []), (3, []), (4, []), (5, [FAME, WISDOM])])
def test_every_number_of_players(count, expansions):
    game = civboard.new_game(["Ann", "Bo", "Cy", "Di", "E" * 24][:count], 1, expansions)
    assert game.view(count - 1).to_dict()
    with pytest.raises(civboard.CivboardError):
        game.view(count)


@pytest.mark.parametrize("ann", ["Ann:Romans", "Ann:ROME", "Ann:rome@easy", "Ann:rome@hard"])
def test_a_player_may_be_spelt_in_other_ways(game, ann):
    assert civboard.new_game([ann, "Bo:china"], seed=7).log() == game.log()


def test_choose_answers_for_a_computer_seat_too():
    game = civboard.new_game(["Ann@normal", "Bo:china@easy"], seed=7)
    assert game.decision.seat == 0
    assert play(game, 100).turn > 1


@pytest.mark.parametrize(
    "setup",
    [
        {"players": ["Ann"]},
        {"players": ["Ann", "Bo", "Cy", "Di", "Ed"]},
        {"players": ["Ann", "ANN"]},
        {"players": ["", "Bo"]},
        {"players": ["A" * 25, "Bo"]},
        {"players": ["A\x1bnn", "Bo"]},
        {"players": ["Ann:atlantis", "Bo"]},
        {"players": ["Ann:greece", "Bo"]},
        {"players": ["Ann@sleepy", "Bo"]},
        {"players": ["Ann", "Bo"], "seed": "seven"},
        {"players": ["Ann", "Bo"], "expansions": ["no-such-box"]},
        {"players": ["Ann", "Bo"], "variants": ["no-such-rule"]},
        {"players": ["Ann", "Bo"], "variants": ["investments"]},
    ],
)
def test_a_bad_set_up_is_refused_in_one_line(setup):
    with pytest.raises(civboard.SetupError, match=r"\A.+\Z"):
        civboard.new_game(**setup)


def test_every_error_has_one_base():
    for error in (civboard.SetupError, civboard.IllegalChoice, civboard.SaveError):
        assert issubclass(error, civboard.CivboardError)


def test_a_decision_is_made_of_plain_words(game):
    chance, kinds, verbs, refusals = random.Random(1), set(), set(), 0
    while game.decision is not None and game.turn < 12:
        decision = game.decision
        assert decision.seat in (0, 1)
        assert isinstance(decision.kind, str)
        assert json.loads(json.dumps(decision.kind)) == f"{decision.kind}" == str(decision.kind)
        words = [decision.prompt]
        words += [word for option in decision.options for word in (option.id, option.label)]
        words += [word for refusal in decision.refused for word in (refusal.label, refusal.reason)]
        assert all(isinstance(word, str) and word for word in words)
        kinds.add(decision.kind)
        verbs.update(option.id.partition(":")[0] for option in decision.options)
        refusals += len(decision.refused)
        game.choose(option_id=chance.choice(decision.options).id)
    assert {"capital", "city-action", "research"} <= kinds
    assert {"build", "square", "research"} <= verbs
    assert refusals


def test_an_option_that_is_not_offered_changes_nothing(game):
    before = game.snapshot(), ids(game)
    with pytest.raises(civboard.IllegalChoice, match=r"\A.+\Z"):
        game.choose("build:library")
    assert (game.snapshot(), ids(game)) == before


def test_undo_takes_back_a_choice(game):
    assert (game.decision.kind, game.can_undo) == ("capital", False)
    with pytest.raises(civboard.IllegalChoice):
        game.undo()
    before = game.snapshot(), game.log(), ids(game)
    game.choose(game.decision.options[0].id)
    assert game.can_undo is True
    game.undo()
    assert (game.snapshot(), game.log(), ids(game)) == before


def test_views_the_log_and_the_snapshot_are_ready_for_json(game):
    play(game, 80)
    for data in (game.snapshot(), game.view(seat=0).to_dict(), game.view(None).to_dict()):
        assert isinstance(json.loads(json.dumps(data)), dict)
    assert game.view(0).to_dict() != game.view(1).to_dict()
    assert game.log() == game.log(None) == game.log(seat=None)
    for log in (game.log(), game.log(0), game.log(seat=1)):
        assert isinstance(log, list)
        assert {type(sentence) for sentence in log} == {str}


@pytest.mark.parametrize("member", ["view", "log", "redeal"])
@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_does_not_exist_is_refused(game, member, seat):
    with pytest.raises(civboard.CivboardError):
        getattr(game, member)(seat)


def test_a_copy_has_the_history_and_goes_its_own_way(game):
    twin = play(game, 41).copy()
    before = game.snapshot(), game.log(), ids(game)
    assert (twin.snapshot(), twin.log(), ids(twin)) == before
    play(twin, 30)
    assert (game.snapshot(), game.log(), ids(game)) == before
    assert play(game, 30).snapshot() == twin.snapshot()


def test_a_redeal_keeps_what_the_seat_sees_and_no_history(game):
    other = play(game, 80).redeal(0, seed=1)
    assert other.view(0).to_dict() == game.view(0).to_dict()
    assert other.snapshot() == game.redeal(seat=0, seed=1).snapshot() != game.snapshot()
    assert (other.log(), other.can_undo) == ([], False)
    assert game.redeal(1).view(1).to_dict() == game.view(1).to_dict()
    assert play(other, 100).turn > game.turn


def test_a_saved_game_loads_with_its_history(game, tmp_path):
    path = tmp_path / "game.jsonl"
    civboard.new_game(["Cy", "Di"]).save(str(path))
    play(game, 55).save(path=path, replace=True)
    written = path.read_bytes()
    for loaded in (civboard.load(str(path)), civboard.load(path=path)):
        assert (loaded.snapshot(), loaded.log(0)) == (game.snapshot(), game.log(0))
        assert ids(loaded) == ids(game)
        play(loaded, 5)
    assert path.read_bytes() == written


def test_a_torn_last_line_is_a_warning(released):
    path = released("deal")
    log = civboard.load(path).log()
    path.write_bytes(path.read_bytes() + b'{"type":"cho')
    with pytest.warns(UserWarning, match="."):
        assert civboard.load(path).log() == log


def test_what_is_not_a_save_is_neither_loaded_nor_replaced(game, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("milk\neggs\n")
    for call in (civboard.load, game.save):
        for path in (notes, tmp_path / "absent" / "game.jsonl"):
            with pytest.raises(civboard.SaveError, match=r"\A.+\Z"):
                call(path)
    assert notes.read_text() == "milk\neggs\n"
