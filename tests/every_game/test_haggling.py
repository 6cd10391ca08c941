"""Offers, counter-offers and refusals. Ann offers Bo one thing for two of another."""

import random
from typing import NamedTuple

import pytest

from civboard import games
from civboard.engine.decision import Secrecy
from civboard.storage.loading import load
from civboard.storage.writing import save
from tests.civilization.table import Table as CivTable
from tests.clash.table import Table as ClashTable


class Market(NamedTuple):
    driver: object
    opening: str
    offer: tuple
    """One of Ann's for two of Bo's."""
    counter: tuple
    """Bo's change to one for one."""
    swap: tuple
    """Ann's card for one of Bo's, up to her last word."""
    held: object

    def choose(self, *answers):
        for answer in answers:
            self.driver.choose(answer)
        return self.driver.decision

    def haggle(self, level):
        """Let the computer answer for Bo until Ann is asked again."""
        game = games.load(self.driver.rules.name)
        while self.driver.decision.seat == 1:
            self.driver.choose(game.decide(self.driver, level))
        return self.driver.decision

    def log(self, seat=None):
        return " ".join(event.told_to(seat) for event in self.driver.events())


def civilization(**ann):
    table = CivTable("trade").player("Ann", **{"trade": 12, "hand": ["drought"]} | ann)
    table.player("Bo", trade=3, resources=["iron", "iron"], hand=["sabotage"])
    return Market(
        table.game._driver,
        "deal",
        ("give:trade", "amount:1", "ask:iron", "ask:iron", "propose"),
        ("drop:give:iron", "propose"),
        ("give:drought", "ask:event-1", "propose", "accept", "give:sabotage"),
        lambda player: (player.trade, len(player.resources), player.hand),
    )


def clash(**ann):
    table = ClashTable().player("Ann", **{"food": 0, "gold": 7, "hand": ["spies"]} | ann)
    table.player("Bo", food=0, gold=0, ore=2, hand=["leadership"])
    hand = [player.hand["action"][0] for player in table.state.players]
    return Market(
        table.driver,
        "trade",
        ("give:gold", "ask:ore", "ask:ore", "done"),
        ("give:ore", "ask:gold", "done"),
        ("give:action", "ask:action", f"show:{hand[0]}", "accept", f"show:{hand[1]}"),
        lambda player: (player.goods["gold"], player.goods["ore"], player.hand["action"]),
    )


@pytest.fixture(params=[civilization, clash])
def market(request):
    return request.param()


def holdings(market):
    return [market.held(player) for player in market.driver.state.players]


def test_a_counter_offer_starts_from_the_terms_and_goes_back_to_the_proposer(market):
    (money, _, _), (his, _, _) = holdings(market)
    market.choose(market.opening, *market.offer, "counter")
    asked = market.choose(*market.counter)
    assert (asked.seat, asked.prompt.startswith("Bo counters, and offers you")) == (0, True)
    market.choose("accept")
    assert [held[:2] for held in holdings(market)] == [(money - 1, 1), (his + 1, 1)]


@pytest.mark.parametrize("ending", ["refuse", "counter refuse"])
def test_a_refused_counter_offer_changes_nothing(market, ending):
    before = holdings(market)
    market.choose(market.opening, *market.offer, "counter", *market.counter, *ending.split())
    assert (holdings(market), market.driver.state.deal) == (before, None)


def test_after_a_swap_of_cards_the_proposer_need_not_look_again(market):
    hers, his = (held[2] for held in holdings(market))
    last = market.choose(market.opening, *market.swap)
    assert (last.seat, last.secrecy, last.preview(last.options[0])) == (0, Secrecy.VEILED, [])
    name = market.driver.state.catalog.name(his[0])
    assert name in market.log(0)
    assert name not in last.prompt + market.log()
    market.choose("accept")
    assert [held[2] for held in holdings(market)] == [his, hers]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_computer_counters_with_terms_that_it_would_accept(market, level):
    market.choose(market.opening, *market.offer)
    assert "Bo counters" in market.haggle(level).prompt
    market.choose("counter")
    while market.driver.decision.seat == 0:
        market.choose(market.driver.decision.options[0].id)
    market.haggle(level)
    assert holdings(market)[0][1] > 0


@pytest.mark.parametrize(
    ("market", "asked"),
    [
        (lambda: civilization(trade=0), ("ask:iron", "propose")),
        (lambda: clash(gold=0), ("ask:ore", "done")),
    ],
)
def test_a_computer_that_cannot_counter_says_why(market, asked):
    market = market()
    market.choose(market.opening, *asked)
    market.haggle("normal")
    assert '"You ask too much."' in market.log()


def test_endless_haggling_ends_loses_nothing_and_can_be_saved(market, tmp_path):
    def total(held):
        return (
            sum(h[0] for h in held),
            sum(h[1] for h in held),
            sorted(sum((h[2] for h in held), ())),
        )

    before, chance, counters = total(holdings(market)), random.Random(1), 0
    decision = market.choose(market.opening, *market.offer)
    while not decision.rest:
        if decision.find("accept") and not decision.find("counter"):
            save(market.driver, tmp_path / "long.jsonl")
            assert load(market.driver.rules, tmp_path / "long.jsonl").driver.decision == decision
        counters += bool(decision.find("counter"))
        going_on = [o for o in decision.options if not o.id.startswith("refuse")]
        option = decision.find("counter") or chance.choice(going_on or decision.options)
        decision = market.choose(option.id)
    assert (counters, total(holdings(market))) == (20, before)
