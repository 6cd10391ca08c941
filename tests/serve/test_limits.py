"""Past a limit a guest is told why and dropped, and the others play on."""

import asyncio
import random
import sys
from contextlib import suppress

import aiohttp
import asyncssh
import pytest
from yarl import URL

from civboard.serve.guest_screen import RemoteGuestApp
from civboard.serve.limits import Limits
from tests.serve.guests import LOOPBACK, SshGuest, WebGuest, hosted, login, until

both_ways = pytest.mark.parametrize("kind", [SshGuest, WebGuest])


@pytest.fixture
def save(tmp_path):
    return tmp_path / "friday.jsonl"


async def still_answers(guest):
    await guest.press("f2")
    await guest.sees("ASCII only")


@both_ways
async def test_a_window_that_is_too_large(save, kind):
    async with hosted(save) as table:
        await (await table.knock(kind, 0, (501, 40))).is_told("The largest is 500x200")
        guest = await table.join(kind, 0)
        await guest.resize(100, 2**31)
        await guest.is_told("The largest is 500x200")


async def test_a_size_that_is_typed_as_an_escape_sequence_is_ignored(save):
    async with hosted(save) as table:
        guest = await table.join(SshGuest, 0)
        await guest.type("\x1b[48;9000;9000;0;0t\x1b[<0;5;5M")
        await asyncio.sleep(0.05)
        await still_answers(guest)


@both_ways
async def test_a_flood_of_input(save, kind):
    async with hosted(save) as table:
        flooder, other = await table.join(kind, 0), await table.join(kind, 1)
        for _ in range(20):
            await flooder.type("\x1b[<35;5;5M" * 200)
        await flooder.is_told("more, or faster, than the host accepts")
        await still_answers(other)


@both_ways
async def test_too_many_keys_ahead_of_the_screen(save, kind):
    async with hosted(save) as table:
        guest = await table.join(kind, 0)
        await guest.type("z" * 1500)
        await guest.is_told("over 1000 keys")


async def test_a_guest_with_many_keys_waiting_takes_turns_with_the_others(save, monkeypatch):
    order, handle = [], RemoteGuestApp.on_event

    async def note(app, event):
        if getattr(event, "key", "") in ("f7", "f8") and not event.is_forwarded:
            order.append(event.key)
        await handle(app, event)

    monkeypatch.setattr(RemoteGuestApp, "on_event", note)
    async with hosted(save) as table:
        hasty, other = await table.join(WebGuest, 0), await table.join(WebGuest, 1)
        await hasty.type("\x1b[18~" * 200)
        await other.type("\x1b[19~")
        await until(lambda: len(order) == 201)
        assert order.index("f8") < 20


@both_ways
async def test_a_paste_that_never_ends(save, kind):
    async with hosted(save, input_bytes_per_second=10**9) as table:
        guest = await table.join(kind, 0)
        await guest.type("\x1b[200~")
        for _ in range(5):
            await guest.type("x" * 4000)
            await asyncio.sleep(0.01)
        await guest.is_told("pasted more than")


async def test_a_message_that_is_too_large(save):
    async with hosted(save) as table:
        guest = await table.join(WebGuest, 0)
        await guest.type("x" * 1_000_000)
        await until(lambda: guest.gone and not table.host.connected(0))
        assert guest.socket.close_code == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_an_ssh_guest_who_takes_no_output(save):
    async with hosted(save, unsent_bytes=20_000) as table:
        stalled = await table.join(SshGuest, 0, (200, 60), window=4096)
        other = await table.join(WebGuest, 1, (80, 24))
        stalled.channel.pause_reading()
        for columns in range(150, 200):
            if table.host.connected(0):
                await stalled.resize(columns, 60)
                await asyncio.sleep(0.1)
        assert not table.host.connected(0)
        stalled.channel.resume_reading()
        await stalled.is_told("did not keep up")
        await still_answers(other)


