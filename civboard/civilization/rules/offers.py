"""Which card abilities a player is offered, and whether rivals could guess that any are."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final, TypeAlias

from civboard.civilization.content.cards import Card
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.powers import powers
from civboard.civilization.hooks.registry import (
    REGISTRY,
    Ability,
    Declared,
    Timing,
    Use,
    forecast,
)
from civboard.civilization.rules import payment
from civboard.civilization.rules.option_values import AbilityChoice
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Option, Refusal
from civboard.kit.piles import distinct
from civboard.kit.wording import listing

Occasion: TypeAlias = Declared | City | None
ABILITIES: Final = "Abilities"
FACEDOWN: Final = "Your hand"


@REGISTRY.derived
@cache
def facedown_abilities(
    catalog: Catalog, item: str, timing: Timing
) -> tuple[tuple[Card, Ability], ...]:
    """The abilities that a facedown item has at this timing, each with its card.

    For a card's back, these are the abilities of every card with that back.
    """
    cards = (catalog[item],) if item in catalog.cards else payment.behind(catalog, item)
    return tuple(
        (card, ability)
        for card in cards
        for ability in REGISTRY.abilities_of(card)
        if ability.facedown and timing in ability.timings
    )


@cache
def _option(card: Card, ability: Ability, secret: bool, unwise: bool) -> Option:
    return Option(
        f"{'play' if ability.facedown else 'use'}:{ability.id(card)}",
        _label(card, ability),
        ability.gain(card),
        _price_text(card, ability),
        FACEDOWN if ability.facedown else ABILITIES,
        topic=ability.topic or card.id,
        secret=secret,
        value=AbilityChoice(card.id, ability),
        price=ability.price(card),
        final=ability.facedown or ability.draws,
        unwise=unwise,
    )


def _price_text(card: Card, ability: Ability) -> str:
    if cost := ability.cost(card):
        return payment.cost_text(cost)
    return ", ".join(f"{amount} {what}" for amount, what in ability.price(card))


def _label(card: Card, ability: Ability) -> str:
    if card.kind in ("expansion", "variant"):
        return ability.label
    return f"{card.name}: {ability.label}" if ability.label else card.name


def _obstacle(use: Use) -> str:
    """The public reason, other than its cost, why an ability cannot be used."""
    player, card, ability = use.player, use.card, use.ability
    assert ability is not None
    used = use.side.used if ability.once == "battle" else player.used
    if used and ability.id(card) in used:
        return f"already used this {ability.once or 'turn'}"
    if ability.facedown and use.state.catalog.people and not payment.works(use.state, player, card):
        return "needs an unblockaded great person of its type on the map"
    for reason, test in ability.needs.items():
        if not test(use):
            return reason
    return ""


def offered(state: State, player: Player, timing: Timing, at: Occasion = None) -> list[Option]:
    """An option for each ability that the player can use at this timing."""
    options = []
    for card, ability in powers(state, player).abilities.get(timing, ()):
        cost = () if ability.free else card.cost
        if cost and not payment.can_pay(state, player, cost):
            continue
        if not _obstacle(use := Use(state, player, card, ability, at)):
            secret = bool(cost and player.hand) and not payment.can_pay_openly(state, player, cost)
            options.append(_offer(use, ability, secret))
    for card, ability in _plays(state.catalog, player.hand, timing, False) if player.hand else ():
        if not _obstacle(use := Use(state, player, card, ability, at)):
            options.append(_offer(use, ability, True))
    return options


def _offer(use: Use, ability: Ability, secret: bool) -> Option:
    return _option(use.card, ability, secret, bool(ability.wise and not ability.wise(use)))


@REGISTRY.derived
@lru_cache(maxsize=1024)
def _plays(
    catalog: Catalog, hand: tuple[str, ...], timing: Timing, guessed: bool
) -> tuple[tuple[Card, Ability], ...]:
    """The abilities of a hand at this timing. With `guessed`, all that its backs could hide."""
    items = sorted({catalog.backs.get(card, card) for card in hand}) if guessed else distinct(hand)
    return tuple(play for item in items for play in facedown_abilities(catalog, item, timing))


def may_have(state: State, player: Player, timing: Timing) -> bool:
    """A quick test that is false only if the player cannot have an ability for this timing."""
    if player.hand and _plays(state.catalog, player.hand, timing, True):
        return True
    return timing in REGISTRY.in_play[state.catalog] and timing in powers(state, player).abilities


@REGISTRY.derived
@cache
def is_used(catalog: Catalog, timing: Timing) -> bool:
    """Whether any card in the game has an ability for this timing."""
    cards = catalog.cards.values()
    return any(
        timing in ability.timings for card in cards for ability in REGISTRY.abilities_of(card)
    )


def could_surprise(state: State, player: Player, timing: Timing, at: Occasion = None) -> bool:
    """Whether, for all that rivals know, facedown cards give the player something to do."""
    if not player.hand:
        return False
    for card, ability in _plays(state.catalog, player.hand, timing, True):
        if not _obstacle(Use(state, player, card, ability, at)):
            return True
    for card, ability in powers(state, player).abilities.get(timing, ()):
        cost = ability.cost(card)
        if (
            cost
            and payment.could_pay(state, player, cost)
            and not payment.can_pay_openly(state, player, cost)
            and not _obstacle(Use(state, player, card, ability, at))
        ):
            return True
    return False


def possible(state: State, player: Player, timing: Timing, at: Occasion = None) -> Iterator[Use]:
    """Each ability that the player could use now, for all that rivals know."""
    for card, ability in powers(state, player).abilities.get(timing, ()):
        cost = ability.cost(card)
        if cost and not payment.could_pay(state, player, cost):
            continue
        if not _obstacle(use := Use(state, player, card, ability, at)):
            yield use
    for card, ability in _plays(state.catalog, player.hand, timing, True):
        if not _obstacle(use := Use(state, player, card, ability, at)):
            yield use


def worth_a_stop(state: State, player: Player, timing: Timing, at: Occasion = None) -> bool:
    """Whether to stop the game just to offer the player's abilities. It uses only public facts."""
    if not may_have(state, player, timing):
        return False
    for use in possible(state, player, timing, at):
        if not use.ability or not use.ability.urgent or use.ability.urgent(use):
            return True
    return False


