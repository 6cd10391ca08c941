"""Haggling at one keyboard, in both games."""

import pytest

from civboard.tui.play.session import ScreenState
from tests.every_game.test_haggling import civilization, clash, holdings
from tests.tui.civilization.typist import Typist as CivTypist
from tests.tui.civilization.typist import record
from tests.tui.clash.typist import Typist as ClashTypist
from tests.tui.sitting import sit
from tests.tui.user import SMALL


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


@pytest.mark.parametrize("market", [civilization, clash])
async def test_a_swap_of_cards_takes_one_curtain_for_each_side(tmp_path, market):
    market, curtains = market(), []
    hers, his = (held[2] for held in holdings(market))
    answers = iter((market.opening, *market.swap, "accept"))
    choices = record(market.driver, lambda _: next(answers), lambda twin: twin.steps[6:])
    typist_type = CivTypist if market.opening == "deal" else ClashTypist
    async with sit(market.driver, tmp_path, SMALL) as table:
        typist = typist_type(table.play, choices)
        while typist.to_come:
            if table.session.screen_state is ScreenState.CURTAIN:
                curtains.append(market.driver.decision.seat)
            await table.press(*typist.next_keys())
    assert (curtains, [held[2] for held in holdings(market)]) == ([0, 1], [his, hers])