async def test_an_ssh_guest_whose_socket_is_full_though_their_window_is_not(save, monkeypatch):
    connections, made = [], asyncssh.SSHServerConnection.connection_made

    def note(connection, transport):
        connections.append(connection)
        made(connection, transport)

    monkeypatch.setattr(asyncssh.SSHServerConnection, "connection_made", note)
    async with hosted(save, unsent_bytes=20_000) as table:
        stalled = await table.join(SshGuest, 0, (200, 60), window=2**31)
        connections[0].pause_writing()
        for columns in range(150, 200):
            if table.host.connected(0):
                await stalled.resize(columns, 60)
                await asyncio.sleep(0.1)
        assert not table.host.connected(0)
        connections[0].resume_writing()


async def test_a_browser_that_takes_no_output(save, monkeypatch):
    async def stall(socket, data):
        await asyncio.Event().wait()

    async with hosted(save, unsent_bytes=1000) as table:
        monkeypatch.setattr("aiohttp.web.WebSocketResponse.send_bytes", stall)
        guest = await table.knock(WebGuest, 0)
        for columns in range(100, 150):
            if not guest.gone:
                await guest.resize(columns, 40)
                await asyncio.sleep(0.1)
        await guest.is_told("did not keep up")
        assert guest.ending["again"]


async def test_one_screen_too_many_ends_the_seats_oldest(save):
    async with hosted(save, screens_per_seat=2) as table:
        first, second, third = [await table.join(WebGuest, 0, (80, 24)) for _ in range(3)]
        await first.is_told("too many other screens")
        assert not (second.gone or third.gone or first.ending["again"])


async def test_one_spectator_too_many_is_refused_and_a_player_is_not(save):
    async with hosted(save, spectators=1) as table:
        await table.join(WebGuest, None)
        await (await table.knock(SshGuest, None)).is_told("which is the most")
        await table.join(SshGuest, 0)


async def test_a_code_that_is_used_over_and_over(save):
    async with hosted(save, joins_at_once=1) as table:
        guests = await asyncio.gather(*(table.knock(WebGuest, 0) for _ in range(3)))
        await until(lambda: any("too often" in guest.farewell for guest in guests))
        await table.join(WebGuest, 1)


def ports(table):
    return login(table.doors.invitation(0))[0], URL(table.doors.invitation(0).url).port


async def is_cut(reader, writer):
    with suppress(ConnectionError):
        await asyncio.wait_for(reader.read(), 20)
    writer.close()


async def test_idle_connections_make_room_for_a_guest(save):
    async with hosted(save, strangers=4) as table:
        seated = await table.join(SshGuest, 0)
        idle = [await asyncio.open_connection(LOOPBACK, port) for port in ports(table) * 5]
        await table.join(WebGuest, 1)
        for streams in idle[:6]:
            await is_cut(*streams)
        for _, writer in idle[6:]:
            writer.close()
        await still_answers(seated)


async def test_a_connection_that_gives_no_code_is_cut_and_a_guests_is_not(save):
    async with hosted(save, stranger_seconds=1) as table:
        guests = await table.join(SshGuest, 0), await table.join(WebGuest, 1)
        for streams in [await asyncio.open_connection(LOOPBACK, port) for port in ports(table)]:
            await is_cut(*streams)
        for guest in guests:
            await still_answers(guest)


@both_ways
async def test_a_bug_on_one_screen_ends_only_that_visit_and_shows_no_detail(
    save, kind, monkeypatch
):
    def fail(app):
        raise RuntimeError(f"a secret in {save}")

    async with hosted(save) as table:
        unlucky, other = await table.join(kind, 0), await table.join(kind, 1)
        with monkeypatch.context() as patch:
            patch.setattr(RemoteGuestApp, "action_settings", fail)
            await unlucky.press("f2")
            await unlucky.is_told("hit a bug")
        assert "a secret" not in unlucky.received + unlucky.farewell
        assert str(table.bugs.pop()).startswith("a secret")
        await still_answers(other)
        await table.join(kind, 0)


async def test_guests_who_leave_in_any_order_leave_the_output_streams_alone(save):
    streams = sys.stdout, sys.stderr
    async with hosted(save) as table:
        for guest in [await table.join(WebGuest, seat) for seat in (0, 1)]:
            await guest.press("ctrl+q")
            await guest.is_told("You have left")
    assert (sys.stdout, sys.stderr) == streams


