"""Resources, culture and cards in hand: what they are worth, and when to spend them."""

from collections.abc import Sequence
from typing import Final

from civboard.civilization.bots.learning import VICTORY, Purse, short_of_trade
from civboard.civilization.bots.mind import Mind
from civboard.civilization.bots.opinions import WONDERS
from civboard.civilization.bots.roads import Road
from civboard.civilization.content.cards import Card, Wonder
from civboard.civilization.rules import culture
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.game import Phase
from civboard.engine.decision import Option

IDLE_RESOURCE: Final = 1.5
"""One for which the player has no use yet."""
LATER: Final = 0.7
"""What a use next turn is worth against one now."""
_GREAT_PERSON_TECH: Final = "philosophy"


def wonder_worth(mind: Mind, wonder: Wonder) -> float:
    """Its ability, for the rest of the game."""
    prices, numbers, modifiers = mind.prices, wonder.numbers, wonder.modifiers
    each_turn = WONDERS.get(wonder.id, 0.5) + numbers.get("culture", 0) * prices.culture
    if wonder.id == "panama-canal":
        each_turn = prices.coin
    elif wonder.id == "sydney-opera-house":
        each_turn = 7 * prices.culture + 3
    trade = numbers.get("trade", 0) * (wonder.id not in WONDERS) - modifiers.get(
        "research_price", 0
    )
    might = modifiers.get("combat_bonus", 0) + 5 * modifiers.get("unit_strength", 0)
    return (
        each_turn * prices.turns
        + trade * prices.trade
        + modifiers.get("production", 0) * prices.production * 2.5
        + might * prices.might
    )


def great_person_worth(mind: Mind) -> float:
    people = mind.state.catalog.great_people.values()
    return sum(mind.prices.of(person.icons) for person in people if person.icons) / len(people)


def coin_worth(mind: Mind, tech: str) -> float:
    """A tech's coin can wait while there are more turns left than room on the card."""
    if mind.mine.coins + 1 >= COINS_TO_WIN:
        return VICTORY
    return mind.prices.coin * (1.2 if mind.mine.coin_room(tech) + 2 >= mind.prices.turns else 0.85)


def _yield_of(mind: Mind, card: Card) -> float:
    """What one use of a resource ability brings."""
    numbers = card.numbers
    if "coin_cap" in numbers and card.cost[0] == "any":
        worth = min(60, coin_worth(mind, card.id)) * mind.taste.resources
        return worth if mind.mine.coin_room(card.id) > 0 else 0
    if card.id == _GREAT_PERSON_TECH:
        return great_person_worth(mind)
    return (
        numbers.get("culture", 0) * mind.prices.culture
        + numbers.get("production", 0) * (1.1 if mind.road is Road.MILITARY else 0.7)
        + numbers.get("trade", 0) * (0.9 if mind.mine.income < 22 else 0.3)
        + (numbers.get("wounds", 0) + numbers.get("strength", 0)) * mind.prices.might * 0.5
    )


class Stores:
    """Prices resources by the abilities that they could pay for, this turn and the next."""

    def __init__(self, mind: Mind) -> None:
        self._catalog = mind.state.catalog
        self._held = [*mind.me.resources, *(c for c in mind.me.hand if self._faces(c))]
        self._uses: list[tuple[float, str]] = []
        for card in mind.powers.cards:
            if card.cost and (each := _yield_of(mind, card) / len(card.cost)) > IDLE_RESOURCE:
                self._uses += [(each * LATER * min(1, mind.prices.turns), r) for r in card.cost]
                if card.id not in mind.me.used and "trade" not in card.numbers:
                    self._uses += [(each, resource) for resource in card.cost]
        self._uses.sort(reverse=True)
        self._now = self.worth(self._held)

    def _faces(self, item: str) -> Sequence[str]:
        card = self._catalog.cards.get(item)
        return card.resources if card else (item,)

    def worth(self, items: Sequence[str]) -> float:
        left = [self._faces(item) for item in items]
        total, wildcards = 0.0, 0
        for worth, resource in self._uses:
            if len(left) == wildcards:
                break
            if resource == "any":
                wildcards += 1
            elif faces := next((faces for faces in left if resource in faces), None):
                left.remove(faces)
            else:
                continue
            total += worth
        return total + IDLE_RESOURCE * (len(left) - wildcards)

    def gain(self, item: str) -> float:
        return self.worth([*self._held, item]) - self._now

    def loss(self, item: str) -> float:
        if item not in self._held:
            return IDLE_RESOURCE
        rest = self._held[:]
        rest.remove(item)
        return self._now - self.worth(rest)


