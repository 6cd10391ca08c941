"""Two games that differ only in what seat 1 hides send seat 0 and a spectator the same bytes."""

from itertools import cycle

import pytest

from civboard import games
from civboard.engine.decision import Secrecy
from tests.serve.guests import SshGuest, WebGuest, hosted, until
from tests.serve.playing import recording, watched_screens
from tests.tui.internals import draw_frame, frame_is_due, stop_the_frame_clock

CHOICES = 40
PAGES = "ctmvl"


def seen_by_seat_0(driver):
    last = driver.steps[-1].events if driver.steps else ()
    decision = driver.decision
    asked = decision and (decision.seat, decision.kind)
    return driver.view(0).to_dict(), [event.told_to(0) for event in last], asked


def after(driver, option):
    twin = driver.copy()
    twin.choose(option)
    return twin


def alike(one, other):
    """Choices for both games, for as long as the rules themselves show seat 0 no difference.

    Where seat 1 chooses in secret, it chooses differently if it can.
    """
    decide, pairs = games.load(one.rules.name).decide, []
    while len(pairs) < CHOICES and (decision := one.decision):
        secret = decision.seat == 1 and decision.secrecy is Secrecy.PRIVATE
        theirs = [option.id for option in other.decision.options]
        candidates = (
            (own, their)
            for own in (decide(one, "easy"), *(option.id for option in decision.options))
            for their in sorted(theirs, key=lambda each: each == own)
            if secret or their == own
        )
        for own, their in candidates:
            next_one, next_other = after(one, own), after(other, their)
            if seen_by_seat_0(next_one) == seen_by_seat_0(next_other):
                one, other = next_one, next_other
                pairs.append((own, their))
                break
        else:
            break
    return pairs


def two_games(game):
    """The latest position of a recorded game from which two deals go on alike for long."""
    driver, choices = recording(game)
    positions = []
    for number, choice in enumerate(choices[:-CHOICES]):
        if number % 20 == 0 and driver.decision.rest:
            positions.append(driver.copy())
        driver.choose(choice.option)
    for position in reversed(positions):
        one, other = position.redeal(0, 1), position.redeal(0, 2)
        if one.view(1).to_dict() != other.view(1).to_dict():
            pairs = alike(one, other)
            if len(pairs) == CHOICES:
                return one, other, pairs
    raise AssertionError("Try another seed.")


@pytest.fixture(autouse=True)
def frames_on_demand(monkeypatch):
    """Textual draws by the clock, so a busy machine would cut the changes into other frames."""
    stop_the_frame_clock(monkeypatch)


async def draw(screens):
    """Let every frame be drawn that is due, and each that it makes due."""
    await screens.settle()
    while due := [app for app in screens.apps if frame_is_due(app.screen)]:
        for app in due:
            with app.as_current():
                draw_frame(app.screen)
        await screens.settle()


async def bytes_sent(path, driver, options):
    with watched_screens() as screens:
        async with hosted(path, driver) as table:
            guests = []
            for kind, seat in (SshGuest, 0), (WebGuest, None), (WebGuest, 1):
                guests.append(await table.knock(kind, seat))
                await until(lambda: len(screens.apps) == len(guests) and screens.apps[-1].play)
                await draw(screens)
            hands, pages = [table.host.join(seat) for seat in (0, 1)], cycle(PAGES)
            for number, option in enumerate(options):
                access = hands[seat := table.driver.decision.seat]
                assert access.answer(access.asking(seat).ticket, option)
                await draw(screens)
                for key in (next(pages), "escape") if number % 8 == 0 else ():
                    for guest, app in zip(guests[:2], screens.apps, strict=False):
                        await screens.press(guest, app, key)
                        await draw(screens)
            table.doors.close()
            await until(lambda: all(guest.gone for guest in guests))
    return [guest.received for guest in guests]


@pytest.mark.parametrize("game", games.BY_ID)
async def test_what_seat_1_hides_changes_no_byte_for_the_others(tmp_path, game):
    one, other, pairs = two_games(game)
    first = await bytes_sent(tmp_path / "one.jsonl", one, [own for own, _ in pairs])
    second = await bytes_sent(tmp_path / "other.jsonl", other, [their for _, their in pairs])
    for one, other in zip(first[:2], second[:2], strict=True):
        assert one.split("\x1b") == other.split("\x1b")
    assert first[2] != second[2]
