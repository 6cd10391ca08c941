"""A script written against `docs/commands.md` of release 1.0: the commands without a screen."""

import json
from importlib.metadata import entry_points

import pytest

import civboard

COMMANDS = ["new", "load", "replay", "check", "simulate", "cards", "rules"]
BOTH = "fame-and-fortune,wisdom-and-warfare"
KINDS = {
    *("civilization", "tech", "government", "building", "wonder", "event", "unit", "tile"),
    *("hut", "village", "great-person", "investment", "policy", "relic", "city-state"),
}
VARIANTS = [
    *("learning", "tie-breaker", "original-loot", "great-person-deck", "investments"),
    *("advanced-setup", "advanced-egypt", "advanced-arabia"),
]


def fails(result):
    """The exit status of a command that only complained."""
    assert (result.out, bool(result.err), "Traceback" in result.err) == ("", True, False)
    return result.status


def test_the_program_is_installed_under_its_name():
    assert entry_points(group="console_scripts", name="civboard")


@pytest.mark.parametrize("words", [[], *([name] for name in COMMANDS)], ids=["menu", *COMMANDS])
def test_every_command_has_help_and_the_version(command, words):
    result = command(*words, "--help")
    assert result.status == 0
    assert all(flag in result.out for flag in ("--saves-dir", "--ascii", "--version"))
    result = command(*words, "--version")
    assert (result.status, civboard.__version__ in result.out) == (0, True)


def test_the_common_flags_go_before_or_after_a_command(command, tmp_path):
    flags = ("--saves-dir", tmp_path, "--ascii")
    assert command(*flags, "rules", "pottery").status == 0
    assert command("rules", "pottery", *flags).status == 0


@pytest.mark.parametrize(
    "line",
    [
        "no-such-command",
        "--no-such-flag",
        "load",
        "new --players Ann",
        "new --players Ann:atlantis,Bo",
        "new --players Ann,Bo --seed seven",
        "simulate --games 0 --seats random,random",
        "simulate --games 1 --seats random,sleepy",
        "simulate --games 1 --seats random,random --variants no-such-rule",
        "cards --expansions no-such-box",
    ],
)
def test_bad_usage_is_status_2(command, line):
    assert fails(command(*line.split())) == 2


def test_a_screen_without_a_terminal_is_status_2(command, released):
    path = released("deal")
    for words in ([], ["new", "--players", "Ann,Bo"], ["load", path], ["replay", path]):
        assert fails(command(*words)) == 2


@pytest.mark.parametrize("words", [["load"], ["check"], ["replay", "--text"]], ids=" ".join)
def test_a_bad_file_is_status_1_and_stays_as_it_is(command, released, tmp_path, words):
    assert fails(command(*words, tmp_path / "absent.jsonl")) == 1
    path = released("deal")
    lines = path.read_bytes().splitlines(keepends=True)
    damaged = b"".join([*lines[:8], b"?" + lines[8], *lines[9:]])
    path.write_bytes(damaged)
    result = command(*words, path)
    assert (fails(result), path.read_bytes()) == (1, damaged)
    assert "9" in result.err.replace(str(path), "")


def test_new_never_overwrites(command, released):
    path = released("deal")
    before = path.read_bytes()
    assert fails(command("new", "--players", "Ann,Bo", "--save", path)) == 1
    assert path.read_bytes() == before


def test_a_torn_last_line_does_not_fail_the_check(command, released):
    path = released("deal")
    path.write_bytes(path.read_bytes() + b'{"type":"cho')
    result = command("check", path)
    assert (result.status, bool(result.err)) == (0, True)


def test_rerun_finds_a_change_that_leaves_a_possible_game(command, tmp_path):
    path, game = tmp_path / "game.jsonl", civboard.new_game(["Ann", "Bo"], seed=1)
    for _ in range(10):
        game.choose(game.decision.options[0].id)
    game.save(path)
    assert command("check", path, "--rerun").status == 0
    lines = [json.loads(line) for line in path.read_text().splitlines()]
    choice = next(line for line in lines if line["type"] == "choice" and line.get("events"))
    choice["events"][0]["text"] = "Ann wins."
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    assert command("check", path).status == 0
    assert command("check", "--rerun", path).status == 1


