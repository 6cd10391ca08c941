"""Offering and using abilities: announce, let others cancel, choose the use, pay, resolve."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Final, NamedTuple

from civboard.clash.content.cards import Card
from civboard.clash.content.catalog import Catalog
from civboard.clash.content.terms import ACTION, CAPTIVE, HIDDEN
from civboard.clash.hooks import triggers
from civboard.clash.hooks.occasions import Announced
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.prices import Price, added, printed
from civboard.clash.hooks.registry import REGISTRY, Ability, Timing, Use
from civboard.clash.rules import decks, payment
from civboard.clash.rules.ask import choose_player
from civboard.clash.rules.treasury import gain
from civboard.clash.rules.words import price_parts, price_text
from civboard.clash.state.game import State
from civboard.clash.state.player import Captive, Player
from civboard.engine.decision import Flow, Option, Refusal
from civboard.engine.responses import offer_responses
from civboard.kit.log import tell
from civboard.kit.piles import distinct

ACTIONS: Final = "Other actions"
FREE: Final = "Free actions"
HAND: Final = "Your hand"
NO_ACTIONS: Final = "no actions are left"
_UNPAID: Final = "unpaid"


class AbilityChoice(NamedTuple):
    """The value of an ability's option."""

    card: str
    ability: Ability
    held: str = ""


@REGISTRY.derived
@cache
def _playable(catalog: Catalog, held: str, timing: Timing) -> tuple[tuple[Card, Ability], ...]:
    if held == HIDDEN:
        return ()
    card = catalog[catalog.actions[held].effect if held in catalog.actions else held]
    found = REGISTRY.abilities_of(card)
    return tuple(
        (card, ability) for ability in found if ability.played and timing in ability.timings
    )


@REGISTRY.derived
@lru_cache(maxsize=1024)
def _in_hand(
    catalog: Catalog, hand: tuple[str, ...], timing: Timing
) -> tuple[tuple[str, Card, Ability], ...]:
    return tuple(
        (held, *top) for held in distinct(hand) for top in _playable(catalog, held, timing)
    )


@REGISTRY.derived
@cache
def _cards_for(catalog: Catalog, timing: Timing) -> frozenset[str]:
    return frozenset(card for card in catalog.actions if _playable(catalog, card, timing))


@cache
def _printed(catalog: Catalog, card: str) -> Price:
    return printed(catalog[card].price)


def price_of(use: Use) -> Price:
    assert use.ability is not None
    own = use.ability.price
    if own is None:
        own = _printed(use.state.catalog, use.card.id)
    price = own(use) if callable(own) else own
    return added((price, use.surcharge)) if use.surcharge else price


def _obstacle(use: Use) -> tuple[str, bool]:
    """The public reason why an ability cannot be used, and whether a card in hand could lift it."""
    ability, state, player = use.ability, use.state, use.player
    assert ability is not None
    if ability.once and ability.id(use.card.id) in player.this_turn:
        return "already used this turn", False
    if ability.action and not use.free and not state.actions:
        return NO_ACTIONS, False
    if (price := price_of(use)) and not payment.can_pay(state, player, price):
        return _UNPAID, False
    for reason, test in ability.needs.items():
        if not test(use):
            return reason, ability.from_hand is not None and reason == [*ability.needs][-1]
    return "", False


def _uses(
    state: State, player: Player, timing: Timing, at: object, surcharge: Price = ()
) -> list[Use]:
    uses = []
    for card, ability in powers(state, player).abilities.get(timing, ()):
        uses.append(Use(state, player, card, ability, at, "", False, surcharge))
    for held, card, ability in _in_hand(state.catalog, player.hand[ACTION], timing):
        uses.append(Use(state, player, card, ability, at, held, False, surcharge))
    return uses


@lru_cache(maxsize=2048)
def _option(
    catalog: Catalog, card_id: str, ability: Ability, held: str, price: Price, secret: bool
) -> Option:
    card, chosen = catalog[card_id], AbilityChoice(card_id, ability, held)
    return Option(
        f"play:{ability.id(chosen.held)}" if chosen.held else f"use:{ability.id(card.id)}",
        f"{card.name}: {ability.label}" if ability.label else card.name,
        ability.detail or card.text,
        price_text(price),
        HAND if chosen.held else ACTIONS if ability.action else FREE,
        topic=chosen.held or card.id,
        secret=secret,
        value=chosen,
        price=price_parts(price),
    )


def _offer(use: Use) -> Option | None:
    assert use.ability is not None
    reason, hand_may_help = _obstacle(use)
    from_hand = use.ability.from_hand
    if reason and not (hand_may_help and from_hand and from_hand(use)):
        return None
    secret = bool(reason or use.held)
    return _option(use.state.catalog, use.card.id, use.ability, use.held, price_of(use), secret)


def offered(
    state: State, player: Player, timing: Timing, at: object = None, surcharge: Price = ()
) -> list[Option]:
    return list(filter(None, map(_offer, _uses(state, player, timing, at, surcharge))))


