"""Nobody gets in without a code, and a code leads to its own seat and no further."""

import asyncio
import logging
import math
import stat
import sys

import aiohttp
import asyncssh
import pytest
from yarl import URL

from civboard.serve.admission import codes
from civboard.serve.errors import HostingError
from tests.serve.guests import (
    LOOPBACK,
    SshGuest,
    WebGuest,
    hosted,
    login,
    new_game,
    ssh_connect,
    until,
)

both_ways = pytest.mark.parametrize("kind", [SshGuest, WebGuest])


@pytest.fixture
def save(tmp_path):
    return tmp_path / "friday.jsonl"


async def is_refused(table, kind, code, why="not valid"):
    if kind is SshGuest:
        with pytest.raises(asyncssh.DisconnectError, match=why):
            await table.knock(kind, 0, code=code)
    else:
        guest = await table.knock(kind, 0, code=code)
        await guest.is_told(why)
        assert not guest.received and not guest.ending["again"]


def all_codes(table):
    return [table.doors.invitation(seat).code for seat in (0, 1, None)]


def test_a_code_has_over_fifty_bits_and_no_signs_that_look_alike():
    made = {codes.new_code() for _ in range(2000)}
    signs = set("".join(made)) - {"-"}
    assert len(made) == 2000
    assert min(len(code.replace("-", "")) for code in made) * math.log2(len(signs)) >= 50
    assert not signs & set("01ilo")


@both_ways
async def test_a_code_is_taken_in_any_case_and_without_its_dashes(save, kind):
    async with hosted(save) as table:
        await table.join(kind, 0, code=table.doors.invitation(1).code.upper().replace("-", ""))
        assert [table.host.connected(seat) for seat in (0, 1, None)] == [0, 1, 0]


@both_ways
async def test_a_wrong_code_is_refused(save, kind):
    async with hosted(save) as table:
        right = table.doors.invitation(0).code
        for code in ("root", "-", right[:-1], right + "2", "é" * 200):
            await is_refused(table, kind, code)
        assert not table.host.connected(0)


async def test_wrong_codes_wait_ever_longer_and_a_right_one_does_not(save, monkeypatch):
    waits, sleep, release = [], asyncio.sleep, asyncio.Event()

    async def note(seconds):
        if seconds < 1000:
            return await sleep(seconds)
        waits.append(seconds)
        return await release.wait()

    monkeypatch.setattr(asyncio, "sleep", note)
    async with hosted(save, wrong_code_seconds=1000) as table:
        kinds = SshGuest, WebGuest, WebGuest
        tries = asyncio.gather(*(is_refused(table, kind, "wrong") for kind in kinds))
        await until(lambda: len(waits) == 3)
        await table.join(WebGuest, 0)
        assert waits == [1000, 2000, 3000] and not tries.done()
        release.set()
        await tries


async def test_the_invitations_and_the_key_are_the_same_after_a_restart(save):
    async with hosted(save) as table:
        before = [table.doors.invitation(seat) for seat in (0, 1, None)], table.doors.fingerprint
        assert len(set(all_codes(table))) == 3
    async with hosted(save, options={"ssh_port": None, "web_port": None}) as table:
        after = [table.doors.invitation(seat) for seat in (0, 1, None)], table.doors.fingerprint
        assert after == before
        guest = await table.join(SshGuest, 1)
        assert guest.connection.get_server_host_key().get_fingerprint() == before[1]


async def test_a_copy_and_a_new_game_in_the_same_place_have_their_own_codes(save):
    async with hosted(save) as table:
        seen = all_codes(table)
    async with hosted(save.rename(save.with_name("copy.jsonl"))) as table:
        seen += all_codes(table)
    async with hosted(save, new_game(seed=2)) as table:
        seen += all_codes(table)
    assert len(set(seen)) == 9


