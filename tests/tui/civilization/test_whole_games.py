"""Long runs through the real screens."""

import os
import random
from string import digits

import pytest

from benchmarks import key_presses
from civboard.api import start
from civboard.civilization.bots import decide
from civboard.engine.decision import Secrecy
from civboard.tui.civilization.screens import SCREENS
from civboard.tui.play.phase_screen import PhaseScreen
from civboard.tui.play.session import Moment
from tests.tui.civilization.positions import BOTH
from tests.tui.civilization.sitting import LARGE, SMALL, sit
from tests.tui.civilization.typist import Typist, record

NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli"]
ADDITIONS = ["great-person-deck", "investments"]


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


def late_game(players, seed, turn, **options):
    driver = start(NAMES[:players], seed=seed, **options)
    while driver.state.turn < turn:
        driver.choose(decide(driver, "easy"))
    return driver


async def test_arrows_and_enter_play_a_game_from_set_up_to_victory(tmp_path):
    driver = start(NAMES[:2], seed=1)
    choices = record(driver, lambda twin: decide(twin, "normal"))
    pressed, screens = set(), set()
    async with sit(driver, tmp_path, SMALL) as table:
        typist = Typist(table.play, choices, shortcuts=False)
        while typist.to_come:
            screens.add(type(table.app.screen))
            pressed.update(keys := typist.next_keys())
            await table.press(*keys)
        assert table.chosen == [choice.option for choice in choices]
        assert driver.state.result.winners
        await table.pilot.pause()
        assert driver.state.result.victory in table.text.lower()
    assert pressed == {"up", "down", "left", "right", "enter"}
    assert screens == set(SCREENS.phases)


async def test_the_recorded_game_takes_at_most_950_keys_and_99_curtains():
    presses = await key_presses.after(*key_presses.recorded_game(), size=SMALL)
    assert presses.total() <= 950
    assert presses["curtain"] <= 99


def hidden_names(driver, viewer):
    """The names of the cards that rivals hold, but for any that the viewer has had sight of."""
    state = driver.state
    told = " ".join(event.told_to(viewer) for event in driver.events())
    known = [card for _, card in state.table]
    if viewer is not None:
        known += [*state.players[viewer].hand, *state.players[viewer].drawn]
        known += [state.board.tokens.get(s, "") for s in state.players[viewer].peeked]
        if state.deal and viewer in (lot.seat for lot in state.deal):
            known += [card for lot in state.deal for card in lot.facedown]
    held = {card for player in state.players for card in (*player.hand, *player.drawn)}
    names = {state.catalog.name(card) for card in held | set(state.board.tokens.values())}
    return {name for name in names - set(map(state.catalog.name, known)) if name not in told}


@pytest.mark.parametrize(
    ("players", "size", "options"),
    [(3, LARGE, {}), (5, SMALL, {"expansions": BOTH, "variants": ADDITIONS})],
    ids=["base", "both-expansions"],
)
async def test_no_frame_of_a_random_game_holds_another_seats_secret(
    tmp_path, players, size, options
):
    chance, driver = random.Random(players), late_game(players, 2, 6, **options)
    frames, allowed, secrets_held, secrets_shown = [], None, 0, 0
    async with sit(driver, tmp_path, size) as table:
        table.app.post_display_hook = lambda: frames.append(table.text)
        for _ in range(150):
            if (decision := driver.decision) is None:
                break
            rows, frames[:] = table.play.pointer.menu.rows, []
            if table.session.moment is Moment.CURTAIN:
                # Only a lifted curtain entitles anybody to see a secret.
                allowed = decision.seat if table.session.unveils else allowed
                before = hidden_names(driver, None)
                await table.press("enter")
            else:
                before = hidden_names(driver, table.play.scene.view.seat)
                offered = [index for index, row in enumerate(rows) if row.action]
                table.play.pointer.point(chance.choice(offered))
                await table.press(chance.choice(["enter"] * 6 + ["h", "r", "u"]))
            table.app.screen._on_timer_update()
            viewer = table.play.scene.view.seat
            assert viewer is None or viewer == allowed == driver.decision.seat
            if driver.decision and driver.decision.secrecy is not Secrecy.OPEN and viewer is None:
                assert not any(option.secret for option in table.session.options)
            hidden = hidden_names(driver, viewer)
            assert not [name for name in hidden if name in table.text]
            assert not [name for name in hidden & before for frame in frames if name in frame]
            secrets_held += bool(hidden)
            secrets_shown += any(name in table.text for name in hidden_names(driver, None))
    assert secrets_held > 75
    assert secrets_shown


KEYS = [
    *["enter"] * 12,
    *["up", "down", "left", "right", "escape", "tab", "shift+tab", "space"] * 2,
]
KEYS += [*digits[:5], *"puhiozrwabACZ9", "exclamation_mark"]


@pytest.mark.parametrize("seed", [1, 2])
async def test_mashing_keys_clicking_and_resizing_break_nothing(tmp_path, seed):
    chance = random.Random(seed)
    driver = late_game(2 + seed, seed, 5, expansions=BOTH[: 2 * (seed - 1)])
    began = len(driver.steps)
    async with sit(driver, tmp_path, bot_pace="instant") as table:
        for _ in range(40):
            width, height = table.app.size
            if not isinstance(table.app.screen, PhaseScreen):
                await table.press("escape")
            elif (luck := chance.random()) < 0.1:
                await table.pilot.resize_terminal(chance.randint(80, 170), chance.randint(24, 55))
            elif luck < 0.3:
                spot = chance.randrange(width), chance.randrange(height - 1)
                await table.pilot.click(offset=spot, times=2)
            else:
                await table.mash(chance.choices(KEYS, k=12))
        assert table.app.is_running
        assert [e.text for e in table.session.events] == [e.text for e in driver.events()]
        assert len(driver.steps) > began
