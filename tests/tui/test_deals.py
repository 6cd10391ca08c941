"""Haggling at one keyboard, in both games."""

import pytest

from tests.every_game.test_haggling import civilization, clash, holdings
from tests.tui.civilization.sitting import SMALL, sit


@pytest.mark.parametrize(
    ("market", "keys"), [(civilization, "2 3 0 enter"), (clash, "2 left enter enter")]
)
async def test_a_counter_offer_is_made_by_changing_the_terms(tmp_path, market, keys):
    market = market()
    market.choose(market.opening, *market.offer)
    async with sit(market.driver, tmp_path, SMALL, open_hands=True) as table:
        await table.press(*keys.split())
    assert [held[1] for held in holdings(market)] == [1, 1]


@pytest.mark.parametrize(("market", "card"), [(civilization, "Sabotage"), (clash, "Leadership")])
async def test_the_last_word_on_a_swap_is_open_and_a_look_shows_the_card(tmp_path, market, card):
    market = market()
    market.choose(market.opening, *market.swap)
    async with sit(market.driver, tmp_path, SMALL) as table:
        await table.press("enter")
        assert ("Accept" in table.prompt, card in table.text) == (True, False)
        await table.press("h", "enter")
        assert card in table.prompt