def test_replay_prints_what_the_table_or_a_seat_saw(command, released):
    path = released("response")
    game = civboard.load(path)
    for seat, words in ((None, []), (0, ["--seat", 0]), (1, ["--seat", 1])):
        result = command("replay", path, "--text", *words)
        hidden = {*game.log(0), *game.log(1)} - set(game.log(seat))
        assert (result.status, bool(hidden)) == (0, True)
        assert hidden.isdisjoint(line.strip() for line in result.out.splitlines())
        assert all(line in result.out for line in game.log(seat) if line.endswith("."))
    assert fails(command("replay", path, "--text", "--seat", 2)) == 2


def test_simulate_reports_each_game_and_keeps_its_save(command, tmp_path):
    line = "simulate --games 2 --seats random,easy --seed 1 --jobs 1 --json --out"
    result = command(*line.split(), tmp_path / "out")
    report = json.loads(result.out)
    assert (result.status, report["seconds"] >= 0) == (0, True)
    seatings = [[seat["player"] for seat in game["seats"]] for game in report["games"]]
    assert seatings == [["random", "easy"], ["easy", "random"]]
    for game in report["games"]:
        assert {type(game[key]) for key in ("seed", "turns", "decisions")} == {int}
        assert game["victory"] in ("culture", "technology", "economic", "military")
        assert game["winners"] in ([0], [1], [0, 1])
        assert all(isinstance(seat["civilization"], str) for seat in game["seats"])
    results = [civboard.load(path).result for path in (tmp_path / "out").iterdir()]
    assert sorted((r.turn, r.victory, list(r.winners)) for r in results) == sorted(
        (game["turns"], game["victory"], game["winners"]) for game in report["games"]
    )


def test_simulate_cuts_a_game_off_and_repeats_a_seed(command):
    line = "simulate --games 1 --seats normal,hard --seed 4 --max-turns 1 --expansions"
    words = [*line.split(), BOTH, "--variants", "investments,tie-breaker"]
    one, two = (json.loads(command(*words, "--json").out)["games"] for _ in range(2))
    assert one == two
    assert (one[0]["victory"], one[0]["turns"], one[0]["winners"]) == (None, 1, [])
    result = command(*words)
    assert (result.status, bool(result.out)) == (0, True)


def test_cards_lists_every_kind_with_its_fields(command):
    cards = json.loads(command("cards", "--expansions", BOTH, "--json").out)
    assert {card["kind"] for card in cards} == KINDS
    for card in cards:
        assert {type(card[key]) for key in ("id", "kind", "name", "set", "text")} == {str}
        assert isinstance(card["copies"], int)
    copies = {card["id"]: card["copies"] for card in cards}
    assert (copies["pottery"], copies["university"]) == (1, 0)


def test_cards_lists_only_what_is_in_play(command):
    cards = json.loads(command("cards", "--json").out)
    leaders = {card["id"] for card in cards if card["kind"] == "civilization"}
    assert leaders == {"america", "china", "egypt", "germany", "rome", "russia"}
    result = command("cards")
    assert result.status == 0
    assert all(card["name"] in result.out for card in cards)


@pytest.mark.parametrize("term", ["culture track", "pottery", *VARIANTS])
def test_rules_has_an_entry(command, term):
    result = command("rules", *term.split())
    assert (result.status, bool(result.out)) == (0, True)


def test_rules_forgives_case_and_slips_but_not_nonsense(command):
    entry = command("rules", "pottery").out
    assert command("rules", "POTTERY").out == command("rules", "potery").out == entry
    assert fails(command("rules", "xqzzyvw")) == 1
