"""The base game's culture events that give, swap or cancel."""

from civboard.civilization.cards import common
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.powers import may
from civboard.civilization.hooks.registry import Needs, Timing, Use, played
from civboard.civilization.rules import abilities, decks, governments, techs, treasury
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_rival
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow
from civboard.kit.ask import confirm
from civboard.kit.log import tell

played(
    "we-love-the-despot-day",
    "we-love-the-queen-day",
    "we-love-the-president-day",
    at=Timing.CITY_MANAGEMENT,
    does="+{production} production in one city",
    needs=common.A_READY_CITY,
)(common.boost_a_city)


def _player_is_targetable(use: Use) -> bool:
    seat = use.declared.seat
    return seat is not None and common.targetable(use, use.state.players[seat])


_CANCELLABLE: Needs = {
    "it cannot be cancelled": abilities.cancellable,
    "its player is shielded from events": _player_is_targetable,
}
_AIMED_AT_YOU: Needs = {
    "it is not aimed at you": lambda use: use.player.seat in use.declared.targets
}

played(
    "bread-and-circuses",
    at=Timing.ON_EVENT,
    does="cancel it",
    needs={**_AIMED_AT_YOU, **_CANCELLABLE},
)(abilities.cancel)
played("jousting-tourney", at=Timing.ON_EVENT, does="cancel it", needs=_CANCELLABLE)(
    abilities.cancel
)
played(
    "primetime-tv",
    at=(Timing.ON_EVENT, Timing.ON_RESOURCE_ABILITY),
    does="cancel it",
    needs=_CANCELLABLE,
)(abilities.cancel)


@played("a-generous-gift", "a-princely-gift", at=Timing.PAYING, does="one resource", draws=True)
def gift(use: Use) -> Flow[None]:
    yield from commit(use, "as a resource")


def _willing(use: Use) -> list[Player]:
    """The rivals who have not refused this card this turn."""
    rivals = use.state.rivals(use.player)
    return [rival for rival in rivals if _refusal(use, rival) not in use.player.used]


def _refusal(use: Use, rival: Player) -> str:
    return f"{use.card.id}:refused-by:{rival.seat}"


def _consents(use: Use, rival: Player) -> Flow[bool]:
    """Whether the card may be played on a rival. A rival who is shielded from events is asked.

    If the rival refuses, the card goes back to its player's hand.
    """
    state, player = use.state, use.player
    if common.targetable(use, rival):
        return True
    text = f"{player.name} asks {rival.name} to allow {use.name}."
    tell(state, player, EventKind.OFFER, text, barrier="a card was revealed")
    if (yield from confirm(rival, f"{text} {use.card.text}", "Allow it", "Refuse", use.card.id)):
        return True
    player.used += (_refusal(use, rival),)
    decks.take_from_table(state, player, use.card.id)
    decks.hold(state, player, use.card.id)
    tell(state, rival, EventKind.NOTE, f"{rival.name} refuses, and {player.name} keeps the card.")
    if not _willing(use):
        player.used += (use.card.id,)
    return False


@played(
    "a-gift-from-afar", at=Timing.PAYING, does="one resource, and a coin for a rival", draws=True
)
def gift_with_strings(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    rival = yield from choose_rival(state, player, "Who gains a coin?", _willing(use), use.card.id)
    aim = f"as a resource, with a coin for {rival.name}"
    if (yield from _consents(use, rival)) and (yield from commit(use, aim, [rival])):
        treasury.gain_coin(state, rival, use.name)


def _swappable(use: Use, learner: Player, teacher: Player) -> list[str]:
    return techs.learnable(use.state, learner, teacher.techs, up_to=use["level"])


def _teachers(use: Use) -> list[Player]:
    return [rival for rival in _willing(use) if _swappable(use, use.player, rival)]


@played(
    "exchange-of-ideas",
    "knowledge-shared",
    "think-tank",
    at=Timing.START_OF_TURN,
    does="you and a rival each learn a tech from the other",
    brings=Change.TECH,
    needs={"no rival has a tech that you could learn with it": _teachers},
)
def swap_techs(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    rival = yield from choose_rival(
        state, player, "Swap techs with whom?", _teachers(use), use.card.id
    )
    if (yield from _consents(use, rival)) and (
        yield from commit(use, f"with {rival.name}", [rival])
    ):
        yield from techs.learn_one_of(state, player, _swappable(use, player, rival), use.name)
        yield from techs.learn_one_of(state, rival, _swappable(use, rival, player), use.name)


def _unruly(use: Use) -> list[Player]:
    return [rival for rival in common.victims(use) if not may(use.state, rival, Permit.NO_ANARCHY)]


@played(
    "the-citizens-are-revolting-1",
    "the-citizens-are-revolting-2",
    at=Timing.START_OF_TURN,
    does="a rival falls into Anarchy",
    needs={"no rival can be thrown into Anarchy": _unruly},
)
def revolt(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    rival = yield from choose_rival(
        state, player, "Whose citizens revolt?", _unruly(use), use.card.id
    )
    if (yield from commit(use, f"against {rival.name}", [rival], about="anarchy")):
        governments.force_anarchy(state, rival, use.name)
