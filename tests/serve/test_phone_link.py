"""A phone's connection, and the key that invites phones."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import pytest
from yarl import URL

from civboard.serve.websocket import NOT_UNDERSTOOD
from tests.serve.guests import LOOPBACK, PATIENCE, hosted, new_game, until
from tests.serve.phones import shared_screen


@asynccontextmanager
async def connected(link, **how):
    url = URL(link)
    assert url.host == LOOPBACK
    async with (
        asyncio.timeout(PATIENCE),
        aiohttp.ClientSession() as client,
        client.ws_connect(url.origin() / "hand", origin=str(url.origin()), **how) as socket,
    ):
        await socket.send_json(["hello", {"code": url.fragment}])
        yield socket


async def next_of(socket, kind):
    while (message := await socket.receive_json())[0] != kind:
        pass
    return message[1]


async def test_a_phone_that_answers_no_ping_is_let_go(tmp_path):
    async with (
        hosted(tmp_path / "friday.jsonl", keepalive_seconds=0.1) as table,
        connected(table.doors.invitation(0).phone_url, autoping=False),
    ):
        await until(lambda: table.host.connected(0))
        await until(lambda: not table.host.connected(0))


@pytest.mark.parametrize(
    "message", [["tap", 3], ["say", "hello"], ["say", {"text": "hi", "to": "Bo"}], ["stdin", "q"]]
)
async def test_a_message_that_no_page_sends_ends_the_visit(tmp_path, message):
    async with (
        hosted(tmp_path / "friday.jsonl") as table,
        connected(table.doors.invitation(0).phone_url) as socket,
    ):
        await socket.send_json(message)
        assert (await next_of(socket, "end"))["why"] == NOT_UNDERSTOOD


async def test_a_tap_on_no_button_is_called_late_and_a_flood_of_them_is_refused(tmp_path):
    async with hosted(tmp_path / "friday.jsonl") as table:
        async with connected(table.doors.invitation(0).phone_url) as socket:
            assert (await next_of(socket, "page"))["head"]["name"] == "Ann"
            await socket.send_json(["tap", "gone"])
            await next_of(socket, "late")
            for _ in range(60):
                await socket.send_json(["tap", "gone"])
            assert "taps ahead" in (await next_of(socket, "end"))["why"]
        assert not table.driver.steps


async def test_a_spectators_code_shows_no_hand(tmp_path):
    async with (
        hosted(tmp_path / "friday.jsonl") as table,
        connected(table.doors.invitation(None).url) as socket,
    ):
        assert "no hand" in (await socket.receive_json())[1]["why"]


async def test_one_key_shows_each_players_code_until_their_phone_has_joined(tmp_path):
    def link():
        return next(word for word in table.text.split() if word.startswith("http://"))

    async with shared_screen(new_game(["Ann", "Cy@easy", "Bo"]), tmp_path) as table:
        await table.press("s")
        await table.until(lambda: "It shows Ann's hand" in table.text)
        assert "▀" in table.text
        async with connected(link()) as anns:
            assert (await next_of(anns, "page"))["head"]["name"] == "Ann"
            await table.until(lambda: "It shows Bo's hand" in table.text)
            async with connected(link()) as bos:
                assert (await next_of(bos, "page"))["head"]["name"] == "Bo"
                await table.until(lambda: "http://" not in table.text)
                assert table.app.host.keyboard().seats == {0, 2}
