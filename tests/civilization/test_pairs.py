"""Pairs of effects of one moment, played in both orders in seeded positions.

An effect that happens by itself is also played late, by holding it back. Whatever that order
gives, the player must be able to have.
"""

import random
from itertools import combinations, product
from typing import NamedTuple

import pytest

from civboard.civilization import invariants
from civboard.civilization.rules import culture, income, yields
from civboard.engine.driver import Driver, Position
from tests.civilization.scenes import ADDITIONS, BOTH, FAME_CARDS, WisdomTable

SEEDS = range(1)
"""Each pair draws its own position from a seed. Raise this to search more widely."""


class Effect(NamedTuple):
    name: str
    holdings: dict
    option: str = ""
    """Empty if it happens by itself."""
    answers: tuple = ()
    """Preferred to the first option of its questions."""


def wonder(name, option="", *answers):
    return Effect(name, {"wonders": [name]}, option, answers)


def person(name, option=""):
    return Effect(name, {"cards": [name], "people": [FAME_CARDS.people[name].marker]}, option)


def held(name, option="", *answers, **more):
    return Effect(name, {"hand": [name], **more}, option or f"play:{name}", answers)


def tech(name, *resources, key="", answers=()):
    return Effect(name, {"techs": [name], "resources": [*resources]}, f"use:{name}{key}", answers)


def government(name, tech):
    return Effect(f"{name}-government", {"government": name, "techs": [tech]})


AUTOMATIC = [
    *map(
        wonder,
        (
            "stonehenge",
            "colossus",
            "panama-canal",
            "sydney-opera-house",
            "big-ben",
            "cristo-redentor",
        ),
    ),
    *map(person, ("lorenzo-de-medici", "alan-turing")),
    *(
        Effect(name, {"cards": [name]})
        for name in ("atlantis", "seven-cities-of-gold", "expansionism", "pacifism")
    ),
    government("democracy", "democracy"),
    government("fundamentalism", "theology"),
]
START_OF_TURN = [
    Effect("a city", {"scouts": ["h8"]}, "found:h8"),
    Effect("an investment", {}, "use:investments"),
    Effect("rationalism", {"cards": ["rationalism"]}, "use:rationalism:level-1"),
    Effect("patronage", {"cards": ["patronage"]}, "use:patronage"),
    wonder("hanging-gardens", "use:hanging-gardens", "build:scout"),
    wonder("statue-of-liberty", "use:statue-of-liberty"),
    held("hut-teacher"),
    held("exchange-of-ideas"),
    held("supply-drop", "play:supply-drop:trade"),
    held("adam-smith", "play:adam-smith:reveal", people=["industrialist"]),
    held("valmiki", "play:valmiki:reveal", people=["artist"]),
    tech("plastics", key=":build", answers=("build:army",)),
    tech("ecology", "wheat", "wheat"),
]
CITY_MANAGEMENT = [
    Effect("a step", {}, "advance"),
    tech("currency", "incense"),
    tech("pottery", "iron", "iron"),
    tech("democracy"),
    tech("printing-press"),
    tech("construction", "wheat"),
    held("we-love-the-despot-day"),
    held("andrew-carnegie", people=["industrialist"]),
    held("albert-einstein", people=["scientist"]),
    held("marco-polo", people=["industrialist"]),
    held("st-francis-of-assisi", people=["humanitarian"]),
]