@both_ways
async def test_a_new_code_ends_the_old_one_for_good(save, kind):
    async with hosted(save) as table:
        ann, bo = await table.join(kind, 0), await table.join(kind, 1)
        old = table.doors.invitation(0).code
        table.doors.reissue(0)
        await ann.is_told("replaced this code")
        await is_refused(table, kind, old)
        assert not bo.gone
        new = table.doors.invitation(0).code
    async with hosted(save) as table:
        await is_refused(table, kind, old)
        await table.join(kind, 0, code=new)


async def test_a_login_with_a_code_that_is_then_replaced_gets_no_session(save):
    async with hosted(save) as table, ssh_connect(*login(table.doors.invitation(0))) as connection:
        table.doors.reissue(0)
        result = await connection.run(term_type="xterm")
        assert (result.exit_status, result.stdout.split(".")[0]) == (1, "This code is not valid")


@both_ways
async def test_a_guest_whose_seat_goes_to_the_computer_is_told_and_can_be_given_it_back(save, kind):
    async with hosted(save) as table:
        guest = await table.join(kind, 1)
        table.host.hand_over(1, "easy")
        await guest.is_told("The computer plays your seat")
        await (await table.knock(kind, 1)).is_told("The computer plays your seat")
        table.host.hand_over(1, None)
        await table.join(kind, 1)


async def test_a_guest_whose_seat_goes_to_the_keyboard_is_told(save):
    async with hosted(save) as table:
        guest = await table.join(WebGuest, 1)
        table.host.set_remote({0})
        await guest.is_told("at the host's keyboard")


async def test_codes_reach_no_save_and_no_log_and_only_their_owner_can_read_them(
    save, tmp_path, caplog, capfd
):
    caplog.set_level(logging.DEBUG)
    async with hosted(save) as table:
        await table.join(SshGuest, 0)
        await table.join(WebGuest, 1)
        secrets = all_codes(table)
    kept = [*(tmp_path / "hosting").iterdir()]
    others = [path for path in tmp_path.rglob("*") if path.is_file() and path not in kept]
    public = caplog.text + "".join(capfd.readouterr()) + "".join(p.read_text() for p in others)
    assert save in others and not any(code in public for code in secrets)
    if sys.platform != "win32":
        assert [stat.S_IMODE(path.stat().st_mode) for path in kept] == [0o600, 0o600]
        assert stat.S_IMODE((tmp_path / "hosting").stat().st_mode) == 0o700


@pytest.mark.parametrize("name", ["ssh_host_key", "*.json"])
async def test_a_damaged_file_of_the_hosts_is_named_and_left_alone(save, tmp_path, name):
    async with hosted(save):
        (file,) = (tmp_path / "hosting").glob(name)
    file.write_text("{")
    with pytest.raises(HostingError, match=f"{file.name}.* is damaged"):
        async with hosted(save):
            pass
    assert file.read_text() == "{"


async def test_ssh_gives_no_command_subsystem_or_forwarding(save, tmp_path):
    reached = []
    bystander = await asyncio.start_server(lambda *streams: reached.append(streams), LOOPBACK, 0)
    port = bystander.sockets[0].getsockname()[1]
    attempts = [
        lambda ssh: ssh.run(f"touch {tmp_path}/ran", term_type="xterm"),
        lambda ssh: ssh.start_sftp_client(),
        lambda ssh: ssh.open_connection(LOOPBACK, port),
        lambda ssh: ssh.open_unix_connection(str(tmp_path / "socket")),
        lambda ssh: ssh.forward_remote_port(LOOPBACK, 0, LOOPBACK, port),
        lambda ssh: ssh.forward_remote_path(str(tmp_path / "ran"), str(tmp_path / "socket")),
    ]
    async with bystander, hosted(save) as table:
        for attempt in attempts:
            async with ssh_connect(*login(table.doors.invitation(0))) as connection:
                with pytest.raises((asyncssh.ChannelOpenError, asyncssh.ChannelListenError)):
                    await attempt(connection)
        assert not reached and not (tmp_path / "ran").exists() and not table.host.connected(0)


