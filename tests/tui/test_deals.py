"""Haggling at one keyboard, in both games."""

import pytest

from civboard.clash.content.terms import GOODS
from civboard.tui.play.scene import Stage
from civboard.tui.play.session import ScreenState
from tests.clash.table import Table as ClashTable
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


@pytest.mark.parametrize(("market", "card"), [(civilization, "Drought"), (clash, "Spies")])
async def test_an_offer_says_who_gives_each_card(tmp_path, market, card):
    market = market()
    market.choose(market.opening, *market.swap[:3])
    async with sit(market.driver, tmp_path, open_hands=True) as table:
        assert f"Ann gives {card}" in table.prompt


async def test_an_amount_is_asked_again_from_where_it_stands(tmp_path):
    market = civilization()
    market.choose("deal", "give:trade", "amount:5", "propose", "counter")
    async with sit(market.driver, tmp_path, open_hands=True) as table:
        await table.choose("ask:trade")
        assert "How much trade do you ask for?" in table.prompt
        await table.press("enter")
        assert "nothing for 5 trade" in table.prompt


async def test_both_sides_are_told_of_trade_that_the_dial_has_no_room_for(tmp_path):
    market, warning = civilization(trade=25), "Ann's dial stops at 27, so 1 trade is lost."
    market.choose("deal", "ask:trade", "amount:3")
    async with sit(market.driver, tmp_path, SMALL) as table:
        await table.press("enter")
        assert warning in table.prompt
        await table.press("0")
        assert ("Accept" in table.prompt, warning in table.prompt) == (True, True)


async def test_a_card_in_a_clash_trade_is_its_owners_until_the_trade_is_made(tmp_path):
    market = clash()
    market.choose("trade", "give:action", "ask:ore", "done", market.swap[2], "counter")
    market.choose("give:ore", "give:ore", "ask:action")
    async with sit(market.driver, tmp_path, open_hands=True) as table:
        assert "Action cards 1→0" in table.prompt


async def test_a_card_that_was_traded_for_is_shown(tmp_path):
    market = clash()
    market.choose(market.opening, *market.swap)
    async with sit(market.driver, tmp_path, open_hands=True) as table:
        await table.press("1")
        assert table.play.scene.stage is Stage.HAND and "Leadership" in table.text


async def test_the_row_that_makes_the_offer_stays_in_sight(tmp_path):
    goods = dict.fromkeys(GOODS, 1)
    game = ClashTable().player("Ann", **goods, hand=["spies"]).player("Bo", **goods)
    async with sit(game.driver, tmp_path, SMALL, open_hands=True) as table:
        await table.press("9", "1")
        assert "more" in table.prompt and "enter Make this offer" in table.prompt


@pytest.mark.parametrize("looks", [False, True])
async def test_each_item_keeps_its_key_while_a_first_offer_is_built(tmp_path, looks):
    market = civilization(culture=2, resources=["silk", "wheat"], hand=["drought", "hut-iron"])
    market.choose("deal")
    async with sit(market.driver, tmp_path, SMALL, open_hands=looks) as table:

        def keys():
            return {row.option.id: row.key for row in table.rows if row.option}

        await table.press(*["enter"] * (not looks))
        first = keys()
        assert ("give:drought" in first) == looks
        for item, key in [*first.items()][:-1]:
            await table.press(*key)
            assert table.chosen[-1] == item or "amount:1" in keys()
            await table.press(*["enter"] * ("amount:1" in keys()))
            assert keys().items() <= (first | {"propose": "0"}).items()
        assert keys().keys() == {"ask:iron", "ask:event-1", "propose"}, "Bo has a second iron"
