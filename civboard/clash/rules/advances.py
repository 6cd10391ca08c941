"""Gaining advances, and changing government."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import Final

from civboard.clash.content.cards import Advance
from civboard.clash.content.catalog import ANY_GOVERNMENT, Catalog
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Gain
from civboard.clash.hooks.powers import powers
from civboard.clash.hooks.prices import Bill, Price, WayToPay, either
from civboard.clash.hooks.registry import REGISTRY
from civboard.clash.rules import events, payment
from civboard.clash.rules.ask import card_option
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.treasury import apply_caps, gain
from civboard.clash.rules.words import price_parts, price_text
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Flow, Option, Refusal
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.piles import plus
from civboard.kit.wording import because

PRICE: Final = either(2, "food", "ideas", "gold")
_USUAL: Final = WayToPay(PRICE)
_MEDDLING: Final = frozenset(
    hook.name
    for hook in (
        stats.ADVANCE_PRICE,
        stats.ANY_PRICE,
        triggers.TAKING_CUBE,
        triggers.ADVANCE_GAINED,
        triggers.ADVANCE_SETTLED,
    )
)
"""The hooks through which cards take part in the purchase of an advance."""


@cache
def _governments(catalog: Catalog) -> dict[str, str]:
    """The category of each government advance."""
    advances = catalog.advances.values()
    return {a.id: a.category for a in advances if catalog.categories[a.category].government}


def is_government(catalog: Catalog, advance: str) -> bool:
    return advance in _governments(catalog)


def government_advances(catalog: Catalog, owned: Iterable[str]) -> list[str]:
    return [advance for advance in owned if is_government(catalog, advance)]


def government(catalog: Catalog, owned: Iterable[str]) -> str:
    """The id of the government category among these advances, or "" if there is none."""
    return next(filter(None, map(_governments(catalog).get, owned)), "")


@cache
def _prerequisites(catalog: Catalog) -> dict[str, str]:
    """For each advance, the one that must be owned first, or ""."""
    tops = {category: cards[0] for category, cards in catalog.in_category.items()}
    return {
        key: advance.needs if advance is tops[advance.category] else tops[advance.category].id
        for key, advance in catalog.advances.items()
    }


def obstacle(catalog: Catalog, owned: tuple[str, ...], advance: Advance) -> str:
    """Why the prerequisites rule out an advance, whatever its price."""
    if advance.id in owned:
        return "you have it"
    if is_government(catalog, advance.id):
        current = government(catalog, owned)
        if current not in ("", advance.category):
            return f"your government is {catalog.name(current)}"
    needs = _prerequisites(catalog)[advance.id]
    return f"needs {catalog.name(needs)}" if needs and needs not in owned else ""


@lru_cache(maxsize=512)
def _open(catalog: Catalog, owned: tuple[str, ...]) -> tuple[Advance, ...]:
    have, cards, governments = {"", *owned}, catalog.advances, _governments(catalog)
    # Only a government can have an obstacle besides its prerequisite.
    return tuple(
        [
            cards[key]
            for key, needs in _prerequisites(catalog).items()
            if needs in have and key not in have
            if key not in governments or not obstacle(catalog, owned, cards[key])
        ]
    )


def available(state: State, player: Player) -> tuple[Advance, ...]:
    """The advances whose prerequisites the player meets, whatever their price."""
    return _open(state.catalog, player.advances)


def bill(state: State, player: Player, advance: Advance, source: str = "") -> Bill:
    made = Bill([_USUAL], advance.id, None, source)
    stats.ADVANCE_PRICE.edit(state, player, made)
    return made


def affordable(state: State, player: Player, source: str = "") -> Iterator[Advance]:
    """The advances that the player could buy now."""
    if payment.can_pay(state, player, PRICE):
        return iter(available(state, player))
    if stats.ADVANCE_PRICE.name in powers(state, player).hooks:
        return _discounted(state, player, source)
    return iter(())


def _discounted(state: State, player: Player, source: str) -> Iterator[Advance]:
    for advance in available(state, player):
        made = bill(state, player, advance, source)
        if made.terms != [_USUAL] and payment.can_pay(state, player, made):
            yield advance


def is_plain_purchase(state: State, player: Player, advance: Advance) -> bool:
    """Whether an advance surely costs `PRICE`, and brings nothing that helps to buy another."""
    if player.civilization or not _MEDDLING.isdisjoint(powers(state, player).hooks):
        return False
    return _is_plain(advance)


@REGISTRY.derived
@cache
def _is_plain(advance: Advance) -> bool:
    hooks = {hooked.hook for hooked in REGISTRY.hooks_of(advance)}
    return triggers.GAINED.name not in hooks and _MEDDLING.isdisjoint(hooks)


@lru_cache(maxsize=512)
def _option(catalog: Catalog, advance: str, price: Price) -> Option:
    card = catalog.advances[advance]
    return Option(
        f"advance:{advance}",
        card.name,
        card.text,
        price_text(price),
        catalog.name(card.category),
        topic=advance,
        value=advance,
        price=price_parts(price),
    )


def choose(
    state: State,
    player: Player,
    prompt: str,
    among: Iterable[Advance],
    topic: str = "",
    *,
    price: Callable[[Advance], Price] | None = None,
    decline: str = "",
    rest: bool = False,
) -> Flow[Advance | None]:
    """Ask the player to pick an advance. Returns None if there is none, or they decline."""
    catalog, among = state.catalog, list(among)
    if not among:
        return None
    options = [_option(catalog, advance.id, price(advance) if price else ()) for advance in among]

    def refusals() -> Iterator[Refusal]:
        for advance in catalog.advances.values():
            if advance not in among and not player.owns(advance.id):
                why = obstacle(catalog, player.advances, advance)
                if price and not why:
                    why = payment.lacking(state, player, bill(state, player, advance, topic))
                section = catalog.name(advance.category)
                yield Refusal(advance.name, why or "not on offer here", "", section, advance.id)

    options += [declining(decline)] if decline else []
    option = yield Decision(
        player.seat, DecisionKind.ADVANCE, prompt, options, topic=topic, rest=rest, refuse=refusals
    )
    return None if option.passes else catalog.advances[option.value]


def choose_to_buy(
    state: State, player: Player, among: Iterable[Advance], source: str = "", *, decline: str = ""
) -> Flow[Advance | None]:
    varies = stats.ADVANCE_PRICE.name in powers(state, player).hooks

    def price(advance: Advance) -> Price:
        return bill(state, player, advance, source).terms[0].price if varies else PRICE

    prompt = "Which advance do you buy?"
    return choose(state, player, prompt, among, source, price=price, decline=decline)


def buy(
    state: State, player: Player, advance: Advance, source: str = "", *, from_tracker: bool = True
) -> Flow[None]:
    paid = yield from payment.pay(state, player, bill(state, player, advance, source), advance.name)
    yield from take(state, player, advance, source, from_tracker=from_tracker, paid=paid)


def advance_action(state: State, player: Player) -> Flow[None]:
    advance = yield from choose_to_buy(state, player, affordable(state, player))
    assert advance is not None
    yield from buy(state, player, advance)


def take(
    state: State,
    player: Player,
    advance: Advance,
    source: str = "",
    *,
    from_tracker: bool,
    paid: dict[str, int] | None = None,
) -> Flow[None]:
    """Gain an advance. If that empties the event tracker, queue an event."""
    gained = Gain(advance, from_tracker, paid)
    yield from triggers.TAKING_CUBE.fire(state, player, gained)
    player.advances = plus(player.advances, advance.id)
    player.tracker -= gained.from_tracker
    text = f"{player.name} gains {advance.name}{because(state.catalog.name(source))}."
    tell(state, player, "advance", text, topic=advance.id)
    if advance.bonus:
        gain(state, player, advance.name, **{advance.bonus: 1})
    yield from triggers.GAINED.fire_for(state, player, advance)
    yield from triggers.ADVANCE_GAINED.fire(state, player, gained)
    follow_links(state, player)
    yield from triggers.ADVANCE_SETTLED.fire(state, player, gained)
    if gained.from_tracker and not player.tracker:
        events.draw.later(state, player)


def follow_links(state: State, player: Player) -> None:
    """Give the player the civilization advances that their advances unlock, then apply new caps."""
    catalog = state.catalog
    for card in catalog.civilization_advances.values():
        if card.civilization != player.civilization or player.owns(card.id):
            continue
        governed = card.linked == ANY_GOVERNMENT and government(catalog, player.advances)
        if governed or player.owns(card.linked):
            player.advances = plus(player.advances, card.id)
            tell(state, player, "advance", f"{player.name} also gains {card.name}.", topic=card.id)
    apply_caps(state, player)


def other_governments(state: State, player: Player) -> list[str]:
    """The government categories that the player could change to."""
    catalog = state.catalog
    current = government(catalog, player.advances)
    return [
        category.id
        for category in catalog.categories.values()
        if current and category.government and category.id != current
        if player.owns(catalog.in_category[category.id][0].needs)
    ]


def change_government(state: State, player: Player, category: str) -> Flow[None]:
    """Move all of the player's government cubes to a category. That gives no token and no event."""
    catalog = state.catalog
    old = government_advances(catalog, player.advances)
    top, *others = catalog.in_category[category]
    items, more = [card_option(state, "advance", card.id) for card in others], len(old) - 1
    prompt = f"You get {top.name}. Pick {more} more."
    picking = bounded(DecisionKind.CHOICE, prompt, items, [1] * len(items), more, more, category)
    new = yield from pick(player, picking)
    player.advances = plus(tuple(a for a in player.advances if a not in old), top.id, *new)
    text = f"{player.name} changes government to {catalog.name(category)}."
    tell(state, player, "government", text, topic=category)
    follow_links(state, player)