def junk_typing(chance):
    """Keys, mouse reports and pastes, whole and broken, with numbers that no terminal sends."""
    number = lambda: str(chance.choice([0, 1, 2, 35, 64, 200, 55296, 10**7, 10**12, -1]))  # noqa: E731
    numbers = lambda most: ";".join(number() for _ in range(chance.randint(0, most)))  # noqa: E731
    makers = [
        lambda: chr(chance.choice([*range(4, 17), *range(18, 128)])),
        lambda: chr(chance.choice([0, 0x85, 0x9B, 0x202E, 0x200D, 0x5B57, 0x1F600, 0x301])),
        lambda: f"\x1b[{numbers(5)}{chance.choice('~ABHRtuy')}",
        lambda: f"\x1b[<{numbers(4)}{chance.choice('Mm')}",
        lambda: (
            f"\x1b[<{chance.choice([0, 35, 65])};{chance.randint(1, 120)};"
            f"{chance.randint(1, 40)}{chance.choice('Mm')}"
        ),
        lambda: "\x1b[200~[bold]\x1b]2;x\x07\r\n" + "y" * chance.randint(0, 300) + "\x1b[201~",
        lambda: chance.choice(["\x1b", "\x1b[", "\x1bO", "\x1b[?2026;1$y", "\x1b[M", "\x1b[I"]),
    ]
    return "".join(chance.choice(makers)() for _ in range(40))


def junk_value(chance, depth=0):
    plain = [None, True, -1, 0, 10**30, 1.5, float("nan"), "", "stdin", "resize", "\ud800", "hello"]
    if depth > 2 or chance.random() < 0.5:
        return chance.choice(plain)
    values = [junk_value(chance, depth + 1) for _ in range(chance.randint(0, 3))]
    return chance.choice([values, dict(zip(["width", "height", "code"], values, strict=False))])


async def fuzz(table, seed, rounds):
    """Send junk of every kind. `hosted` raises any bug that it caused."""
    chance, guest = random.Random(seed), None
    for _ in range(rounds):
        if guest is None or guest.gone:
            guest = await table.knock(chance.choice([SshGuest, WebGuest]), chance.choice([0, None]))
        await guest.type(junk_typing(chance))
        if chance.random() < 0.1:
            await guest.resize(chance.choice([1, 79, 80, 161]), chance.choice([1, 23, 24, 51]))
        if isinstance(guest, SshGuest):
            await guest.type(bytes(chance.choices(range(18, 256), k=10)))
        elif chance.random() < 0.2:
            await guest.say(chance.choice(["stdin", "resize", "hello"]), junk_value(chance))
        await asyncio.sleep(0.03)


async def test_junk_from_a_guest_breaks_nothing(save, capfd):
    async with hosted(save) as table:
        other = await table.join(WebGuest, 1)
        await fuzz(table, seed=1, rounds=40)
        await still_answers(other)
    assert capfd.readouterr() == ("", "")


async def test_junk_before_a_code_breaks_nothing(save, capfd, caplog):
    chance = random.Random(1)
    async with hosted(save) as table, aiohttp.ClientSession() as client:
        for port in ports(table) * 10:
            _, writer = await asyncio.open_connection(LOOPBACK, port)
            start = chance.choice([b"", b"SSH-2.0-x\r\n", b"GET /table HTTP/1.1\r\n"])
            writer.write(start + chance.randbytes(chance.choice([1, 50, 20_000])) + b"\r\n\r\n")
            writer.close()
        site = URL(table.doors.invitation(0).url).origin()
        firsts = ["[" * 10_000, "", "1" * 5000, '["hello", {"code": "\\ud800"}]', b"\0"]
        for first in [*firsts, *(["hello", junk_value(chance)] for _ in range(20))]:
            async with client.ws_connect(site / "table", origin=str(site)) as socket:
                send = {str: socket.send_str, bytes: socket.send_bytes, list: socket.send_json}
                await send[type(first)](first)
                assert (await socket.receive_json())[0] == "end"
        await table.join(SshGuest, 0)
    assert capfd.readouterr() == ("", "") and not caplog.records


def test_the_docs_state_the_limits(pytestconfig):
    text, limits = (pytestconfig.rootpath / "docs" / "hosting.md").read_text("utf-8"), Limits()
    stated = text.partition("## Limits")[2].partition("\n## ")[0]
    for value in vars(limits).values():
        assert f"{value:,}" in stated
