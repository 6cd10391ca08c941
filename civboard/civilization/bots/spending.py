"""Resources, culture and cards in hand: what they are worth, and when to spend them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.card_values import EVENTS, GIVES_A_COIN, WONDERS
from civboard.civilization.bots.forecast import Road
from civboard.civilization.bots.research import VICTORY, TradeValues, short_of_trade
from civboard.civilization.content.cards import Card, Wonder
from civboard.civilization.content.kinds import Verb, verb_of
from civboard.civilization.rules import culture, payment
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.game import Phase
from civboard.civilization.state.player import Player
from civboard.engine.decision import Option

IDLE_RESOURCE: Final = 1.5
"""The worth of a resource for which the player has no use yet."""
LATER: Final = 0.7
"""What a use next turn is worth against one now."""
_GREAT_PERSON_TECH: Final = "philosophy"


def wonder_worth(bot: Bot, wonder: Wonder) -> float:
    """What a wonder's ability is worth for the rest of the game."""
    prices, numbers, modifiers = bot.prices, wonder.numbers, wonder.modifiers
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
        + might * prices.bonus
    )


def great_person_worth(bot: Bot) -> float:
    people = bot.state.catalog.great_people.values()
    return sum(bot.prices.of(person.icons) for person in people if person.icons) / len(people)


def coin_worth(bot: Bot, tech: str) -> float:
    """What a coin on a tech is worth now: less if there is time to fill the card later."""
    if bot.mine.coins + 1 >= COINS_TO_WIN:
        return VICTORY
    if bot.level.expert and bot.mine.coins + bot.mine.coins_this_turn >= COINS_TO_WIN:
        return 60
    return bot.prices.coin * (1.2 if bot.mine.coin_room(tech) + 2 >= bot.prices.turns else 0.85)


def _yield_of(bot: Bot, card: Card) -> float:
    """What one use of a resource ability brings."""
    numbers = card.numbers
    if "coin_cap" in numbers and card.cost[0] == "any":
        worth = min(60, coin_worth(bot, card.id))
        return worth if bot.mine.coin_room(card.id) > 0 else 0
    if card.id == _GREAT_PERSON_TECH:
        return great_person_worth(bot)
    return (
        numbers.get("culture", 0) * bot.prices.culture
        + numbers.get("production", 0) * (1.1 if bot.road is Road.MILITARY else 0.7)
        + numbers.get("trade", 0) * (0.9 if bot.mine.income < 22 else 0.3)
        + (numbers.get("wounds", 0) + numbers.get("strength", 0)) * bot.prices.might * 0.5
    )


class ResourceValues:
    """Prices resources by the abilities that they could pay for, this turn and the next."""

    def __init__(self, bot: Bot) -> None:
        self._catalog = bot.state.catalog
        self._held = usable_resources(bot)
        self._uses: list[tuple[float, str]] = []
        for card in bot.powers.cards:
            if card.cost and (each := _yield_of(bot, card) / len(card.cost)) > IDLE_RESOURCE:
                self._uses += [(each * LATER * min(1, bot.prices.turns), r) for r in card.cost]
                if card.id not in bot.me.used and "trade" not in card.numbers:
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

    def exchange(self, given: Sequence[str], taken: Sequence[str]) -> float:
        """The gain from handing over some resources and tokens for others."""
        kept = self._held[:]
        for item in given:
            if item in kept:
                kept.remove(item)
        return self.worth([*kept, *taken]) - self._now

    def gain(self, item: str) -> float:
        return self.worth([*self._held, item]) - self._now

    def loss(self, item: str) -> float:
        if item not in self._held:
            return IDLE_RESOURCE
        rest = self._held[:]
        rest.remove(item)
        return self._now - self.worth(rest)


def card_worth(bot: Bot, card_id: str) -> float:
    """What a facedown card or token is worth, or the back of one."""
    card = bot.state.catalog.cards.get(card_id)
    if card is None:
        behind = [card for card in payment.behind(bot.state.catalog, card_id) if card.id in EVENTS]
        return sum(EVENTS[card.id] for card in behind) / len(behind) if behind else 3
    if card_id in EVENTS:
        return EVENTS[card_id]
    if person := bot.state.catalog.people.get(card_id):
        card = bot.state.catalog[person.marker]
    if marker := bot.state.catalog.great_people.get(card.id):
        return bot.prices.of(marker.icons) if marker.icons else 0
    numbers = card.numbers
    if "level" in numbers:
        return 6 + 2 * numbers["level"]
    if card.resources:
        return 3 + len(card.resources) / 4
    return 2 + 0.5 * numbers.get("production", 0) + numbers.get("units", 0) + ("range" in numbers)


def is_bargain(bot: Bot, option: Option) -> bool:
    """Whether the card's numbers tell all that an ability does."""
    card = bot.state.catalog[option.value[0]]
    if "production" in card.numbers or card.id == _GREAT_PERSON_TECH:
        return True
    plain = "culture" in card.numbers or ("coin_cap" in card.numbers and len(card.cost) < 4)
    return card.kind == "tech" and plain


def trade_gain(bot: Bot, amount: int) -> float:
    """The worth of more trade before City Management, where it also buys coins and production."""
    room = min(amount, MAX_TRADE - bot.me.trade)
    return max(TradeValues(bot).gain(amount), room * (1.1 if bot.me.track >= 6 else 0.7))


