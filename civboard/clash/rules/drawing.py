"""Drawing cards, and the ways in which a draw is redirected."""

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ACTION, EVENT, OBJECTIVE, WONDER, Permit
from civboard.clash.hooks import triggers
from civboard.clash.hooks.goals import Moment
from civboard.clash.hooks.powers import may
from civboard.clash.rules import decks, objectives
from civboard.clash.rules.ask import ask, card_option
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell
from civboard.kit.piles import without
from civboard.kit.wording import a, because

_BLIND = Option("draw", "Draw from the deck", final=True)


def take_faceup(state: State, player: Player, name: str) -> Flow[str | None]:
    """Offer the faceup cards that the player may take in place of a draw."""
    deck = state.decks[name]
    shared = name == WONDER and may(state, player, Permit.OPEN_WONDERS)
    faceup = () if shared else deck.faceup
    if name in (ACTION, EVENT) and may(state, player, Permit.DRAWS_DISCARDS):
        faceup = deck.discards[-1:]
    if not faceup:
        return None
    options = [_BLIND] if decks.can_draw(state, name) else []
    options += [card_option(state, "take", card) for card in faceup]
    card: str | None = yield from ask(
        player, DecisionKind.DRAW, f"Take which {name} card?", options
    )
    if card and name == WONDER:
        state.decks[name] = deck._replace(faceup=without(deck.faceup, card))
    elif card:
        state.decks[name] = deck._replace(discards=deck.discards[:-1])
    return card


def draw(state: State, player: Player, deck: str, cause: str = "") -> Flow[None]:
    """Draw one action, objective or wonder card into the player's hand."""
    if deck == WONDER and (wanted := triggers.DRAWS_WONDER.first(state, player)):
        yield from _seize_wonder(state, player, wanted, cause)
        return
    if card := (yield from take_faceup(state, player, deck)):
        _take_openly(state, player, deck, card, cause)
        return
    promise = next((p for p in state.promised if deck == OBJECTIVE and p.seat == player.seat), None)
    if promise:
        state.promised = without(state.promised, promise)
    card = promise.card if promise else decks.take_top(state, deck)
    if card is None:
        return
    if deck == WONDER and may(state, player, Permit.OPEN_WONDERS):
        _take_openly(state, player, deck, card, cause)
        return
    decks.hold(player, deck, card)
    tell(
        state,
        player,
        "draw",
        f"{player.name} draws {a(deck)} card{because(cause)}.",
        secret=f"{player.name} draws {state.catalog.name(card)}{because(cause)}.",
        barrier="a card was drawn",
    )
    if deck == OBJECTIVE:
        objectives.check(state, player, Moment.UNREST)


def turn_up_wonder(state: State) -> None:
    if card := decks.take_top(state, WONDER):
        _lay_faceup(state, card)
        tell(state, None, "card", f"{state.catalog.name(card)} is turned faceup.", topic=card)


def _lay_faceup(state: State, card: str) -> None:
    state.decks[WONDER] = state.decks[WONDER]._replace(faceup=(*state.decks[WONDER].faceup, card))


def _take_openly(state: State, player: Player, deck: str, card: str, cause: str) -> None:
    shared = deck == WONDER and may(state, player, Permit.OPEN_WONDERS)
    if shared:
        _lay_faceup(state, card)
    else:
        decks.hold(player, deck, card)
    verb = "turns up" if shared else "takes"
    text = f"{player.name} {verb} {state.catalog.name(card)}{because(cause)}."
    tell(state, player, "card", text, barrier="a card was drawn", topic=card)


def _seize_wonder(state: State, player: Player, card: str, cause: str) -> Flow[None]:
    """Take a named wonder card from wherever it is. A hand or table that loses it gets another."""
    deck = state.decks[WONDER]
    holder = next((one for one in state.players if card in one.hand[WONDER]), None)
    if holder:
        decks.release(holder, WONDER, card)
    state.decks[WONDER] = deck._replace(
        cards=tuple(other for other in deck.cards if other != card),
        discards=tuple(other for other in deck.discards if other != card),
        faceup=tuple(other for other in deck.faceup if other != card),
    )
    if card in deck.faceup:
        turn_up_wonder(state)
    if holder is player and (other := decks.take_top(state, WONDER)):
        decks.hold(player, WONDER, other)
        secret = f"{player.name} held it already, and draws {state.catalog.name(other)}."
        tell(state, player, "draw", "", secret=secret)
    _take_openly(state, player, WONDER, card, cause)
    if holder and holder is not player:
        yield from draw(state, holder, WONDER, f"in place of {state.catalog.name(card)}")