def could_bring(state: State, player: Player, timing: Timing) -> Change:
    """Every `Change` that the player's abilities might bring now, for all that rivals know."""
    changes = Change.NOTHING
    for use in possible(state, player, timing):
        assert use.ability is not None
        changes |= forecast(use.ability.brings, use)
        if use.card.kind == "event":
            changes |= Change.ROOM
    return changes


def could_strike(state: State, player: Player) -> set[tuple[int, int]]:
    """The rivals' squares that the player's cards might strike in anybody's Movement."""
    return {
        target
        for card, ability in _plays(state.catalog, player.hand, Timing.ON_MOVEMENT_END, True)
        if ability.targets
        for target in ability.targets(Use(state, player, card, ability))
    }


def refusals(
    state: State, player: Player, timing: Timing, at: Occasion = None
) -> Iterator[Refusal]:
    for card, ability in powers(state, player).abilities.get(timing, ()):
        cost = ability.cost(card)
        price, parts = _price_text(card, ability), ability.price(card)
        if reason := _obstacle(Use(state, player, card, ability, at)):
            yield Refusal(_label(card, ability), reason, price, ABILITIES, card.id, price=parts)
        elif cost and not payment.can_pay(state, player, cost):
            secret = payment.could_pay(state, player, cost)
            held = f", you have {listing(player.resources)} faceup" if player.resources else ""
            reason = f"needs {price}{held * (len(cost) > 1)}"
            yield Refusal(_label(card, ability), reason, price, ABILITIES, card.id, secret, parts)
    for item in distinct(player.hand):
        for card, ability in facedown_abilities(state.catalog, item, timing):
            if reason := _obstacle(Use(state, player, card, ability, at)):
                yield Refusal(_label(card, ability), reason, "", FACEDOWN, card.id, secret=True)
