"""`civboard export`, and the end screen, on a whole game of each kind."""

import random
import re
from functools import cache
from html.parser import HTMLParser

import pytest

from civboard import games
from civboard.cli import main
from civboard.kit.seats import Seat
from civboard.storage.journal import Journal
from civboard.storage.replay import Replay
from civboard.tui.play.turn_names import Calendar
from civboard.tui.shell.drawing.canvas import Canvas
from civboard.tui.victory.charts import Chart
from tests.review.games import missed_coin, saved
from tests.tui.user import FROZEN, LARGE, SMALL, opened

NAME = "<script>[b]x"
VARIANTS = {"civilization": ["learning"], "clash-of-cultures": []}
"""What lets random choices reach the end soon."""
every_game = pytest.mark.parametrize("game_id", games.BY_ID)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text, self.pictures = [], set(), "", []
        self._drawing = False
        self.source = path.read_text("utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= set(attributes)
        if tag == "pre":
            self._drawing = True
            self.pictures.append("")

    def handle_endtag(self, tag):
        self._drawing &= tag != "pre"

    def handle_data(self, data):
        if self._drawing:
            self.pictures[-1] += data
        else:
            self.text += data


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    @cache
    def play(game_id, seed=1):
        game, chance = games.load(game_id), random.Random(seed)
        driver = game.start([Seat(NAME), Seat("Zoë & $co")], 1, (), VARIANTS[game_id])
        path = tmp_path_factory.mktemp("finished") / "game.jsonl"
        with Journal.create(driver, path):
            while driver.decision:
                driver.choose(chance.choice(driver.decision.options).id)
        return Replay.open(game.rules, path)

    return play


def export(save, path, *flags):
    assert main(["export", str(save), str(path), "--jobs", "1", *flags]) == 0
    return Page(path)


@every_game
def test_a_page_stands_alone_and_tells_the_whole_game(game_id, finished, tmp_path):
    replay = finished(game_id)
    page = export(replay.path, tmp_path / "page.html")
    assert not {"script", "link", "img", "iframe"} & set(page.tags)
    assert not re.search(r"https?:|url\(|@import", page.source)
    assert NAME in page.text
    assert "Zoë & $co" in page.text
    told = [e.told_to(None) for e in replay.events() if e.kind not in ("turn", "phase")]
    assert [sentence for sentence in told if sentence not in page.text] == []
    measures = games.load(game_id).standings.measures
    curve, *pictures = page.pictures
    assert all(words in curve for words in ("Win chance", "100%", "50%"))
    assert all(words in page.text for words in ("Turning points", "Put down to", "Luck"))
    charts, (legend, *maps) = pictures[: len(measures)], pictures[len(measures) :]
    assert all(word in legend.lower() for word in ("city", "forest", "zoë & $co"))
    assert all(each.title in chart for each, chart in zip(measures, charts, strict=True))
    assert len(maps) == len({moment.turn for moment in replay.moments})
    assert maps[0].count("?") > maps[-1].count("?"), "the map is explored as the game goes on"
    assert not set("◄►▴▾") & set("".join(maps)), "no part of the map is out of sight"
    headings = re.findall("<h2.*?>(.*?)</h2>", page.source)
    assert len(set(headings)) == len(headings)
    links = {value for name, value in page.attributes if name == "href"}
    assert links <= {f"#{value}" for name, value in page.attributes if name == "id"}


@every_game
def test_secrets_show_only_when_asked_for(game_id, finished, tmp_path):
    replay = finished(game_id)
    public = {event.told_to(None) for event in replay.events()}
    secrets = {event.told_to(None, reveal=True) for event in replay.events()} - public
    assert secrets
    table = export(replay.path, tmp_path / "table.html").text
    everything = export(replay.path, tmp_path / "all.html", "--all").text
    assert [secret for secret in secrets if secret in table or secret not in everything] == []


def test_a_page_is_the_same_in_any_terminal(tmp_path, config, monkeypatch):
    usual = export(FROZEN, tmp_path / "usual.html")
    config.write_text('theme = "light"\nascii = true')
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.delenv("COLORTERM")
    assert export(FROZEN, tmp_path / "plain.html").source == usual.source
    assert "A game in progress" in usual.text
    assert "Win chance" not in "".join([usual.text, *usual.pictures])


def test_mistakes_are_told_only_when_asked_for(tmp_path):
    path = saved(missed_coin(NAME), tmp_path / "game.jsonl").path
    page = export(path, tmp_path / "mistakes.html", "--mistakes")
    assert all(words in page.text for words in (f"The choices of {NAME}", "Better: uses Pottery"))
    assert "script" not in page.tags
    assert "Better" not in export(path, tmp_path / "plain.html").text


def test_no_file_is_overwritten_and_a_bad_place_is_named(tmp_path, capsys):
    (taken := tmp_path / "taken.html").write_text("mine")
    assert main(["export", str(FROZEN), str(taken)]) == 1
    assert main(["export", str(FROZEN), str(tmp_path / "absent" / "page.html")]) == 1
    exists, absent = capsys.readouterr().err.splitlines()
    assert ("exists already" in exists, "cannot be written" in absent) == (True, True)
    assert taken.read_text() == "mine"


@pytest.mark.parametrize("size", [LARGE, SMALL])
async def test_clash_ends_with_the_score_by_source(finished, saves, size):
    replay = finished("clash-of-cultures")
    async with opened(saves, size, replay=replay) as user:
        await user.press("s")
        assert "VP Built Adv. Obj. Wond. Events Lead." in user.words
        row = next(line for line in user.lines if "Zoë & $co  " in line)
        total, *sources = (float(n.replace("½", ".5")) for n in row.split()[-7:])
        assert total == sum(sources) == replay.result.scores[1]
        await user.press("right")
        assert ("Leaders killed" in user.text) == (size == LARGE)


async def test_clash_is_told_in_ages_and_rounds_with_the_best_score_first(finished, saves):
    replay = finished("clash-of-cultures", 27)
    assert (replay.result.winners, replay.result.turn) == ((1,), 18), "else choose another seed"
    ranked = replay.names[::-1]
    page = export(replay.path, saves.with_name("page.html"))
    async with opened(saves, SMALL, replay=replay) as user:
        assert re.search(r"│ 1 +2 +3 +4 +5 +6 +│", user.text), "the timeline counts ages"
        await user.press("s")
        assert re.search(r"│ +1 +2 +3 +4 +5 +6 +│\n.* age ", user.text)
        assert re.search(r"Age \d, round \d  ", user.text)
        assert not re.search(r"\bT(urn )?\d", user.text)
        assert user.text.index(f"{ranked[0]}  ") < user.text.index(f"{ranked[1]}  ")
        await user.press("escape", "l")
        await user.type("2.3 first")
        assert "Age 2, round 3" in user.text
    assert "Round by round" in page.text
    assert re.search(r">Age \d, round \d</a>", page.source)
    assert not re.search(r"Turn \d", page.text)
    table = page.text[page.text.index("Leaders killed") :]
    assert table.index(ranked[0]) < table.index(ranked[1])


def test_a_chart_runs_from_the_first_turn_to_the_last_and_a_tie_hides_nobody():
    canvas = Canvas(16, 6)
    lines = {0: [(1, 0), (2, 4)], 1: [(1, 4), (2, 4)]}
    Chart("Coins", {0: "A", 1: "B"}, lines, Calendar()).paint(canvas)
    rows = ["".join(characters) for characters, _, _ in canvas.rows]
    assert rows[1] == "│ 4 ⠉⠉⠉⠉⠉⠉⠉ AB │"
    assert re.fullmatch("│ 0 [⡀-⣿][⠁-⣿]* +│", rows[3])