def card_worth(mind: Mind, card_id: str) -> float:
    """A facedown card or token, or the back of one."""
    card = mind.state.catalog.cards.get(card_id)
    if card is None:
        return 3
    if person := mind.state.catalog.people.get(card_id):
        card = mind.state.catalog[person.marker]
    if marker := mind.state.catalog.great_people.get(card.id):
        return mind.prices.of(marker.icons) if marker.icons else 0
    numbers = card.numbers
    if "level" in numbers:
        return 6 + 2 * numbers["level"]
    if card.resources:
        return 3 + len(card.resources) / 4
    return 2 + 0.5 * numbers.get("production", 0) + numbers.get("units", 0) + ("range" in numbers)


def is_bargain(mind: Mind, option: Option) -> bool:
    """Whether the card's numbers tell all that an ability does."""
    card = mind.state.catalog[option.value[0]]
    if "production" in card.numbers or card.id == _GREAT_PERSON_TECH:
        return True
    plain = "culture" in card.numbers or ("coin_cap" in card.numbers and len(card.cost) < 4)
    return card.kind == "tech" and plain


def trade_gain(mind: Mind, amount: int) -> float:
    """More trade before City Management, where it also buys coins, steps and production."""
    room = min(amount, MAX_TRADE - mind.me.trade)
    return max(Purse(mind).gain(amount), room * (1.1 if mind.me.track >= 6 else 0.7))


def choose_coin(mind: Mind) -> Option:
    """A tech's coin can be earned again: best to give up, and worst to take from a rival."""
    own = mind.state.phase is Phase.START_OF_TURN and not mind.state.table
    return mind.best(lambda option: 1 + (own == (option.value in mind.state.catalog.techs)))


def best_spending(mind: Mind, options: Sequence[Option]) -> Option | None:
    """Of the abilities that turn something into coins, culture or people, the best bargain."""
    best, most = None, 0.0
    for option in options:
        card = mind.state.catalog[option.value[0]]
        numbers = card.numbers
        if not is_bargain(mind, option) or "production" in numbers:
            continue
        if card.cost:
            gain = _yield_of(mind, card) / len(card.cost)
            if card.cost[0] == "any":
                gain = gain if gain > _dearest_payment(mind, len(card.cost)) * 0.9 else 0
        else:
            gain = coin_worth(mind, card.id) - numbers.get("culture", 0) * mind.prices.culture
            if "trade" in numbers:
                gain += Purse(mind, reserving=mind.road is Road.CULTURE).gain(-numbers["trade"])
        if gain > most:
            best, most = option, gain
    return best


def _dearest_payment(mind: Mind, count: int) -> float:
    stores, catalog = Stores(mind), mind.state.catalog
    held = [*mind.me.resources, *(card for card in mind.me.hand if catalog[card].resources)]
    return sum(sorted(stores.loss(item) for item in held)[:count]) / count


def culture_step(mind: Mind) -> Option | None:
    """The furthest step on offer, unless its price is wanted for something better."""
    steps = mind.having("advance")
    if not steps:
        return None
    state, me, step = mind.state, mind.me, steps[-1]
    space = state.catalog.track[step.value - 1]
    if space.reward == "victory":
        return step
    tokens, trade = culture.step_price(state, me, step.value)
    if mind.road is Road.CULTURE:
        # The trade for the last steps is the bottleneck, so research gives way to them.
        pressing = short_of_trade(mind) or space.reward != "event"
        return step if pressing or not trade or -Purse(mind).gain(-trade) < 14 else None
    if mind.road is Road.ECONOMIC and mind.mine.mints_culture and me.culture - tokens < 10:
        return None
    return step if not trade or -Purse(mind).gain(-trade) < 4 else None


def choose_payment(mind: Mind) -> Option:
    stores, catalog = Stores(mind), mind.state.catalog

    def loss(option: Option) -> float:
        card = catalog.cards.get(option.value)
        if card is None:
            return stores.loss(option.value)
        # A market token can be harvested again, and a gift can be anything.
        return stores.loss(option.value) + 0.5 + 2 * (card.kind != "hut") + 5 * bool(card.exchange)

    return min((o for o in mind.options if not o.passes), key=loss, default=mind.options[0])


def choose_resource(mind: Mind) -> Option:
    stores = Stores(mind)
    return mind.best(lambda option: stores.gain(option.value))


def choose_keep(mind: Mind) -> Option:
    return mind.best(lambda option: card_worth(mind, option.value))


def choose_discard(mind: Mind) -> Option:
    return mind.best(lambda option: -card_worth(mind, option.value))
