"""The quick policy's ratings of a turn's menu."""

from collections.abc import Iterator
from functools import cached_property
from typing import Final

from civboard.clash.bots import reach
from civboard.clash.bots.quick import growth
from civboard.clash.bots.quick.campaign import Campaign
from civboard.clash.bots.quick.front import Front
from civboard.clash.bots.quick.intent import Intent
from civboard.clash.bots.quick.outlook import Outlook
from civboard.clash.content.terms import ACTION, Mood
from civboard.clash.rules.abilities import AbilityChoice
from civboard.clash.rules.actions import MainAction
from civboard.clash.state.pieces import City
from civboard.engine.decision import Option

_CARDS: Final = {
    "advance": 1.0,
    "inspiration": 1.0,
    "tech-exchange": 0.6,
    "idea-synergy": 1.1,
    "tech-synergy": 1.2,
    "leap-of-knowledge": 0.3,
    "heroic-general": 0.5,
    "good-ideas": 0.4,
    "city-growth": 1.7,
    "militia": 0.5,
    "explorers": 0.8,
    "assassination": 0.6,
    "nebuchadnezzar": 1.5,
    "qin-shi-huang": 1.5,
    "darius": 0.9,
    "ahuitzotl": 1.0,
    "acamapichtli": 0.7,
}
"""The worth of each card's ability, before its price, where a fixed figure is good enough."""
_EXTRA_ACTIONS: Final = ("absolute-power", "leadership")
_GREAT_PERSON: Final = 1.3
_WONDER: Final = 8.0
"""More than its points. The model has met too few wonders to know that waiting costs."""


class Adviser:
    """Rates what one player could do in a position. It works out only what it is asked."""

    def __init__(self, outlook: Outlook, fronts: dict[object, Front], *, every: bool) -> None:
        """With `every` it also rates the weaker ways to play an action, for the search to try.

        `fronts` is the caller's cache.
        """
        self.outlook, self._fronts, self._every = outlook, fronts, every
        self.realm = growth.Realm(outlook)

    @cached_property
    def posts(self) -> reach.Posts:
        return reach.posts_of(self.outlook.state)

    @cached_property
    def front(self) -> Front:
        state, mobile = self.outlook.state, self.outlook.player.owns("tactics")
        key = state.turn, state.terrain, len(state.battles), len(state.cities), mobile
        if key not in self._fronts:
            self._fronts[key] = Front(self.outlook, self.posts)
        return self._fronts[key]

    @cached_property
    def campaign(self) -> Campaign:
        return Campaign(self.outlook, self.posts, self.front)

    @cached_property
    def _strikes(self) -> list[Intent]:
        return list(self.campaign.strikes(every=self._every))

    def walls(self, city: City) -> float:
        """What a Fortress would take off a city's risk."""
        front, soldiers = self.front, min(4, self.posts[city.space].soldiers)
        now = front.risk(city.space, soldiers) - front.risk(city.space, soldiers, walled=True)
        return now + 0.25 * self.outlook.soon

    def _preparations(self, action: MainAction) -> list[Intent]:
        return [strike for strike in self._strikes if strike.option == action and strike.gain > 0]

    def intents(self, action: MainAction) -> list[Intent]:
        """The ways to play a main action."""
        outlook, every = self.outlook, self._every
        match action:
            case MainAction.ADVANCE:
                return [*growth.purchases(outlook, 8 if every else 1), *self._preparations(action)]
            case MainAction.COLLECT:
                return list(growth.harvests(self.realm, len(growth.LEANINGS) if every else 1))
            case MainAction.CONSTRUCT:
                return list(growth.works(self.realm, self.walls))
            case MainAction.RECRUIT:
                return [*self.campaign.levies(self.realm, every=every), *self._preparations(action)]
            case MainAction.MOVE:
                return list(self.campaign.moves(self._strikes, every=every))
            case MainAction.FOUND:
                return list(self.campaign.foundings())
            case MainAction.HAPPINESS:
                return [Intent(growth.cheer_gain(self.realm), action)]
            case MainAction.INFLUENCE:
                return [Intent(growth.influence_gain(outlook), action)]
            case MainAction.WONDER:
                return [Intent(_WONDER, action)]
        return []

    def _effect(self, option: Option) -> Iterator[Intent]:
        """What a card's ability gains, before its price."""
        outlook, card = self.outlook, option.value.card
        gain = _CARDS.get(card, 0.0)
        if card == "economic-liberty":
            yield from growth.harvests(self.realm, 1 + 3 * self._every, option.id)
            return
        if card in _EXTRA_ACTIONS:
            gain = outlook.action * (outlook.actions <= 1)
        elif card == "voting":
            gain = growth.cheer_gain(self.realm, fee=1)
        elif card == "arts":
            gain = growth.influence_gain(outlook, fee=1)
        elif card == "taxation":
            gain = outlook.resource * len(outlook.cities)
        elif card == "civil-liberties":
            gain = outlook.change([("mood", 3)])
        elif card == "circus-and-sports":
            unhappy = [city for city in outlook.cities if city.mood is not Mood.HAPPY]
            gains = [self.realm.mood_gain(city, city.mood + 1) for city in unhappy]
            gain = max(gains, default=0.0) - outlook.resource
        elif card == "bartering":
            gain = 0.1 * (len(outlook.player.hand[ACTION]) > 2 or not outlook.ahead.turns)
        elif card.startswith("great-") and option.value.held:
            gain = _GREAT_PERSON
        yield Intent(gain, option.id)

    def ratings(self, options: tuple[Option, ...]) -> list[Intent]:
        """The rated ways to play each option of the turn's menu.

        A free action that gains anything is also credited with the action that it does not spend.
        """
        outlook, found = self.outlook, []
        for option in options:
            if isinstance(option.value, AbilityChoice):
                cost = outlook.cost(option.price) + 0.15 * outlook.soon * bool(option.value.held)
                free = not option.value.ability.action
                for intent in self._effect(option):
                    gain = intent.gain - cost
                    found.append(
                        intent._replace(gain=gain + outlook.action * (free and gain > 0.05))
                    )
            elif option.passes:
                found.append(Intent(0.051, option.id))
            else:
                found += self.intents(option.value)
        return found