def seated(phase, effects, seed):
    """None if one player cannot have both."""
    chance = random.Random(f"{seed}{[effect.name for effect in effects]}")

    def all_of(part):
        return [item for effect in effects for item in effect.holdings.get(part, ())]

    governments = [e.holdings["government"] for e in effects if "government" in e.holdings]
    if len(governments) > 1 or {"rationalism", "patronage"} <= {*all_of("cards")}:
        return None
    markers = dict(zip(("a1", "e1"), all_of("wonders"), strict=False))
    markers |= dict(zip(("a2", "a3"), all_of("people"), strict=False))
    table = WisdomTable(phase, BOTH, variants=ADDITIONS, seed=seed, land={"g7": "G$"})
    table.player(
        "Ann",
        "america",
        cities=["f2"],
        government=governments[0] if governments else "despotism",
        techs=list(dict.fromkeys(["irrigation", *all_of("techs")])),
        trade=chance.choice((6, 12, 26)),
        culture=chance.choice((3, 9)),
        coins=chance.choice((1, 2, 5)),
        track=chance.choice((0, 2, 7)),
        hand=[*all_of("hand"), *chance.choice(([], ["lost"]))],
        markers=markers,
        **{part: all_of(part) for part in ("cards", "scouts", "resources")},
    )
    return table.player("Bo", techs=["navigation", "masonry", "sailing"])


def finish(driver, answers=()):
    """Answer up to Ann's next menu. Nobody responds."""
    while (decision := driver.decision) and not decision.rest:
        invariants.check(driver.state)
        driver.choose(next(filter(decision.find, answers), decision.options[0].id))
    invariants.check_at_rest(driver.state)


def play(driver, *effects):
    """False if one of them is not on offer when its time comes."""
    finish(driver)
    for effect in effects:
        option = effect.option or f"collect:{effect.name}"
        if driver.decision.find(option):
            driver.choose(option)
            finish(driver, effect.answers)
        elif effect.option:
            return False
    return True


def outcome(driver):
    """Amounts of which more is never worse. Which card is drawn is left out, being luck."""
    state, ann = driver.state, driver.state.players[0]
    wasted = sum(event.kind == "discard" for event in driver.events())
    return {
        "trade": ann.trade,
        "culture": ann.culture,
        "coins": yields.coins(state, ann),
        "resources": len(ann.resources),
        "tech rows": sum(ann.rows),
        "track": ann.track,
        "events": len(culture.events_held(state, ann)) - wasted,
    }


def held_back(table, early, late):
    key = income.turn_start_key(late.name)

    def hold(state):
        state.players[0].used += (key,)

    driver = table.edit(hold).game._driver
    if not play(driver, early):
        return None
    state = driver.state.copy()
    state.players[0].used = tuple(deed for deed in state.players[0].used if deed != key)
    driver = Driver(driver.rules, Position(state))
    play(driver, late)
    return outcome(driver)


def as_played(table, *effects):
    driver = table.game._driver
    return (
        outcome(driver)
        if play(driver, *effects) and play(driver, *[e for e in effects if not e.option])
        else None
    )


@pytest.mark.parametrize("late", AUTOMATIC, ids=lambda effect: effect.name)
def test_the_player_can_have_what_an_automatic_effect_would_give_later(late):
    compared = 0
    for early, seed in product(START_OF_TURN + AUTOMATIC, SEEDS):
        pair = ("start-of-turn", (early, late), seed)
        if (
            early is late
            or not seated(*pair)
            or not (wanted := held_back(seated(*pair), early, late))
        ):
            continue
        results = (as_played(seated(*pair), *order) for order in ((early, late), (late, early)))
        assert any(got and all(got[n] >= wanted[n] for n in wanted) for got in results), (
            early.name,
            seed,
            wanted,
            results,
        )
        compared += 1
    assert compared > 15


@pytest.mark.parametrize(
    ("phase", "effects"), [("start-of-turn", START_OF_TURN), ("city-management", CITY_MANAGEMENT)]
)
def test_two_abilities_can_be_used_in_either_order(phase, effects):
    differing = 0
    for pair in combinations(effects, 2):
        results = []
        for first, second in (pair, pair[::-1]) if seated(phase, pair, 0) else ():
            driver = seated(phase, pair, 0).game._driver
            if play(driver, first, second):
                results.append(outcome(driver))
            else:
                assert driver.decision.refused, "an ability went missing without a reason"
        differing += len(results) == 2 and results[0] != results[1]
    assert differing
