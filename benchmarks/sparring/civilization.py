"""Civilization's sparring partners: the rules of thumb, each held to one plan."""

import random
from functools import partial
from weakref import WeakKeyDictionary, proxy

from civboard.civilization.bots import policy
from civboard.civilization.bots.bot import bot_for
from civboard.civilization.bots.forecast import Road
from civboard.civilization.bots.levels import QUICK, UNAIDED
from civboard.civilization.bots.lookahead import obvious
from civboard.civilization.bots.plans import EXPERT, RAID, ROADS, Plan, Rates
from civboard.civilization.bots.quick import QuickPlayer
from civboard.civilization.state.game import State
from civboard.engine.driver import Driver
from civboard.kit.bots import question_for

RUSH = ROADS[Road.MILITARY]._replace(
    rates={**EXPERT.rates, Road.MILITARY: Rates(1.3, 0.6, 0.1, 8, 0.75, 2.8)},
    cards={
        **EXPERT.cards,
        "natural-religion": 3,
        "pacifism": 1,
        "military-tradition": 2,
        "code-of-laws": 2.2,
        "democracy": 1.2,
        "horseback-riding": 3,
        "irrigation": 1.8,
        "logistics": 2,
        "mathematics": 1.6,
        "metalworking": 4.5,
        "military-science": 2,
        "sailing": 2.2,
    },
    bonus=4,
    armies=3,
    gatherers=1,
    tokens=0.9,
    raids=6,
    blockades=4,
    march=7.5,
    storming=0.4,
    units=0.7,
)
"""Barracks, speed and better units. Its armies kill what they meet, and walk at the capital."""

SPREADS = {
    **dict.fromkeys(("bonus", "saving", "armies", "gatherers", "trading_sites", "units"), 1.5),
    **dict.fromkeys(("urgency", "march", "storming"), 1.4),
    **dict.fromkeys(("tokens", "raids", "blockades"), 2),
}
"""The factor by which `varied` raises or lowers each number of its plan."""
ROAD_ODDS = {None: 50, Road.TECHNOLOGY: 8, Road.ECONOMIC: 8, Road.CULTURE: 8, Road.MILITARY: 26}
_SEATED: WeakKeyDictionary[Driver[State], dict[int, QuickPlayer]] = WeakKeyDictionary()


def following(plan: Plan, driver: Driver[State]) -> str:
    question = question_for(driver, "master")
    level = UNAIDED._replace(plan=plan)
    return (obvious(question.decision) or policy.answer(bot_for(question, level))).id


def drawn_plan(state: State, luck: random.Random) -> Plan:
    def moved(number: float, factor: float) -> float:
        return number * factor ** luck.choice((-1, 1))

    [road] = luck.choices(list(ROAD_ODDS), list(ROAD_ODDS.values()))
    plan = RUSH if road is Road.MILITARY else EXPERT
    return plan._replace(
        road=road,
        rates={way: Rates(*(moved(r, 1.4) for r in rates)) for way, rates in plan.rates.items()},
        cards={card: moved(plan.cards.get(card, 1), 1.5) for card in sorted(state.catalog.cards)},
        **{name: moved(getattr(plan, name), factor) for name, factor in SPREADS.items()},
    )


def varied(driver: Driver[State]) -> str:
    """The quick policy, with a plan drawn for each game. It is for training, and sees secrets."""
    seat, seated = driver.decision.seat, _SEATED.setdefault(driver, {})
    if seat not in seated:
        plan = drawn_plan(driver.state, random.Random(f"{driver.setup['seed']} {seat}"))
        redeal = partial(Driver.redeal, proxy(driver), seat)
        seated[seat] = QuickPlayer(
            driver.state, QUICK._replace(looks_ahead=True, plan=plan), redeal
        )
    return seated[seat](driver.decision).id


PARTNERS = {
    "rusher": partial(following, RUSH),
    "raider": partial(following, RAID._replace(road=Road.ECONOMIC)),
    "artist": partial(following, ROADS[Road.CULTURE]),
    "scientist": partial(following, ROADS[Road.TECHNOLOGY]),
    "unaided": partial(following, EXPERT),
    "varied": varied,
}
LEAGUE = {"varied": 20, "released-master": 2, "normal": 1, "easy": 0.5}
