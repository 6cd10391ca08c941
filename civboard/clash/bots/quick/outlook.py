"""What things are worth to a player at one moment, given the time left and the cards in hand."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from civboard.clash.bots import stock
from civboard.clash.bots.horizon import actions_left, horizon
from civboard.clash.bots.quick.style import Style
from civboard.clash.bots.warfare import spite
from civboard.clash.content.terms import GOODS, HIDDEN, OBJECTIVE, RESOURCES, WONDER
from civboard.clash.hooks.goals import GOALS, Moment, Progress
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import objectives
from civboard.clash.state.game import ROUNDS, State
from civboard.clash.state.player import Player

_MOST: Final = 24
_EACH_MORE: Final = {
    "food": (1.35, 1.3, 1.0, 0.9, 0.7, 0.6, 0.5),
    "wood": (1.2, 1.0, 0.7, 0.55, 0.4, 0.3, 0.25),
    "ore": (1.25, 1.1, 0.8, 0.7, 0.5, 0.4, 0.3),
    "ideas": (1.0, 1.1, 0.8, 0.8, 0.6, 0.6, 0.5),
    "gold": (1.4, 1.4, 1.1, 1.1, 0.9, 0.8, 0.7),
    "mood": (1.1, 1.1, 1.0, 0.9, 0.8, 0.7, 0.6),
    "culture": (1.1, 1.0, 1.0, 0.9, 0.8, 0.6, 0.5),
}
"""What the first of a good is worth, the second, and so on, as shares of a usual one."""
_SERVES: Final = {
    "academy": ("academic",),
    "port": ("coastal-culture",),
    "temple": ("religious",),
    "fortress": ("fortified",),
    "observatory": ("scientists",),
    "market": ("mercantile",),
    "obelisk": ("legacy",),
    "category-construction": ("city-planner",),
    "category-maritime": ("seafarer",),
    "category-education": ("enlightened",),
    "category-warfare": ("militarized",),
    "category-economics": ("merchant",),
    "category-culture": ("culture",),
    "category-science": ("science",),
    "government": ("government",),
    "advance": ("advanced",),
    "new-category": ("balanced",),
    "old-category": ("focused",),
    "city": ("civilization", "dominion"),
    "happy": ("happy",),
    "largest": ("citadel",),
    "new-building": ("diverse",),
    "influence": ("consulates", "influence"),
    "soldier": ("great-army", "military-might", "standing-army"),
    "ship": ("great-navy",),
}
_WANTS: Final = {f"goal-{goal}": deed for deed, goals in _SERVES.items() for goal in goals}
"""For each status phase objective, what brings it one step nearer, such as "port" or "city"."""
_LIKELY_BATTLES: Final = 0.35
"""The share of won battles that meet a given objective."""


@lru_cache(maxsize=4096)
def _totals(good: str, each: float, bonus: float, up_to: int, cap: int) -> tuple[float, ...]:
    shares, totals = _EACH_MORE[good], [0.0]
    for held in range(_MOST):
        more = each * shares[min(held, len(shares) - 1)] + bonus * (held < up_to)
        totals.append(totals[-1] + more * (held < cap))
    return tuple(totals)


class Outlook:
    def __init__(self, state: State, player: Player, style: Style, *, paid: bool = False) -> None:
        """Set `paid` inside an action, when the state's count of actions already leaves it out."""
        self.state, self.player, self.style = state, player, style
        self.ahead = ahead = horizon(state)
        self.future, self.soon, self.spite = ahead.future, ahead.soon, spite(state)
        self.actions = (state.actions if state.has_turn(player) else 0) + paid
        """The actions left this turn, including the one that is being chosen or played."""
        self.later = max(0, actions_left(state, player, ahead) + paid - 1)
        """The actions left in the game after this one."""
        self.action = style.action * (1 + 0.5 * self.future)
        self.powers = powers(state, player)
        self.cities = state.cities_of(player.seat)
        self.wants: defaultdict[str, float] = defaultdict(float)
        """What a gain, such as "port" or "city", adds to the objectives and wonders in hand."""
        self._hoards: dict[str, tuple[float, int]] = {}
        self._note_objectives()
        self._note_wonder()
        goods = player.goods
        spendable = min(1.0, 2.6 * self.later / (2 + sum([goods[good] for good in RESOURCES])))
        each = round(spendable * (style.resource + style.resource_early * self.future), 2)
        self.resource = each
        eaches = {"mood": each * style.mood * self.soon, "culture": each * style.culture}
        caps, hoards = self.powers.caps, self._hoards
        self.totals = {
            g: _totals(g, eaches.get(g, each), *hoards.get(g, (0.0, 0)), caps.get(g, _MOST))
            for g in GOODS
        }
        """By good, what each amount of it is worth."""

    def _note_objectives(self) -> None:
        state, player, style = self.state, self.player, self.style
        points, catalog = objectives.POINTS * style.objectives, state.catalog
        for card in player.hand[OBJECTIVE]:
            for goal in () if card == HIDDEN else catalog.objectives[card].goals:
                if goal in GOALS[Moment.BATTLE]:
                    self.wants["battle"] += _LIKELY_BATTLES * points
                elif hold := catalog[goal].numbers.get("hold"):
                    # Goods are hoarded only when the status phase is near.
                    goods = [*catalog[goal].price] or ["food", "wood", "ore"]
                    each = points / (hold * len(goods)) * (0.1, 0.3, 0.9)[state.round - 1]
                    self._hoards.update(dict.fromkeys(goods, (round(each, 2), hold)))
                elif goal in _WANTS:
                    progress = GOALS[Moment.STATUS][goal](Use(state, player, catalog[goal]))
                    if isinstance(progress, Progress) and not progress:
                        short = progress.need - progress.have
                        haste = 0.6 + 0.4 * state.round / ROUNDS
                        if 2 * short - 2 <= self.later:
                            self.wants[_WANTS[goal]] += haste * points / short**1.4
                elif goal == "goal-new-founder":
                    self.wants["far-city"] += points

    def _note_wonder(self) -> None:
        state, player = self.state, self.player
        if not player.hand[WONDER] or not (near := stock.nearest_wonder(state, player)):
            return
        short, wonder = near
        if short <= min(16, 3 * self.later):
            keen = self.style.wonders * (1 - short / 24)
            self.wants[wonder.needs] += keen
            for good, amount in wonder.price.items():
                self._hoards.setdefault(
                    good, (round(keen * (0.15 + 0.1 * (amount > 4)), 2), amount)
                )

    def change(self, goods: Iterable[tuple[str, int]]) -> float:
        """What gaining these goods is worth. An amount below 0 is spent."""
        held, total = self.player.goods, 0.0
        for good, amount in goods:
            if totals := self.totals.get(good):
                now = min(held[good], _MOST)
                # What is lacking is made up with gold or the like.
                lacking = 1.3 * self.resource * min(0, now + amount)
                total += totals[max(0, min(now + amount, _MOST))] - totals[now] + lacking
            else:
                total += 0.5 * amount
        return total

    def cost(self, price: Iterable[tuple[int, str]]) -> float:
        """What a price costs in points. A part with a choice of goods counts as average ones."""
        return sum(
            [
                -self.change([(good, -n)]) if good in GOODS else n * self.resource
                for n, good in price
            ]
        )

    def next_city(self, cities: int) -> float:
        """What one more city is worth to a player who has so many."""
        if cities >= self.state.catalog.pieces["settlement"].copies:
            return 0.0
        early = self.style.city_early * min(1.0, self.style.city_decay) ** max(0, cities - 3)
        # A player's cities are never larger than their number.
        growth = 0.8 * self.soon * (cities < 5)
        return 1 + early * self.future * (0.55 if cities > 4 else 1) + growth + self.wants["city"]
