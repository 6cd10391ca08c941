"""Draws `phones.png` from the real page in Chromium. `make.py phones` runs it."""

import os
from base64 import b64encode
from pathlib import Path

from civboard import games
from civboard.engine.driver import Driver
from tests.serve.browser import chromium
from tests.serve.guests import hosted
from tests.serve.phone_browser import ChromiumPhone
from tests.tui.civilization.positions import battle, driver_of, mid_game
from tests.tui.clash.positions import assault

FRAME = "margin: 12px; border: 8px solid #3d4459; border-radius: 30px; width: 390px"


async def phones(folder: Path) -> None:
    os.environ["CIVBOARD_HOSTING"] = str(folder)
    moments = [
        (assault().driver, "dark", False),
        (driver_of(mid_game("research")), "light", False),
        (battle(), "dark", True),
    ]
    images = ""
    async with chromium() as browser:
        for number, (staged, theme, taps) in enumerate(moments):
            driver = Driver(games.load(staged.rules.name).rules, staged.position)
            async with hosted(folder / f"{number}.jsonl", driver) as table:
                url = table.doors.invitation(0).phone_url
                phone = await ChromiumPhone().open(browser, url, color_scheme=theme)
                if taps:
                    await phone.page.locator(".choice").first.tap()
                picture = b64encode(await phone.page.screenshot()).decode()
                images += f'<img style="{FRAME}" src="data:image/png;base64,{picture}">'
        page = await browser.new_page(viewport={"width": 1290, "height": 884})
        await page.set_content(f'<body style="margin: 0; display: flex">{images}')
        await page.screenshot(path=Path(__file__).with_name("phones.png"), omit_background=True)
    print("phones.png")