async def test_ssh_takes_no_agent(save, tmp_path, monkeypatch):
    """asyncssh would make a socket for it in the temporary folder."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    async with hosted(save) as table:
        port, code = login(table.doors.invitation(0))
        options = {"known_hosts": None, "config": None, "client_keys": None, "gss_host": None}
        async with asyncssh.connect(
            LOOPBACK, port, username=code, agent_forwarding=str(tmp_path / "agent"), **options
        ) as connection:
            await connection.create_process(term_type="xterm")
            await until(lambda: table.host.connected(0))
            assert not [*tmp_path.glob("asyncssh-*")]


async def test_ssh_without_a_terminal_is_told_to_ask_for_one(save):
    async with hosted(save) as table, ssh_connect(*login(table.doors.invitation(0))) as connection:
        result = await connection.run()
        assert result.exit_status == 1 and "add -t" in result.stdout


async def test_a_login_gets_one_session(save):
    async with hosted(save) as table:
        guest = await table.join(SshGuest, 0)
        with pytest.raises(asyncssh.ChannelOpenError):
            await guest.connection.create_process(term_type="xterm")


@pytest.mark.parametrize(
    ("origin", "named", "welcome"),
    [
        ("http://127.0.0.1:{port}", None, True),
        ("http://localhost:9000", "localhost:9000", True),
        ("https://game.example.org", "game.example.org", True),
        ("https://game.example.org", None, True),
        ("http://laptop.local:{port}", "laptop.local:{port}", True),
        ("http://laptop.local:{port}", None, False),
        ("http://game.example.org", "game.example.org", False),
        ("https://other.example.org", None, False),
        ("http://other.example.org:{port}", "other.example.org:{port}", False),
        ("http://127.0.0.1:1", None, False),
        ("null", None, False),
        ("http://[", None, False),
        (None, None, False),
    ],
)
async def test_the_websocket_is_for_our_own_page_only(save, origin, named, welcome):
    options = {"public_url": "https://game.example.org/friday"}
    async with hosted(save) as table:
        port = URL(table.doors.invitation(0).url).port
    async with hosted(save, options={**options, "web_port": port}) as table:
        invitation = table.doors.invitation(0)
        assert invitation.url == f"https://game.example.org/friday/#{invitation.code}"
        given = {"Origin": origin, "Host": named}
        headers = {name: value.format(port=port) for name, value in given.items() if value}
        async with aiohttp.ClientSession() as client:
            try:
                socket = await client.ws_connect(f"http://{LOOPBACK}:{port}/table", headers=headers)
            except aiohttp.WSServerHandshakeError as refusal:
                assert (refusal.status, welcome) == (403, False)
            else:
                await socket.close()
                assert welcome


async def test_a_link_sends_its_code_to_no_server_and_the_page_loads_nothing_from_elsewhere(save):
    async with hosted(save) as table, aiohttp.ClientSession() as client:
        invitation = table.doors.invitation(0)
        for link in (invitation.url, invitation.phone_url):
            assert invitation.code not in str(URL(link).with_fragment(None))
        page = await client.get(invitation.url)
        assert page.status == 200 and page.headers["Referrer-Policy"] == "no-referrer"
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        assert "//" not in await page.text()
        for path in ("friday.jsonl", "table.html", "%2e%2e/web.py", "static/"):
            other = await client.get(URL(f"{URL(invitation.url).origin()}/{path}", encoded=True))
            assert other.status == 404 and other.headers["Referrer-Policy"] == "no-referrer"


async def test_the_page_is_not_served_to_a_public_address(save, monkeypatch):
    monkeypatch.setattr("aiohttp.web.BaseRequest.remote", "203.0.113.9")
    async with hosted(save) as table, aiohttp.ClientSession() as client:
        assert (await client.get(table.doors.invitation(0).url)).status == 403
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await table.knock(WebGuest, 0)
