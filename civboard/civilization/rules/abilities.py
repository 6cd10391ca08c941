"""Using a card: declare, pay, let the others respond, resolve."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.powers import may
from civboard.civilization.hooks.registry import Ability, Declared, Timing, Use
from civboard.civilization.rules import decks, offers, payment
from civboard.civilization.rules.ask import all_final
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Decision, Flow, Option, Refusal, Secrecy
from civboard.engine.responses import offer_responses
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.wording import listing

_MENUS: Final = {
    timing: kind for timing in Timing for kind in DecisionKind if kind.value == timing.value
}
_OCCASIONS: Final = {
    Timing.ON_PHASE: "phases beginning",
    Timing.ON_CITY_ACTION: "city actions",
    Timing.ON_EVENT: "culture events",
    Timing.ON_RESOURCE_ABILITY: "resource abilities",
    Timing.ON_ABILITY: "abilities",
    Timing.ON_MUSTER: "battles beginning",
    Timing.ON_BATTLE_START: "battles beginning",
    Timing.ON_BATTLE_END: "battles ending",
    Timing.ON_MOVEMENT_END: "the end of Movement",
    Timing.ON_RESEARCH_END: "the end of Research",
}
"""Names each occasion to respond, so that a player can ask not to be asked on it."""
_UNWISE: Final = attrgetter("unwise")
_SECRET: Final = attrgetter("secret")
_OPEN: Final = Secrecy.OPEN
_VEILED: Final = Secrecy.VEILED
GIVE_UP: Final = declining("Give up", "keep what has not been spent")


def menu(
    state: State,
    player: Player,
    timing: Timing,
    prompt: str,
    options: list[Option],
    last: Sequence[Option] = (),
    *,
    city: City | None = None,
    place: int | None = None,
    private: bool = False,
    veiled: bool = False,
    final: bool = False,
    refuse: Callable[[], Iterable[Refusal]] | None = None,
    preview: Callable[[Option], Iterable[str]] | None = None,
) -> Flow[Option | None]:
    """Offer a menu of the rules' options and of the player's abilities for this timing.

    If the player picks an ability, it is run and None is returned. Otherwise the chosen option is
    returned. `last` options come after the abilities. `final` marks the abilities as impossible to
    undo, for when a reveal follows them with no question between.
    """
    everything, abilities, secrecy = [*options, *last], [], _VEILED if veiled else _OPEN
    if offers.may_have(state, player, timing) and (
        private or len(everything) != 1 or offers.worth_a_stop(state, player, timing, city)
    ):
        if abilities := offers.offered(state, player, timing, city):
            abilities = all_final(abilities) if final else abilities
            everything = sorted([*options, *abilities, *last], key=_UNWISE)
        # A secret ability is one that rivals could have guessed, so it spares the longer test.
        if not (private or veiled) and (
            any(map(_SECRET, abilities)) or offers.could_surprise(state, player, timing, city)
        ):
            secrecy = _VEILED
    if private:
        secrecy = Secrecy.PRIVATE
    refusals = partial(_refusals, state, player, timing, city, refuse)
    rest = city is None
    option = yield Decision(
        player.seat, _MENUS[timing], prompt, everything, secrecy, "", place, refusals, preview, rest
    )
    if option not in abilities:
        return option
    yield from use_ability(state, player, option.value, city)
    return None


def _refusals(
    state: State,
    player: Player,
    timing: Timing,
    city: City | None,
    of_the_rules: Callable[[], Iterable[Refusal]] | None,
) -> Iterator[Refusal]:
    yield from of_the_rules() if of_the_rules else ()
    yield from offers.refusals(state, player, timing, city)


def use_ability(
    state: State, player: Player, chosen: tuple[str, Ability], at: offers.Occasion = None
) -> Flow[Use]:
    """Run a chosen ability. A facedown card lies on the table meanwhile, and is then discarded."""
    card_id, ability = chosen
    use = Use(state, player, state.catalog[card_id], ability, at)
    if ability.facedown:
        decks.put_on_table(state, player, card_id)
    flow = ability.run(use)
    yield from _aiming(use, flow) if ability.facedown or ability.draws else flow
    if ability.facedown and decks.take_from_table(state, player, card_id):
        decks.discard(state, card_id)
    return use


def _aiming(use: Use, flow: Flow[None]) -> Flow[None]:
    """Run an ability that cannot be undone, and mark the choice of its targets as final too."""
    try:
        decision = next(flow)
        while not use.announced and decision.secrecy is Secrecy.OPEN:
            offered = decision.options
            decision.options = tuple([option._replace(final=True) for option in offered])
            answer = yield decision
            decision = flow.send(offered[decision.options.index(answer)])
        while True:
            decision = flow.send((yield decision))
    except StopIteration:
        return


def commit(
    use: Use,
    aim: str = "",
    targets: Iterable[Player] = (),
    places: tuple[int, ...] = (),
    about: str = "",
    *,
    quiet: bool = False,
) -> Flow[bool]:
    """Pay for an ability and announce it. True if it may then take effect.

    A card calls this once its targets are chosen, and before it draws or changes anything.
    `quiet` logs it as bookkeeping, for an ability whose effect has a line that names the card.
    """
    state, player, card, ability = use.state, use.player, use.card, use.ability
    assert ability is not None
    cost, use.announced = ability.cost(card), True
    if cost:
        use.paid = yield from _pay(state, player, cost, card.name)
        if not use.paid:
            return False
    mark_used(use)
    verb = "plays" if ability.facedown else "uses"
    text = f"{player.name} {verb} {card.name}"
    text += f" {aim}" if aim else f" ({ability.gain(card)})"
    text += "" if text.endswith("!") else "."
    barrier = "a card was revealed" if ability.facedown else ""
    kind = EventKind.DETAIL if quiet else EventKind.ABILITY
    tell(state, player, kind, text, barrier=barrier, places=places, topic=card.id)
    is_event = card.kind == "event"
    timing = Timing.ON_RESOURCE_ABILITY if cost else Timing.ON_ABILITY
    use.took_effect = yield from declare(
        state,
        Declared(
            Timing.ON_EVENT if is_event else timing,
            player.seat,
            text,
            tuple(target.seat for target in targets),
            places,
            about,
            protected=is_event and may(state, player, Permit.SURE_EVENTS),
            final=ability.draws,
        ),
    )
    return use.took_effect


def mark_used(use: Use) -> None:
    """Note that an ability has been used, if it works only once a turn or once a battle."""
    ability = use.ability
    assert ability is not None
    if ability.once == "turn":
        use.player.used += (ability.id(use.card),)
    elif ability.once == "battle":
        use.side.used += (ability.id(use.card),)


def triggered_this_turn(use: Use) -> bool:
    return f"{use.card.id}:trigger" in use.player.used


def first_this_turn(use: Use) -> bool:
    """For a trigger that works once a turn: true the first time that it is asked."""
    if triggered_this_turn(use):
        return False
    use.player.used += (f"{use.card.id}:trigger",)
    return True


def declare(state: State, declared: Declared, among: Sequence[Player] = ()) -> Flow[bool]:
    """Let players respond to something, and return whether it then goes ahead.

    Those `among` (by default the declaring player's rivals) are asked if the cards that they
    show, or the backs of those that they hide, could allow a response.
    """
    timing, actor = declared.timing, None if among else declared.seat
    if not offers.is_used(state.catalog, timing):
        return True
    among = among or state.in_turn_order()
    asked = partial(_worth_asking, state, declared, among, actor)
    if not (seats := asked()):
        return True
    return (yield from _ask_for_responses(state, declared, seats, asked))


def _worth_asking(
    state: State, declared: Declared, among: Sequence[Player], actor: int | None
) -> list[int]:
    return [
        player.seat
        for player in among
        if player.seat != actor and offers.worth_a_stop(state, player, declared.timing, declared)
    ]


def _ask_for_responses(
    state: State, declared: Declared, seats: list[int], asked: Callable[[], list[int]]
) -> Flow[bool]:
    timing, players = declared.timing, state.players
    return offer_responses(
        declared.text,
        asked=asked,
        first_asked=seats,
        options=lambda seat: offers.offered(state, players[seat], timing, declared),
        respond=lambda seat, option: use_ability(state, players[seat], option.value, declared),
        cancelled=lambda: declared.cancelled,
        refuse=lambda seat: offers.refusals(state, players[seat], timing, declared),
        place=declared.places[-1] if declared.places else None,
        occasion=_occasion(state, declared),
        final=declared.final,
    )


def _occasion(state: State, declared: Declared) -> str:
    if declared.timing is Timing.ON_MOVE and state.move:
        return "armies moving" if state.move.armies else "scouts moving"
    return _OCCASIONS.get(declared.timing, "")


def cancellable(use: Use) -> bool:
    """Whether the declared action that this card responds to can be cancelled."""
    declared = use.declared
    if declared.timing is Timing.ON_CITY_ACTION and declared.seat is not None:
        actor = use.state.players[declared.seat]
        return not declared.protected and not may(use.state, actor, Permit.SURE_ACTIONS)
    return not declared.protected


def cancel(use: Use) -> Flow[None]:
    """The whole effect of a card that cancels what it responds to."""
    declared = use.declared
    assert declared.seat is not None
    actor = use.state.players[declared.seat]
    about = "city-action" if declared.timing is Timing.ON_CITY_ACTION else ""
    aim = f"against {actor.name}"
    if (yield from commit(use, aim, [actor], about=about)) and cancellable(use):
        declared.cancelled = True
        tell(use.state, use.player, EventKind.CANCELLED, f"Cancelled: {declared.text}")


def _pay(state: State, player: Player, cost: payment.Cost, what: str) -> Flow[tuple[str, ...]]:
    """Have the player pay resources, and return what was spent.

    Returns () if a rival cancelled a card used as payment, and the player then gave up.
    """
    spent: list[str] = []
    exchanged: list[str] = []
    thwarted = False
    while cost:
        veiled = thwarted or payment.could_pay_facedown(state, player, cost)
        option = yield Decision(
            player.seat,
            DecisionKind.PAY,
            f"{what} needs {payment.cost_text(cost)}. Pay with what?",
            partial(_payments, state, player, cost, thwarted),
            secrecy=Secrecy.VEILED if veiled or len(cost) > len(player.resources) else Secrecy.OPEN,
        )
        if option.passes:
            for item in (*spent, *exchanged):
                if decks.take_from_table(state, player, item):
                    decks.hold(state, player, item)
            return ()
        item = option.value
        card = state.catalog.cards.get(item)
        if card and card.exchange:
            cost = ("any",) * card.exchange.takes
            exchanged.append(item)
            if item in player.hand:
                decks.put_on_table(state, player, item)
            continue
        if plays := offers.facedown_abilities(state.catalog, item, Timing.PAYING):
            if not (yield from use_ability(state, player, (item, plays[0][1]))).took_effect:
                thwarted = True
                continue
        else:
            decks.put_on_table(state, player, item)
        spent.append(item)
        cost = cost[1:]
    _spend(state, player, spent, exchanged, what)
    yield from triggers.RESOURCES_SPENT.fire(state, player, len(spent))
    return tuple(spent)


def _payments(state: State, player: Player, cost: payment.Cost, thwarted: bool) -> list[Option]:
    # Unless a payment was cancelled, there is no way to pay only in a game that was redealt.
    options = payment.ways_to_pay(state, player, cost)
    return [*options, GIVE_UP] if thwarted or not options else options


def _spend(state: State, player: Player, spent: list[str], exchanged: list[str], what: str) -> None:
    for card in exchanged:
        tell(
            state,
            player,
            EventKind.ABILITY,
            f"{player.name} uses {state.catalog.name(card)}.",
            topic=card,
        )
        if decks.take_from_table(state, player, card):
            decks.discard_openly(state, player, card)
        else:
            player.used += (card,)
    for item in spent:
        if decks.take_from_table(state, player, item):
            decks.discard(state, item)
    facedown = any(item in state.catalog.cards for item in spent)
    text = f"{player.name} spends {listing(map(state.catalog.name, spent))} ({what})."
    tell(state, player, EventKind.PAID, text, barrier="a token was revealed" if facedown else "")
