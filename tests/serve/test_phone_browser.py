"""The phone's page in Chromium at 390x844. `make test-browser` runs these."""

import pytest
from yarl import URL

from civboard import games
from civboard.engine.driver import Driver
from tests.civilization.table import Table
from tests.serve.browser import chromium
from tests.serve.guests import hosted, until
from tests.serve.phone_browser import ChromiumPhone, play_in_chromium
from tests.serve.phones import middle_of_a_game
from tests.tui.civilization.positions import driver_of

pytestmark = pytest.mark.browser
MARKUP = "<b>Bo</b>"


@pytest.mark.parametrize("game", [pytest.param(g.load(), id=g.id) for g in games.GAMES])
async def test_three_phones_play_with_no_curtain_and_no_secret_goes_astray(game, tmp_path):
    counts = await play_in_chromium(*middle_of_a_game(game, 30), tmp_path)
    assert counts["taps"] >= 2 and counts["secrets looked for"]


def research():
    table = Table("research").player("Ann", trade=6, hand=["hut-silk"]).player(MARKUP, trade=6)
    return Driver(games.load("civilization").rules, driver_of(table).position)


async def test_a_choice_is_confirmed_the_focus_is_kept_and_the_page_comes_back_by_itself(tmp_path):
    save = tmp_path / "friday.jsonl"
    async with chromium() as browser:
        async with hosted(save, research()) as table:
            invitation = table.doors.invitation(0)
            ann = await ChromiumPhone().open(browser, invitation.phone_url)
            page, pottery = ann.page, ann.page.get_by_role("button", name="Pottery").first
            assert "Silk hut" in await page.get_by_role("region", name="Facedown").inner_text()
            assert "Which tech will you research?" in await page.inner_text("[aria-live]")
            assert (await page.title()).startswith("► Ann")

            await pottery.tap()
            await page.get_by_role("button", name="Back", exact=True).tap()
            await pottery.focus()
            bo = table.host.join(1, phone=True)
            bo.say(1, "<img src=x>", to=0)
            bo.answer(bo.asking(1).ticket, "research:masonry")
            await page.get_by_text("You have a whisper.").wait_for(state="attached")
            assert await pottery.evaluate("node => node === document.activeElement")
            assert not table.driver.steps

            await page.get_by_role("button", name="Talk").tap()
            assert await page.inner_text("#talk") == f"{MARKUP} whispers to Ann: <img src=x>"
            await page.get_by_label("What you say").fill("Wheat for silk?")
            await page.get_by_role("button", name="Send").tap()
            await until(lambda: bo.talk[-1][:3] == (0, "Wheat for silk?", 1))
            for name in ("Talk", "Sheet", "Log", "Hand"):
                await page.get_by_role("button", name=name, exact=True).tap()
                assert not await ann.faults()

        await page.get_by_text("Trying again").wait_for()
        assert await page.get_by_text("Silk hut").first.is_visible()
        async with hosted(save, research(), options={"web_port": None}) as table:
            await page.locator("#notice").wait_for(state="hidden")
            await pottery.tap()
            await page.get_by_role("button", name="Confirm").tap()
            await until(lambda: "pottery" in table.driver.state.players[0].techs)

            table.doors.reissue(0)
            await page.get_by_text("replaced this code").wait_for()
            assert "Silk" not in await page.inner_text("body")

        for request in ann.requests:
            assert URL(request.url).origin() == URL(invitation.url).origin()
            assert invitation.code not in str(await request.all_headers())
        assert not ann.errors