def choose_coin(bot: Bot) -> Option:
    """Pick which coin is lost: a tech's if it is the bot's own, and another if it is a rival's.

    A coin on a tech can be earned again.
    """
    own = bot.state.phase is Phase.START_OF_TURN and not bot.state.table
    return bot.best(lambda option: 1 + (own == (option.value in bot.state.catalog.techs)))


def best_spending(bot: Bot, options: Sequence[Option]) -> Option | None:
    """Of the abilities that turn something into coins, culture or people, the best bargain."""
    gains = []
    for option in options:
        card = bot.state.catalog[option.value[0]]
        numbers = card.numbers
        if not is_bargain(bot, option) or "production" in numbers:
            continue
        if card.cost:
            gain = _yield_of(bot, card) / len(card.cost)
            if card.cost[0] == "any":
                gain = gain if gain > _dearest_payment(bot, len(card.cost)) * 0.9 else 0
        else:
            gain = coin_worth(bot, card.id) - numbers.get("culture", 0) * bot.prices.culture
            if "trade" in numbers:
                gain += TradeValues(bot, reserving=bot.road is Road.CULTURE).gain(-numbers["trade"])
        gains.append((option, gain))
    return best_use(gains)


def winning_coin(bot: Bot, options: Sequence[Option]) -> Option | None:
    """A coin to buy before a city can spend its price, in a turn that could bring the fifteenth."""
    coins = [o for o in options if "coin_cap" in bot.state.catalog[o.value[0]].numbers]
    if coins and bot.level.plans and bot.mine.coins + bot.mine.coins_this_turn >= COINS_TO_WIN:
        return best_spending(bot, coins)
    return None


def best_use(gains: Sequence[tuple[Option, float]], least: float = 0) -> Option | None:
    """Of these abilities, each with its gain, the best that gains more than `least`."""
    uses: list[tuple[Option | None, float]] = [(None, least), *gains]
    return max(uses, key=lambda use: use[1])[0]


def _dearest_payment(bot: Bot, count: int) -> float:
    resource_values, held = ResourceValues(bot), usable_resources(bot)
    return sum(sorted(resource_values.loss(item) for item in held)[:count]) / count


def culture_step(bot: Bot) -> Option | None:
    """The furthest step on offer, unless its price is wanted for something better."""
    steps = bot.having("advance")
    if not steps:
        return None
    state, me, step = bot.state, bot.me, steps[-1]
    space = state.catalog.track[step.value - 1]
    if space.reward == "victory":
        return step
    tokens, trade = culture.step_price(state, me, step.value)
    if bot.road is Road.CULTURE:
        # The trade for the last steps is the bottleneck, so research gives way to them.
        pressing = short_of_trade(bot) or space.reward != "event"
        return step if pressing or not trade or -TradeValues(bot).gain(-trade) < 14 else None
    gain = 4 + (TradeValues(bot).gain(-trade) if trade else 0)
    if bot.road is Road.ECONOMIC and bot.mine.buys_coins_with_culture and me.culture - tokens < 10:
        gain = min(gain, 4) - 10
    return step if gain > 0 else None


def harm_of_a_coin(bot: Bot) -> float:
    """What it costs to give a coin to the rival who can do least with it."""
    return min(coin_harm(bot, rival) for rival in bot.rivals)


def coin_harm(bot: Bot, rival: Player) -> float:
    forecast = bot.forecast(rival)
    if forecast.coins + 1 >= COINS_TO_WIN:
        return VICTORY
    racing = forecast.peaceful_road is Road.ECONOMIC
    return bot.rivalry(rival) * (6 + 12 * racing + forecast.coins)


def usable_resources(bot: Bot) -> list[str]:
    """What the player can pay with, but for a gift whose coin would help a rival too much."""
    catalog, me = bot.state.catalog, bot.me
    tokens = [card for card in me.hand if card in catalog.cards and catalog[card].resources]
    if any(card in GIVES_A_COIN for card in tokens) and harm_of_a_coin(bot) > 0.6 * bot.prices.coin:
        tokens = [card for card in tokens if card not in GIVES_A_COIN]
    return [*me.resources, *tokens]


def needs_a_costly_gift(bot: Bot, option: Option) -> bool:
    """Whether an ability can be paid for only by handing a dangerous rival a coin."""
    state, me = bot.state, bot.me
    gifts = [card for card in me.hand if card in GIVES_A_COIN]
    if not gifts or verb_of(option) is not Verb.USE or gifts[0] in usable_resources(bot):
        return False
    cost = option.value[1].cost(state.catalog[option.value[0]])
    without = replace(me, hand=tuple(card for card in me.hand if card not in gifts))
    return bool(cost) and not payment.can_pay(state, without, cost)


def choose_payment(bot: Bot) -> Option:
    resource_values, catalog = ResourceValues(bot), bot.state.catalog

    def loss(option: Option) -> float:
        worth, card = resource_values.loss(option.value), catalog.cards.get(option.value)
        if card is None:
            return worth
        # A market token can be harvested again, and a gift can be anything.
        rarity = 0.5 + 2 * (card.kind != "hut") + 5 * bool(card.exchange)
        return worth + rarity + (harm_of_a_coin(bot) if card.id in GIVES_A_COIN else 0)

    return min((o for o in bot.options if not o.passes), key=loss, default=bot.options[0])


def choose_resource(bot: Bot) -> Option:
    resource_values = ResourceValues(bot)
    return bot.best(lambda option: resource_values.gain(option.value))


def choose_keep(bot: Bot) -> Option:
    return bot.best(lambda option: card_worth(bot, option.value))


def choose_discard(bot: Bot) -> Option:
    return bot.best(lambda option: -card_worth(bot, option.value))
