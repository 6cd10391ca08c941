"""The action cards that work on turns, hands and other players."""

from collections.abc import Callable, Iterator, Sequence

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import HAND, OBJECTIVE
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.goals import Moment
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import decks, objectives, units
from civboard.clash.rules.abilities import announce_on, commit
from civboard.clash.rules.actions import ACTED
from civboard.clash.rules.ask import ask_about_hand
from civboard.clash.rules.treasury import gain_action
from civboard.clash.state.pieces import Unit
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell
from civboard.kit.piles import plus, without
from civboard.kit.wording import a, count, listing


def _play_on(use: Use, prompt: str, among: Sequence[Player]) -> Flow[Player | None]:
    """Ask for a target, and play the card on them. Returns None if the card is cancelled."""
    if target := (yield from announce_on(use, prompt, among)):
        yield from commit(use, f"on {target.name}")
    return target


@ability("leadership", played=True)
def leadership(use: Use) -> Flow[None]:
    yield from commit(use)
    gain_action(use.state, use.player, use.name)


def _unharmed(use: Use) -> list[Player]:
    return [rival for rival in use.state.rivals(use.player) if use.card.id not in rival.notes]


@ability(
    "assassination", played=True, aimed=True, needs={"everyone is under it already": _unharmed}
)
def assassination(use: Use) -> Flow[None]:
    if victim := (yield from _play_on(use, "Who loses an action?", _unharmed(use))):
        victim.lost_actions += 1
        victim.notes[use.card.id] = (use.player.seat,)


@triggers.TURN_BEGINS.on("assassination", always=True)
def assassination_is_felt(use: Use) -> None:
    if use.player.notes.pop(use.card.id, ()):
        text = f"{use.player.name} has one action fewer ({use.name})."
        tell(use.state, use.player, "loss", text, topic=use.card.id)


@ability(
    "negotiations",
    played=True,
    aimed=True,
    needs={"only at the start of your turn": lambda use: ACTED not in use.player.this_turn},
)
def negotiations(use: Use) -> Flow[None]:
    player, card, rivals = use.player, use.card.id, use.state.rivals(use.player)
    if partner := (yield from _play_on(use, "With whom do you agree a truce?", rivals)):
        for one, other in ((player, partner), (partner, player)):
            one.notes[card] = (*one.notes.get(card, ()), other.seat)


@stats.ATTACK_BARRED.on("negotiations", always=True)
def truce(use: Use, _group: Sequence[Unit], space: int) -> str:
    partners = use.player.notes.get(use.card.id, ())
    bound = partners and units.enemy_in(use.state, use.player.seat, space) in partners
    return f"{use.name} forbid it" if bound else ""


@triggers.TURN_ENDS.on("negotiations", always=True)
def truce_ends(use: Use) -> None:
    use.player.notes.pop(use.card.id, ())


def _choose_swap(
    use: Use, offer: Callable[[], dict[str, tuple[str, ...]]]
) -> Flow[tuple[str, str, str] | None]:
    """Ask which cards to swap. Returns the deck, the card given and the card taken, or None.

    Both are named in one answer, so that no secret waits outside the state between two questions.
    """
    catalog = use.state.catalog

    def options() -> Iterator[Option]:
        for deck, cards in offer().items():
            for taken in cards:
                for given in use.player.hand[deck]:
                    yield Option(
                        f"swap:{given}:{taken}",
                        f"Take {catalog.name(taken)}",
                        f"give {catalog.name(given)}",
                        topic=taken,
                        secret=True,
                        value=(deck, given, taken),
                    )

    prompt = f"{use.name}: swap a card?"
    return ask_about_hand(
        use.player, DecisionKind.CHOICE, prompt, options, use.card.id, decline="No swap"
    )


def _card_holders(use: Use) -> list[Player]:
    return [rival for rival in use.state.rivals(use.player) if rival.holds_cards]


@ability(
    "spies", played=True, aimed=True, action=True, needs={"nobody else holds a card": _card_holders}
)
def spies(use: Use) -> Flow[None]:
    state, spy, name = use.state, use.player, use.state.catalog.name
    victim = yield from _play_on(use, "Whose hand do you look at?", _card_holders(use))
    if victim is None:
        return
    text = f"{spy.name} looks at {victim.name}'s hand"
    seen = listing(name(card) for deck in HAND for card in victim.hand[deck])
    tell(state, spy, "look", f"{text}.", secret=f"{text}: {seen}.", barrier="a hand was seen")
    state.looking = spy.seat, victim.seat
    swap = yield from _choose_swap(use, lambda: {deck: victim.hand[deck] for deck in HAND})
    state.looking = None
    if swap is None:
        return
    deck, given, taken = swap
    for player, lost, gained in ((spy, given, taken), (victim, taken, given)):
        decks.release(player, deck, lost)
        decks.hold(player, deck, gained)
        if deck == OBJECTIVE:
            objectives.check(state, player, Moment.UNREST)
    text = f"{spy.name} swaps {a(deck)} card with {victim.name}."
    secret = f"{spy.name} takes {name(taken)} from {victim.name}, and leaves {name(given)}."
    tell(state, spy, "swap", text, secret=secret, also=victim, barrier="a card changed hands")


def look_at_objectives(use: Use, number: int) -> None:
    """Take the top objective cards into `Player.drawn`."""
    state, player = use.state, use.player
    cards = [decks.take_top(state, OBJECTIVE) for _ in range(number)]
    player.drawn = plus((), *filter(None, cards))
    text = f"{player.name} looks at {count(len(player.drawn), 'objective card')}"
    secret = f"{text}: {listing(map(state.catalog.name, player.drawn))}."
    tell(state, player, "look", f"{text}.", secret=secret, barrier="a card was drawn")


@ability(
    "new-goals",
    played=True,
    action=True,
    needs={
        "needs an objective card to swap": lambda use: use.player.hand[OBJECTIVE],
        "the objective deck is empty": lambda use: decks.can_draw(use.state, OBJECTIVE),
    },
)
def new_goals(use: Use) -> Flow[None]:
    state, player, name = use.state, use.player, use.state.catalog.name
    yield from commit(use)
    look_at_objectives(use, use["cards"])
    if swap := (yield from _choose_swap(use, lambda: {OBJECTIVE: player.drawn})):
        _, given, taken = swap
        decks.release(player, OBJECTIVE, given)
        decks.hold(player, OBJECTIVE, taken)
        player.drawn = plus(without(player.drawn, taken), given)
        text = f"{player.name} swaps an objective card."
        tell(
            state,
            player,
            "swap",
            text,
            secret=f"{player.name} swaps {name(given)} for {name(taken)}.",
        )
        objectives.check(state, player, Moment.UNREST)
    decks.shuffle_in(state, OBJECTIVE, *player.drawn)
    player.drawn = ()
