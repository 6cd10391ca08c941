"""The table's page in Chromium. `make test-browser` runs only these."""

import asyncio

import pytest
from yarl import URL

from tests.serve.browser import Tab, chromium
from tests.serve.guests import hosted, until

pytestmark = pytest.mark.browser


@pytest.fixture
def save(tmp_path):
    return tmp_path / "friday.jsonl"


async def test_the_table_fits_any_window_and_takes_keys_and_clicks(save):
    async with hosted(save) as table, chromium() as browser:
        invitation = table.doors.invitation(0)
        tab = await Tab().open(browser, invitation.url, (1920, 1080))
        for window, fewest in (
            ((1920, 1080), (160, 50)),
            ((1280, 720), (120, 40)),
            ((700, 400), (80, 24)),
        ):
            await tab.page.set_viewport_size({"width": window[0], "height": window[1]})
            await tab.page.wait_for_function(
                """() => {
                    const box = document.querySelector(".xterm-screen").getBoundingClientRect();
                    const last = terminal.buffer.active.getLine(terminal.rows - 1);
                    return box.right <= innerWidth && box.bottom <= innerHeight
                        && last.translateToString().includes("help");
                }"""
            )
            (columns, rows), box = await tab.size(), await tab.box()
            assert columns >= fewest[0] and rows >= fewest[1]
            assert box["width"] > 0.9 * window[0] and box["height"] > 0.9 * window[1]
        await tab.press("f2")
        await tab.click("ASCII only")
        await tab.sees("+- Settings")

        site = URL(invitation.url).origin()
        for request in tab.requests:
            assert URL(request.url).origin() == site
            assert invitation.code not in str(await request.all_headers())
        assert not tab.errors


async def test_the_page_comes_back_after_a_restart_and_asks_when_its_code_has_ended(save):
    async with chromium() as browser:
        async with hosted(save) as table:
            tab = await Tab().open(browser, table.doors.invitation(1).url)
            await tab.sees("help")
        await tab.page.get_by_text("Trying again").wait_for()
        async with hosted(save, options={"web_port": None}) as table:
            await tab.page.locator("#notice").wait_for(state="hidden")
            assert table.host.connected(1) == 1

            table.doors.reissue(1)
            await tab.page.get_by_text("replaced this code").wait_for()
            await asyncio.sleep(0.4)
            assert "replaced this code" in await tab.page.inner_text("#why")
            await tab.page.get_by_label("Code").fill(table.doors.invitation(1).code.upper())
            await tab.press("enter")
            await until(lambda: table.host.connected(1))
            await tab.page.locator("#notice").wait_for(state="hidden")
            await tab.press("f2")
            await tab.sees("ASCII only")
        assert not tab.errors