def refusals(state: State, player: Player, timing: Timing, at: object = None) -> Iterator[Refusal]:
    for use in _uses(state, player, timing, at):
        assert use.ability is not None
        if _offer(use):
            continue
        (reason, hand_may_help), price = _obstacle(use), price_of(use)
        shown = _option(state.catalog, use.card.id, use.ability, use.held, price, False)
        yield Refusal(
            shown.label,
            payment.lacking(state, player, price) if reason is _UNPAID else reason,
            shown.cost,
            shown.section,
            shown.topic,
            bool(use.held) or hand_may_help,
            shown.price,
        )


def holds_any(state: State, player: Player, timing: Timing) -> bool:
    """Whether the player holds an action card that can be played at this timing."""
    return not _cards_for(state.catalog, timing).isdisjoint(player.hand[ACTION])


def could_surprise(state: State, player: Player, timing: Timing, at: object = None) -> bool:
    """Whether, for all that rivals know, the player holds a card to play now."""
    cards = _cards_for(state.catalog, timing)
    if not cards or not player.hand[ACTION]:
        return False
    return any(
        not _obstacle(Use(state, player, card, ability, at, held))[0]
        for held in sorted(cards & decks.unseen(state, ACTION))
        for card, ability in _playable(state.catalog, held, timing)
    )


def action_cards_made_free(use: Use, surcharge: Price = ()) -> list[Option]:
    """Options to play the cards in hand that cost an action, with that action waived."""
    options = []
    for other in _uses(use.state, use.player, Timing.TURN, None):
        if other.held and other.ability and other.ability.action:
            other.free, other.surcharge = True, surcharge
            options.append(_offer(other))
    return [option for option in options if option]


def use_ability(
    state: State,
    player: Player,
    chosen: AbilityChoice,
    at: object = None,
    *,
    free: bool = False,
    surcharge: Price = (),
) -> Flow[Use]:
    """Run a chosen ability. `free` and `surcharge` are for a card that another card plays."""
    card_id, ability, held = chosen
    use = Use(state, player, state.catalog[card_id], ability, at, held, free, surcharge)
    if held:
        decks.release(player, ACTION, held)
        state.table += (held,)
    if not held or ability.aimed or (yield from _announce(use)):
        yield from ability.run(use)
    if held:
        decks.discard_from_table.later(state, player, ACTION, held)
    return use


def _tell_use(use: Use, verb: str, aim: str, places: tuple[int, ...] = ()) -> str:
    text = f"{use.player.name} {verb} {use.name}{aim and ' ' + aim}"
    text += "" if text.endswith("!") else "."
    barrier, topic = "a card was revealed" if use.held else "", use.held or use.card.id
    tell(use.state, use.player, "ability", text, barrier=barrier, places=places, topic=topic)
    return text


def _announce(use: Use, aim: str = "") -> Flow[bool]:
    """Announce a card, so that rivals can cancel it before they know its use. False if one does.

    If no rival could cancel it, nothing is shown yet, so its player can still back out.
    """
    state, player = use.state, use.player
    rivals = [one for one in state.rivals(player) if triggers.MAY_CANCEL.first(state, one, player)]
    if not rivals:
        return True
    announced = Announced(player.seat, use.held, _tell_use(use, "announces", aim))
    for rival in rivals:
        yield from triggers.CARD_ANNOUNCED.fire(state, rival, announced)
        if announced.cancelled:
            return False
    return True


def announce_on(use: Use, prompt: str, among: Sequence[Player]) -> Flow[Player | None]:
    """Ask whom an `aimed` card targets, and announce it. Returns None if it is cancelled."""
    target = yield from choose_player(use.state, use.player, prompt, among, use.card.id)
    return target if (yield from _announce(use, f"on {target.name}")) else None


def commit(use: Use, aim: str = "", places: tuple[int, ...] = ()) -> Flow[None]:
    """Log the use of an ability, and pay for it.

    A card calls this once its player has chosen how to use it, and before it changes anything.
    """
    state, player, ability = use.state, use.player, use.ability
    assert ability is not None
    _tell_use(use, "plays" if use.held else "uses", aim, places)
    use.paid = yield from payment.pay(state, player, price_of(use), use.name)
    if ability.action and not use.free:
        state.actions -= 1
    if ability.once:
        player.this_turn += (ability.id(use.card.id),)
    use.took_effect = True


def refund(use: Use, captives: tuple[Captive, ...]) -> None:
    """Give back the price of an ability that came to nothing.

    `captives` are the captives that the player held before paying.
    """
    paid = {good: amount for good, amount in (use.paid or {}).items() if good != CAPTIVE}
    gain(use.state, use.player, f"{use.name} was not used", **paid)
    use.player.captives = captives


def react(state: State, player: Player, timing: Timing, at: object, prompt: str) -> Flow[None]:
    """Offer a player one card as a response, if rivals could think that they hold such a card."""
    seats = [player.seat] if could_surprise(state, player, timing, at) else []

    def respond(_seat: int, option: Option) -> Flow[Use]:
        seats.clear()
        return use_ability(state, player, option.value, at)

    yield from offer_responses(
        prompt,
        asked=seats.copy,
        options=lambda _: offered(state, player, timing, at),
        respond=respond,
        refuse=lambda _: refusals(state, player, timing, at),
    )
