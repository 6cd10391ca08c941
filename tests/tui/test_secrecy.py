"""No frame of a shared screen shows a secret, except to the player who asked for the curtain."""

import json
import random
import re

import pytest

from civboard import games
from civboard.engine.driver import Driver
from civboard.host.thinking import Thinker
from civboard.kit.bots import Answer
from civboard.tui.play.phase_screen import PhaseScreen
from civboard.tui.play.session import ScreenState
from tests.civilization.table import Table
from tests.every_game import tables
from tests.tui.civilization.positions import driver_of
from tests.tui.internals import draw_frame
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL

KEYS = [*["enter"] * 16, *["h", "a", "escape", "p"] * 2, "h", "r", "u", "b", *"ctmvl"]


@pytest.fixture(autouse=True)
def indiscreet_computer(monkeypatch):
    """It answers at once, with a secret option if there is one, and names it in its reason."""

    async def solve(thinker, problem):
        game = games.load(problem.game)
        options = Driver(game.rules, problem.position()).decision.options
        option = max(options, key=lambda each: (each.secret, each.passes))
        return Answer(option.id, f"it holds {option.label}")

    monkeypatch.setattr(Thinker, "solve", solve)


def words_in(data):
    return set(re.findall(r'"([^"]+)"', json.dumps(data)))


def without_own_names(card):
    """A card's text. That of a card with two halves has their names as headings, which go."""
    text = getattr(card, "text", "")
    for half in card.name.split(" / "):
        text = text.replace(f"{half}:", "")
    return text


def hidden_names(driver, viewer):
    """The names of the cards in rivals' hands, but for any that the viewer has had sight of."""
    state, name = driver.state, driver.state.catalog.name
    told = " ".join(event.told_to(viewer) for event in driver.events())
    cards = {card.id: card for card in games.load(driver.rules.name).components(state.expansions)}
    held = words_in([(player.hand, player.drawn) for player in state.players]) & cards.keys()
    known = " ".join(map(name, words_in(driver.view(viewer).to_dict()) & cards.keys()))
    # One card's text may name another card.
    known += " ".join(map(without_own_names, cards.values()))
    # A card with two halves has two names. A half of one word may be an advance's name too.
    names = {
        half
        for card in held
        for half in name(card).split(" / ")
        if " " in half or half == name(card)
    }
    return {each for each in names if each not in f"{told} {known}"}


def shown(names, text):
    return [name for name in names if re.search(rf"\b{re.escape(name)}\b", text)]


def with_full_hands(table, seed):
    game = games.load(table.game)
    driver = table.start(seed)
    driver.checks_rest_points = False
    while driver.state.turn < 6 or len(hidden_names(driver, None)) < 3:
        driver.choose(game.decide(driver, "easy"))
    return driver


class Onlookers:
    """What the table can tell about who may be shown secrets. It asks the session nothing."""

    def __init__(self):
        self.looking = self.lifted = None

    def check(self, key, lifted_by, viewer, deciding):
        if lifted_by is not None:
            self.looking = self.lifted = lifted_by
        if viewer is not None and viewer != self.looking:
            assert (key, viewer) == ("h", self.lifted), "a hand showed with no curtain"
        self.looking = viewer
        if deciding is not None and deciding != self.lifted:
            self.lifted = None


def games_to_watch():
    for listed in games.GAMES:
        game = listed.load()
        yield pytest.param(tables.usual(game, (), 3), LARGE, id=f"{game.id}-base")
        yield pytest.param(tables.largest(game), SMALL, id=f"{game.id}-largest")


@pytest.mark.parametrize(("setup", "size"), list(games_to_watch()))
async def test_no_frame_of_a_random_game_holds_another_seats_secret(tmp_path, setup, size):
    chance, driver = random.Random(setup.players), with_full_hands(setup, 2)
    frames, onlookers, secrets_held, secrets_shown = [], Onlookers(), 0, 0
    async with sit(driver, tmp_path, size, bot_pace="instant") as table:
        table.app.post_display_hook = lambda: frames.append(table.text)
        session = table.session
        for _ in range(150):
            key, lifted_by, frames[:] = chance.choice(KEYS), None, []
            before = hidden_names(driver, table.play.scene.view.seat)
            at_prompt = (
                session.screen_state is ScreenState.PROMPT and not table.play.has_own_question
            )
            if not isinstance(table.app.screen, PhaseScreen) or (key == "b" and not at_prompt):
                key = "escape"
            elif key == "b":
                # The last seat goes to the computer, or comes back.
                seat = len(driver.controllers)
                await table.press("b", str(seat))
                key = "1" if driver.controllers[-1] else "2"
            elif key == "enter" and table.play.handover:
                lifted_by = table.play.handover.seat if session.unveils else None
            elif key == "enter":
                rows = table.play.pointer.menu.rows
                await table.point_at(chance.choice([i for i, r in enumerate(rows) if r.action]))
                key = "h" if table.play.pointer.menu.row.key == "h" else key
            await table.press(key)
            if isinstance(table.app.screen, PhaseScreen) and not table.play.has_own_question:
                await table.computers()
            draw_frame(table.app.screen)
            viewer = table.play.scene.view.seat
            onlookers.check(key, lifted_by, viewer, table.play.scene.deciding)
            hidden = hidden_names(driver, viewer)
            assert not shown(hidden, table.text)
            assert not shown(hidden & before, "\n".join(frames))
            secrets_held += bool(hidden)
            secrets_shown += bool(shown(hidden_names(driver, None), table.text))
    assert secrets_held > 100
    assert secrets_shown


async def test_a_hint_goes_away_with_the_hand(tmp_path):
    position = Table(land="F F").player("Ann", hand=["we-love-the-despot-day"]).player("Bo")
    async with sit(driver_of(position), tmp_path) as table:
        await table.press("h", "enter", "a")
        await table.computers()
        assert "would choose" in table.prompt
        assert "Despot Day" in table.prompt
        await table.press("h")
        assert "Despot Day" not in table.text


async def test_a_hint_that_comes_after_the_hand_is_hidden_is_dropped(tmp_path):
    position = Table(land="F F").player("Ann", hand=["we-love-the-despot-day"]).player("Bo")
    async with sit(driver_of(position), tmp_path) as table:
        await table.press("h", "enter")
        await table.mash(*["a", "h"])
        await table.computers()
        assert "Despot Day" not in table.text


async def test_a_hand_that_was_put_away_comes_back_only_behind_the_curtain(tmp_path):
    position = Table(land="F F").player(
        "Ann", culture=3, hand=["hut-silk", "defection", "bread-and-circuses"]
    )
    async with sit(driver_of(position.player("Bo")), tmp_path) as table:
        await table.press("h", "enter", "h")
        await table.choose("advance")
        assert table.driver.decision.kind == "discard"
        assert table.session.screen_state is ScreenState.CURTAIN
        assert "Defection" not in table.text
