"""Civilization's sparring partners: the rules of thumb, each held to one plan."""

import random
from functools import partial
from weakref import WeakKeyDictionary, proxy

from civboard.civilization.bots import policy
from civboard.civilization.bots.bot import bot_for
from civboard.civilization.bots.forecast import Road
from civboard.civilization.bots.levels import QUICK, UNAIDED
from civboard.civilization.bots.lookahead import obvious
from civboard.civilization.bots.plans import CONQUEST, EXPERT, RAID, ROADS, Plan, Rates
from civboard.civilization.bots.quick import QuickPlayer
from civboard.civilization.bots.strategy import STRATEGY
from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.content.kinds import Verb
from civboard.civilization.state.game import State
from civboard.engine.driver import Driver
from civboard.kit.bots import question_for
from civboard.kit.search.rollouts import Budget, weigh
from civboard.kit.search.strategy import Candidate

SCHOLAR = ROADS[Road.TECHNOLOGY]._replace(
    rates={**EXPERT.rates, Road.TECHNOLOGY: Rates(1.5, 0.25, 0.1, 9, 0.6, 1.6)},
    likes={
        **EXPERT.likes,
        "rationalism": 5,
        "natural-religion": 1,
        "expansionism": 2,
        "horseback-riding": 4,
        "education": 2.5,
        "army": 1.2,
    },
    saving=0.3,
)
"""Keeps its dial full by Horseback Riding, and buys a second tech each turn by Rationalism."""

SPREADS = {
    **dict.fromkeys(("bonus", "saving", "trading_sites"), 1.4),
    **dict.fromkeys(("urgency", "march", "storming"), 1.3),
    **dict.fromkeys(("raids", "blockades"), 1.7),
}
"""The factor by which `varied` raises or lowers each number of its plan."""
LOTS = {
    **dict.fromkeys((Kind.RESEARCH, Kind.LEARN, Kind.LOOT, Kind.GOVERNMENT), 0.1),
    **dict.fromkeys((Kind.CAPITAL, Kind.ADOPT_POLICY, Kind.INVEST), 0.25),
    **dict.fromkeys((Kind.CITY_ACTION, Kind.GROUP, Kind.PLACE_FIGURE, Kind.PLACE_MARKER), 0.07),
    **dict.fromkeys((Kind.MOVING, Kind.START_OF_TURN, Kind.CITY_MANAGEMENT), 0.035),
}
"""How often `varied` draws lots at each kind of decision, so that the model meets every option."""
ROAD_ODDS = {None: 55, Road.TECHNOLOGY: 5, Road.ECONOMIC: 6, Road.CULTURE: 7, Road.MILITARY: 27}
_SEATED: WeakKeyDictionary[Driver[State], dict[int, tuple[QuickPlayer, random.Random]]]
_SEATED = WeakKeyDictionary()


def following(plan: Plan, driver: Driver[State]) -> str:
    question = question_for(driver, "master")
    level = UNAIDED._replace(plan=plan)
    return (obvious(question.decision) or policy.answer(bot_for(question, level))).id


def rusher(driver: Driver[State]) -> str:
    """Follows `CONQUEST`, but takes a move or a build that looks clearly better at a glance."""
    usual, decision = following(CONQUEST, driver), driver.decision
    if decision.kind not in (Kind.MOVING, Kind.CITY_ACTION, Kind.LOOT):
        return usual
    others = [o.id for o in decision.options if o.id not in (usual, Verb.VIA) and not o.unwise]
    tried = [
        Candidate(usual, CONQUEST),
        *(Candidate(other, CONQUEST, doubt=0.015) for other in others),
    ]
    glance = Budget(len(tried), 150, depth=0, least_samples=1, most_samples=6)
    return weigh(STRATEGY, question_for(driver, "master"), tried, glance)[0].candidate.option


def drawn_plan(state: State, luck: random.Random) -> Plan:
    def moved(number: float, factor: float) -> float:
        return number * factor ** luck.choice((-1, 1))

    [road] = luck.choices(list(ROAD_ODDS), list(ROAD_ODDS.values()))
    plan = CONQUEST if road is Road.MILITARY else EXPERT
    liked = sorted({*state.catalog.cards, *plan.likes})
    alone, crowding = plan.lengths[Road.MILITARY]
    return plan._replace(
        road=road,
        rates={way: Rates(*(moved(r, 1.3) for r in rates)) for way, rates in plan.rates.items()},
        lengths={**plan.lengths, Road.MILITARY: (moved(alone, 1.4), crowding)},
        likes={name: moved(plan.like(name), 1.4) for name in liked},
        **{name: moved(getattr(plan, name), factor) for name, factor in SPREADS.items()},
    )


def varied(driver: Driver[State]) -> str:
    """The quick policy, with a plan drawn for each game. It is for training, and sees secrets."""
    decision, seated = driver.decision, _SEATED.setdefault(driver, {})
    if decision.seat not in seated:
        luck = random.Random(f"{driver.setup['seed']} {decision.seat}")
        level = QUICK._replace(looks_ahead=True, plan=drawn_plan(driver.state, luck))
        redeal = partial(Driver.redeal, proxy(driver), decision.seat)
        seated[decision.seat] = QuickPlayer(driver.state, level, redeal), luck
    player, luck = seated[decision.seat]
    if luck.random() < LOTS.get(decision.kind, 0):
        # Passing at a menu would give up all the rest of the phase.
        idle = decision.kind in (Kind.CITY_MANAGEMENT, Kind.CITY_ACTION)
        if drawn := [o for o in decision.options if not o.unwise and not (o.passes and idle)]:
            return luck.choice(drawn).id
    return player(decision).id


PARTNERS = {
    "rusher": rusher,
    "raider": partial(following, RAID._replace(road=Road.ECONOMIC)),
    "artist": partial(following, ROADS[Road.CULTURE]),
    "scientist": partial(following, ROADS[Road.TECHNOLOGY]),
    "scholar": partial(following, SCHOLAR),
    "unaided": partial(following, EXPERT),
    "varied": varied,
}
LEAGUE = {"varied": 20, "released-master": 2, "scholar": 1, "normal": 0.7, "easy": 0.3}
NOISE = 0.0
