"""Games from the set-up to the victory screen, by keys, through OpenSSH and Chromium."""

import os

import pytest

from civboard.cli import main
from tests.serve.browser import Tab, chromium
from tests.serve.guests import OpenSshGuest, WebGuest, hosted
from tests.serve.playing import recording, watched_screens

SMALL = (80, 24)
GAMES = {
    "civilization": {"game": "civilization", "level": "normal"},
    "clash": {"game": "clash", "variants": ["shorter-game"]},
}


async def play_to_the_end(table, screens, guests, choices):
    async for _ in screens.play(guests, choices):
        pass
    assert [step.option for step in table.driver.steps] == [choice.option for choice in choices]
    assert main(["check", "--rerun", str(table.host.path)]) == 0
    (winner, *_) = table.driver.state.result.winners
    return table.host.names[winner]


@pytest.mark.openssh
@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
@pytest.mark.parametrize("game", GAMES)
async def test_two_people_play_a_whole_game_over_ssh(tmp_path, game):
    driver, choices = recording(**GAMES[game])
    with watched_screens() as screens:
        async with hosted(tmp_path / "game.jsonl", driver) as table:
            guests = {seat: await table.join(OpenSshGuest, seat, SMALL) for seat in (0, 1)}
            winner = await play_to_the_end(table, screens, guests, choices)
            for guest in (*guests.values(), await table.join(WebGuest, None)):
                await guest.sees(f"{winner} wins")
            await guests[0].press("ctrl+q")
            await guests[0].is_told("You have left the table")
            assert await guests[0].process.wait() == 0


@pytest.mark.browser
async def test_two_people_play_a_whole_game_in_their_browsers(tmp_path):
    driver, choices = recording(**GAMES["clash"])
    with watched_screens() as screens:
        async with hosted(tmp_path / "game.jsonl", driver) as table, chromium() as browser:
            tabs = {}
            for seat in (0, 1):
                tabs[seat] = await Tab().open(browser, table.doors.invitation(seat).url, (560, 340))
                await tabs[seat].sees("help")
            winner = await play_to_the_end(table, screens, tabs, choices)
            for tab in tabs.values():
                await tab.sees(f"{winner} wins")
                assert not tab.errors
