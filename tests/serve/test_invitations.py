"""The host's own screen, with real servers behind it."""

import socket
from argparse import Namespace
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from ipaddress import ip_address

import pytest
import segno

from civboard.cli.guests import make_doors
from civboard.storage.journal import Journal
from civboard.tui.hosting.doors import Invitation
from tests.serve.guests import LOOPBACK, SshGuest, WebGuest, new_game, until
from tests.tui.user import LARGE, SMALL, opened


@asynccontextmanager
async def at_the_keyboard(folder, size=SMALL, *, port=0, game=True, **options):
    flags = Namespace(listen=ip_address(LOOPBACK), ssh_port=port, web_port=0, saves_dir=folder)
    if game:
        driver, path = new_game(["Ann", "Bo", "Cy"]), folder / "friday.jsonl"
        journal = (
            Journal.open(driver.rules, path) if path.exists() else Journal.create(driver, path)
        )
        options["journal"] = journal
    async with (
        AsyncExitStack() as stack,
        opened(folder, size, doors=partial(make_doors, flags), **options) as user,
    ):
        user.stack = stack
        yield user


async def sees(user, text):
    await until(lambda: text in user.words, lambda: user.text)
    await user.settle()


def on_show(user):
    after = dict(line.split(None, 1) for line in user.lines if "://" in line or "ssh -p" in line)
    link = after.get("Browser", "")
    return Invitation(link.partition("#")[2], after.get("Terminal"), link, after.get("Phone"))


async def arrive(user, kind, invitation):
    guest = kind()
    await guest.connect(invitation)
    user.stack.push_async_callback(guest.cut)
    await guest.sees("help")
    return guest


async def test_a_hosted_game_asks_who_is_here_once_and_shows_who_has_come(tmp_path):
    async with at_the_keyboard(tmp_path, hosted=True) as user:
        await sees(user, "Who plays at this keyboard?")
        assert user.app.host.remote == {0, 1, 2}
        await user.pick("Cy")
        await user.press("down", "enter")
        await sees(user, "Bo not connected")
        guest = await arrive(user, SshGuest, on_show(user))
        await sees(user, "Bo ● ssh")
        assert "Cy this keyboard" in user.words and "Ann not connected" in user.words
        assert guest.connection.get_server_host_key().get_fingerprint() in user.words
    await guest.is_told("The host has stopped")
    async with at_the_keyboard(tmp_path, hosted=True) as user:
        await sees(user, "Cy this keyboard")
        assert user.screen == "InvitationsScreen"


async def test_only_one_seats_code_is_ever_on_show(tmp_path):
    async with at_the_keyboard(tmp_path) as user:
        await user.press("f")
        await sees(user, "Enter shows the invitation")
        codes = []
        for _ in range(4):
            assert "127.0.0.1" not in user.text and "█" not in user.text
            await user.press("enter")
            codes.append(on_show(user).code)
            assert [user.text.count(code) for code in codes] == [*[0] * (len(codes) - 1), 2]
            await user.press("down")


@pytest.mark.parametrize("phone", [False, True])
async def test_the_qr_code_is_whole_in_the_smallest_window(tmp_path, phone):
    async with at_the_keyboard(tmp_path) as user:
        await user.press("f")
        await sees(user, "Invitations")
        await user.press("enter", *["tab"] * phone)
        link = on_show(user).phone_url if phone else on_show(user).url
        assert ("/phone#" in link) == phone
        rows = [line for line in user.strips if any(sign in line.text for sign in "▀▄█")]
        left, modules = rows[0].text.index("█"), segno.make_qr(link, error="L").matrix
        halves = [
            [int(sign in dark) for sign in row.text[left : left + len(modules)]]
            for row in rows
            for dark in ("▀█", "▄█")
        ]
        assert halves[: len(modules)] == [list(row) for row in modules]


async def test_in_ascii_the_qr_code_is_drawn_with_backgrounds(tmp_path):
    async with at_the_keyboard(tmp_path, LARGE, ascii_only=True) as user:
        await user.press("f")
        await sees(user, "Invitations")
        await user.press("enter")
        modules = segno.make_qr(on_show(user).url, error="L").matrix
        black = [
            sum(len(s.text) for s in strip if s.style.bgcolor.triplet == (0, 0, 0))
            for strip in user.strips
        ]
        assert [*filter(None, black)] == [2 * sum(row) for row in modules]


async def test_a_game_in_play_is_opened_and_its_seats_change_hands(tmp_path):
    async with at_the_keyboard(tmp_path, LARGE) as user:
        await user.press("f")
        await sees(user, "Bo this keyboard")
        await user.press("down", "enter")
        first = await arrive(user, WebGuest, old := on_show(user))
        await sees(user, "Bo ● browser")

        await user.press("n")
        await user.pick("Issue a new code")
        await first.is_told("replaced this code")
        assert on_show(user).code != old.code
        second = await arrive(user, WebGuest, on_show(user))

        await user.press("s")
        await user.pick("Computer, easy")
        await second.is_told("The computer plays your seat")
        await sees(user, "Bo computer, easy")
        await user.press("s")
        await user.pick("A person at their own screen")
        third = await arrive(user, WebGuest, on_show(user))

        await user.press("escape", "q")
        await user.pick("Stay")
        assert user.app.host and not third.gone
        await user.press("q")
        await user.pick("Stop hosting")
        await third.is_told("The host has stopped")
        assert user.screen == "MenuScreen"


async def test_the_new_game_form_starts_a_hosted_game(tmp_path):
    async with at_the_keyboard(tmp_path, game=False) as user:
        await user.pick("New game")
        await user.click("Start and invite")
        await sees(user, "Who plays at this keyboard?")
        await user.pick("Player 2")
        await user.press("enter")
        await arrive(user, SshGuest, on_show(user))
        assert user.app.host.connected(0) and user.app.host.remote == {0}


async def test_a_port_in_use_is_said_at_the_table_and_ends_the_command(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        async with at_the_keyboard(tmp_path, port=port) as user:
            await user.press("f")
            await sees(user, f"Port {port} is in use")
            await user.press("enter")
            assert user.app.host and not user.app.host.remote
        async with at_the_keyboard(tmp_path, port=port, hosted=True) as user:
            await until(lambda: user.app.refusal)
            assert f"Port {port} is in use" in str(user.app.refusal)
