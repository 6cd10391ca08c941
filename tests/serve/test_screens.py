"""What a guest's terminal shows."""

import asyncio
import re

import pytest

from civboard.serve.ssh_server import colour_depth
from civboard.tui.remote.terminal import RemoteTerminal
from tests.serve.guests import SshGuest, WebGuest, hosted, new_game, until

TRUE_COLOUR, OF_256, OF_16 = r"[\[;]38;2;", r"[\[;]38;5;", r"[\[;]9[0-7][;m]"


@pytest.fixture
def save(tmp_path):
    return tmp_path / "friday.jsonl"


def cells(guest):
    screen = guest.screen
    return [[screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines)]


async def come_to_look_alike(one, other):
    await until(lambda: cells(one) == cells(other), lambda: f"{one.text}\n{other.text}")


def kinds_of_colour(text):
    plain = re.sub(r"(?<=[\[;])[34]8;(2;\d+;\d+|5);\d+", "", text)
    found = {TRUE_COLOUR: text, OF_256: text, OF_16: plain}
    return [kind for kind, where in found.items() if re.search(kind, where)]


@pytest.mark.parametrize(
    ("term", "sent", "depth"),
    [
        ("xterm-256color", {}, "256"),
        ("xterm", {}, "256"),
        ("xterm-kitty", {}, "truecolor"),
        ("tmux-256color", {"COLORTERM": "truecolor"}, "truecolor"),
        ("linux", {}, "standard"),
        ("xterm-kitty", {"NO_COLOR": "1"}, "none"),
    ],
)
def test_the_first_guess_at_a_terminals_colours(term, sent, depth):
    assert colour_depth(term, sent) == depth


async def test_each_guest_has_their_own_colours_whatever_the_hosts_are(save, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with hosted(save) as table:
        guests = [
            await table.join(WebGuest, None),
            await table.join(SshGuest, None),
            await table.join(SshGuest, None, term="linux"),
            await table.join(SshGuest, None, env={"NO_COLOR": "1"}),
        ]
        found = [kinds_of_colour(guest.received) for guest in guests]
        assert found == [[TRUE_COLOUR], [OF_256], [OF_16], []]


@pytest.mark.parametrize("game", ["civilization", "clash"])
async def test_a_screen_that_is_changed_ends_up_as_one_that_began_so(save, game):
    async with hosted(save, new_game(game=game)) as table:
        changed = await table.join(SshGuest, None, (100, 30))
        await changed.press("f2")
        await changed.sees("[auto]")
        await changed.press("up", "right")
        await changed.sees("[full]")
        await changed.type("\x1b")
        await until(lambda: "Colours" not in changed.text)
        await changed.resize(60, 20)
        await changed.sees("make the window larger")
        await changed.resize(130, 45)
        await come_to_look_alike(changed, await table.join(WebGuest, None, (130, 45)))


async def test_escape_alone_is_a_key_though_timers_ring_early_as_on_windows(monkeypatch):
    loop = asyncio.get_running_loop()
    call_later = loop.call_later
    terminal = RemoteTerminal(lambda text: None, (80, 24), "256")
    monkeypatch.setattr(loop, "call_later", lambda delay, *call: call_later(delay / 2, *call))
    terminal.type("\x1b")
    assert not terminal.backlog
    await until(lambda: terminal.backlog == 1)


async def test_a_window_that_shrinks_and_grows_back_at_once_is_drawn_again(save):
    async with hosted(save) as table:
        shaken, still = await table.join(WebGuest, None), await table.join(WebGuest, None)
        await shaken.resize(90, 30)
        await shaken.resize(*still.size)
        await come_to_look_alike(shaken, still)


async def test_settings_are_one_guests_own_outlast_the_connection_and_reach_no_file(save, tmp_path):
    async with hosted(save) as table:
        ann, bo = await table.join(SshGuest, 0), await table.join(SshGuest, 1)
        await ann.press("f2")
        await ann.sees("ASCII only")
        await ann.press("down", "right")
        await ann.sees("+- Settings")
        assert str(tmp_path) not in ann.text
        await ann.cut()
        await until(lambda: not table.host.connected(0))
        back = await table.join(WebGuest, 0)
        assert back.text.isascii() and not bo.text.isascii()
    assert not (tmp_path / "config").exists()


async def test_a_guests_turn_rings_and_is_in_the_title(save):
    async with hosted(save) as table:
        first = table.driver.decision.seat
        playing, waiting = await table.join(SshGuest, first), await table.join(SshGuest, 1 - first)
        name = table.host.names[first]
        assert f"Waiting for {name}" in waiting.screen.title and not waiting.bells
        while table.driver.decision.seat == first:
            await playing.press("enter")
            await asyncio.sleep(0.05)
        await until(lambda: waiting.bells and "to play" in waiting.screen.title)


async def test_names_and_talk_stay_text(save):
    async with hosted(save, new_game(["[b]<i>An", "Bo"])) as table:
        ann, bo = await table.join(WebGuest, 0), await table.join(WebGuest, 1)
        await ann.press("y")
        await asyncio.sleep(0.2)
        await ann.type("\x1b[200~[red]hi\x9b2J\x07\u202e[/]\x1b[201~")
        await asyncio.sleep(0.1)
        await ann.press("enter")
        await bo.sees("[red]hi")
        assert "[b]<i>An" in bo.words and not re.search("[\x9b\u202e]", bo.received)


async def test_no_key_of_a_guests_shows_a_path_or_touches_a_file(save, tmp_path):
    def files():
        return {path for path in tmp_path.rglob("*") if path.is_file()}

    async with hosted(save) as table:
        guest, before = await table.join(SshGuest, None), files()
        controls = (chr(code) for code in range(1, 27) if chr(code) not in "\x03\x11")
        for key in (*controls, *"abcdefghijklmnopqrstuvwxyz?", "\x1bOQ", "\x1bOR"):
            await guest.type(key + "\x1b[27u" * 2)
        await guest.press("f2")
        await guest.sees("Colours")
        assert files() == before and str(tmp_path)[:8] not in guest.received
        assert "Invitations" not in guest.received and "friends" not in guest.received
