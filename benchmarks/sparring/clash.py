"""Clash of Cultures' sparring partners. Each is the quick policy with one idea pushed too far."""

import random
from collections.abc import Callable
from typing import ClassVar
from weakref import WeakKeyDictionary

from civboard.clash.bots.quick.intent import Intent
from civboard.clash.bots.quick.player import USUAL, QuickPlayer
from civboard.clash.bots.quick.style import Style
from civboard.clash.content.terms import LEADER
from civboard.clash.rules.actions import MainAction
from civboard.clash.state.game import State
from civboard.engine.driver import Driver


class Partner(QuickPlayer):
    STYLE: ClassVar[Style] = USUAL

    @classmethod
    def style_for(cls, _state: State, _seat: int) -> Style:
        return cls.STYLE

    def keenness(self, _intent: Intent) -> float:
        """Points added to the quick policy's rating."""
        return 0.0

    def best(self, intents: list[Intent]) -> Intent:
        return super().best([one._replace(gain=one.gain + self.keenness(one)) for one in intents])


class Varied(Partner):
    """Has tastes of its own in each game, so that the model meets every advance and building."""

    @classmethod
    def style_for(cls, state: State, seat: int) -> Style:
        luck = random.Random(f"{state.chance.key}:{seat}")
        *amounts, likes = USUAL
        cards = [*state.catalog.advances, *state.catalog.buildings]
        return Style(
            *(amount * luck.lognormvariate(0, 0.25) for amount in amounts),
            {card: likes.get(card, 0.0) + luck.gauss(0, 0.7) for card in cards},
        )


def _liking(**likes: float) -> dict[str, float]:
    return {**USUAL.likes, **{name.replace("_", "-"): gain for name, gain in likes.items()}}


class Conqueror(Partner):
    """Arms at once, marches on the nearest city, and leaves its own bare."""

    STYLE = USUAL._replace(
        soldier=1.3 * USUAL.soldier,
        approach=1.8 * USUAL.approach,
        conquest=1.2,
        caution=0.4 * USUAL.caution,
        likes=_liking(
            tactics=2.0, draft=1.2, steel_weapons=1.0, nationalism=1.2, absolute_power=1.5
        ),
    )


class Ambusher(Partner):
    """Looks peaceful with food and ore in hand, until a Recruit and a Move can kill or take."""

    STYLE = USUAL._replace(
        soldier=0.8 * USUAL.soldier,
        approach=0.3 * USUAL.approach,
        likes=_liking(tactics=1.5, draft=1.0, roads=1.0),
    )

    def best(self, intents: list[Intent]) -> Intent:
        best, goods = super().best(intents), self.player.goods
        if best.option == MainAction.COLLECT and min(goods["food"], goods["ore"]) < 3:
            return best._replace(goods=("food", "ore"))
        return best

    def keenness(self, intent: Intent) -> float:
        return 0.6 * (intent.target is not None and intent.gain > 0)


class Drafter(Partner):
    """Recruits for nothing by Draft and Nationalism, and hunts leaders and bare cities."""

    STYLE = USUAL._replace(
        soldier=1.15 * USUAL.soldier,
        approach=1.3 * USUAL.approach,
        conquest=1.25,
        likes=_liking(
            tactics=3.0, draft=4.0, nationalism=4.0, steel_weapons=1.5, absolute_power=1.0
        ),
    )

    def keenness(self, intent: Intent) -> float:
        leaders = {unit.space for unit in self.state.units if unit.kind == LEADER}
        return 1.0 * (intent.target in leaders and intent.gain > 0)


class Builder(Partner):
    """Grows large cities behind garrisons, and turns the rivals' buildings to its colour."""

    STYLE = USUAL._replace(
        approach=0.0,
        conquest=0.6,
        caution=1.5 * USUAL.caution,
        culture=1.4 * USUAL.culture,
        influence=1.2,
        building=1.3 * USUAL.building,
        wonders=1.5 * USUAL.wonders,
        likes=_liking(arts=1.5, myths=1.0, state_religion=0.8, dogma=1.0, conversion=2.0),
    )

    def keenness(self, intent: Intent) -> float:
        return 0.3 * (intent.option == MainAction.INFLUENCE)


def _seated(kind: type[Partner]) -> Callable[[Driver[State]], str]:
    """A quick player follows its intent through an action, so each seat keeps its own."""
    games: WeakKeyDictionary[Driver[State], dict[int, Partner]] = WeakKeyDictionary()

    def choose(driver: Driver[State]) -> str:
        decision, players = driver.decision, games.setdefault(driver, {})
        assert decision is not None
        if decision.seat not in players or players[decision.seat].state is not driver.state:
            style = kind.style_for(driver.state, decision.seat)
            players[decision.seat] = kind(driver.state, decision.seat, style=style)
        return players[decision.seat](decision).id

    return choose


PARTNERS = {
    "quick": _seated(Partner),
    "varied": _seated(Varied),
    "conqueror": _seated(Conqueror),
    "ambusher": _seated(Ambusher),
    "drafter": _seated(Drafter),
    "builder": _seated(Builder),
}
LEAGUE = {"varied": 7, "conqueror": 1, "ambusher": 1, "drafter": 1, "builder": 1, "normal": 1}
NOISE = 0.03
