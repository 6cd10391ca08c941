"""Which options, and which plans, the search compares at a decision."""

from collections.abc import Iterator
from itertools import islice
from typing import Final

from civboard.civilization.bots import deals, plans, policy
from civboard.civilization.bots.bot import Bot, bot_for
from civboard.civilization.bots.forecast import Road
from civboard.civilization.bots.levels import QUICK, UNAIDED
from civboard.civilization.bots.plans import Plan
from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.content.kinds import Verb, verb_of
from civboard.civilization.state.game import Phase, State
from civboard.engine.decision import Option
from civboard.kit.bots import BotQuestion
from civboard.kit.deals import ACCEPT, REFUSE, Objection
from civboard.kit.search.strategy import Candidate

DOUBT: Final = 0.014
"""In an even game, the win chance by which another option must beat the rules of thumb's."""
_PLANNED: Final = frozenset(
    {Kind.CITY_ACTION, Kind.MOVING, Kind.GROUP, Kind.RESEARCH, Kind.ADOPT_POLICY, Kind.LEARN}
)
"""The kinds of decision that plans differ on."""
_UNFINISHED: Final = (Verb.DEAL, Verb.VIA)
"""Options that only open a question, to which a rollout would give no useful answer."""
_TURN_TAKING: Final = (Verb.CITY, Verb.MOVE)
"""Options that only say which city or which figures are next."""


def candidates(question: BotQuestion[State], most: int) -> list[Candidate]:
    """The rules of thumb's choice, other plans' choices, the runner-up, and then all the rest."""
    return list(islice(_distinct(bot_for(question, UNAIDED)), most))


def _distinct(bot: Bot) -> Iterator[Candidate]:
    if bot.decision.kind == Kind.DEAL_ANSWER:
        yield from _deal_answers(bot)
        return
    first = policy.answer(bot)
    if first.id == Verb.DEAL:
        # A proposal has to earn its place, so the same turn without it comes first.
        yield Candidate(policy.answer(Bot(bot.state, bot.decision, bot.redeal, bot.level)).id)
        yield Candidate(first.id, bot.plan._replace(partners=bot.partners))
        return
    yield Candidate(first.id)
    seen = {first.id, *_UNFINISHED}
    # Few training games go on for long under siege, so the model is less sure there.
    doubt = DOUBT * (1 + 2 * bot.danger) if bot.state.phase is not Phase.SETUP else DOUBT
    if verb_of(first) is Verb.PLAY:
        # The quick policy aims a card badly, so its rollouts make too little of playing one.
        doubt += 1.5 * DOUBT
    for option, plan in _others(bot, first):
        if option.id not in seen:
            seen.add(option.id)
            yield Candidate(option.id, plan, doubt)


def _deal_answers(bot: Bot) -> Iterator[Candidate]:
    """The answers to an offer that the search compares. A gift or a bad bargain gets only one."""
    given, taken = deals.terms_on_offer(bot)
    objection = deals.Dealer(deals.before_the_draft(bot)).objection(given, taken)
    if objection is None:
        yield Candidate(ACCEPT.id)
    if not deals.is_empty(given):
        yield Candidate(REFUSE.id)
    if objection is Objection.NEEDED:
        yield Candidate(ACCEPT.id, doubt=DOUBT)


def _others(bot: Bot, first: Option) -> Iterator[tuple[Option, Plan | None]]:
    planned = bot.decision.kind in _PLANNED
    for plan in _rival_plans(bot) if planned else ():
        yield (
            policy.answer(Bot(bot.state, bot.decision, bot.redeal, QUICK._replace(plan=plan))),
            plan,
        )
    rest = [option for option in bot.options if option is not first]
    for option in sorted(rest, key=lambda option: option.topic != "city"):
        if option.attack:
            yield option, None
    if planned and rest and not first.passes:
        second = Bot(bot.state, bot.decision, bot.redeal, QUICK)
        second.options = tuple(rest)
        yield policy.answer(second), None
    turns = [option for option in bot.options if verb_of(option) in _TURN_TAKING]
    if turns:
        # Whatever is done first, the cities and figures get their turn afterwards.
        rest = [option for option in rest if option not in turns and not option.passes]
        rest += [] if first in turns else turns[:1]
    for option in sorted(rest, key=lambda option: not option.passes):
        yield option, None


def _rival_plans(bot: Bot) -> Iterator[Plan]:
    """The plans that the position makes worth a thought, besides the one that it follows."""
    if not all(player.cities for player in bot.state.players):
        return
    if bot.danger > 0.12:
        yield plans.DEFENCE
    if bot.leader:
        yield plans.RAID
    nearest = min(map(bot.mine.turns, Road))
    for road in sorted(Road, key=bot.mine.turns):
        if road is not bot.road and bot.mine.turns(road) < min(7, nearest + 3):
            yield plans.ROADS[road]
