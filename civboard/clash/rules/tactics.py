"""Laying action cards facedown in a battle, revealing them, and discarding them."""

from collections.abc import Iterator
from functools import partial
from typing import Final

from civboard.clash.content.cards import Tactic
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ACTION, Permit
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.powers import may
from civboard.clash.rules import combat, decks
from civboard.clash.rules.tasks import task
from civboard.clash.state.battle import Battle
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Flow, Option, Refusal, Secrecy
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.wording import a, listing

PLAYED: Final = "played"
"""The key in `Side.this_round` once the side has played a card, even if it is cancelled."""
LAY: Final = "tactic:"
"""The prefix of the id of an option that lays a card."""
_NO_CARD: Final = declining("Play no card")
_REVEALS: Final = ("first", "early", "usual", "last")


def tactic_of(state: State, card: str) -> Tactic:
    return state.catalog.tactics[state.catalog.actions[card].tactic]


def obstacle(fight: Fight, tactic: Tactic) -> str:
    """Why a tactic does not suit this side of this battle."""
    in_city = fight.battle.city is not None
    forces = {"army" if fight.on_land else "ship"} if fight.fighters else set()
    forces |= {"fortress"} if combat.fortress(fight) else set()
    if forces.isdisjoint(tactic.forces):
        return f"needs {listing(map(a, tactic.forces), 'or')} in the battle"
    suits = {
        "any": True,
        "attacker": fight.attacking,
        "defender": not fight.attacking,
        "attacking-city": fight.attacking and in_city,
        "defending-city": not fight.attacking and in_city,
        "not-attacking-city": not (fight.attacking and in_city),
    }
    if not suits[tactic.role]:
        role = tactic.role.replace("-city", " a city").replace("-", " ")
        return f"only {'when' if tactic.role.endswith('city') else 'for the'} {role}"
    return hooks.TACTIC_BARRED.ask_card(fight, tactic) or ""


def _layer(fight: Fight) -> Player | None:
    """The player who could lay a card for this side, for all that the table knows."""
    state, player = fight.state, fight.player
    if player is None:
        others = state.rivals(state.players[fight.foe.seat])
        helpers = (
            one for one in others if hooks.LAYS_FOR_BARBARIANS.first(state, one, fight.battle)
        )
        player = next(helpers, None)
    if not player or not player.hand[ACTION] or not may(state, player, Permit.COMBAT_CARDS):
        return None
    if hooks.NO_CARD.said(fight) or hooks.ENEMY_NO_CARD.said(fight.reversed):
        return None
    possible = sorted(decks.unseen(state, ACTION))
    return player if any(not obstacle(fight, tactic_of(state, c)) for c in possible) else None


def _held(fight: Fight, player: Player) -> Iterator[tuple[str, Tactic, str]]:
    for card in player.hand[ACTION]:
        if card in fight.state.catalog.actions:
            tactic = tactic_of(fight.state, card)
            yield card, tactic, obstacle(fight, tactic)


def _options(fight: Fight, player: Player) -> Iterator[Option]:
    yield _NO_CARD
    for card, tactic, why_not in _held(fight, player):
        if not why_not:
            yield Option(
                f"{LAY}{card}", tactic.name, tactic.text, topic=card, secret=True, value=card
            )


@task("lay-card")
def lay(state: State, _active: Player, defending: int) -> Flow[None]:
    """Offer one side the chance to lay an action card facedown for this round."""
    assert state.battle is not None
    fight = combat.fights(state, state.battle)[defending]
    player = _layer(fight)
    if player is None:
        return
    for_whom = "" if fight.player else " for the barbarians"
    option = yield Decision(
        player.seat,
        DecisionKind.TACTIC,
        f"Round {fight.battle.round}: lay a card facedown{for_whom}?",
        partial(_options, fight, player),
        secrecy=Secrecy.VEILED,
        rest=True,
        place=fight.battle.space,
        refuse=lambda: [
            Refusal(tactic.name, why_not, topic=card, secret=True)
            for card, tactic, why_not in _held(fight, player)
            if why_not
        ],
    )
    if not option.passes:
        decks.release(player, ACTION, option.value)
        fight.side.card, fight.side.card_seat = option.value, player.seat
        text = f"{player.name} lays a card facedown{for_whom}."
        tell(
            state,
            player,
            "tactic-laid",
            text,
            secret=f"{player.name} lays {option.label}{for_whom}.",
        )


def reveal(state: State, battle: Battle) -> Flow[None]:
    battle.revealed = True
    laid = [fight for fight in combat.fights(state, battle) if fight.side.card]
    for fight in laid:
        side = fight.side
        assert side.card_seat is not None
        side.played += (side.card,)
        side.this_round += (PLAYED,)
        player = state.players[side.card_seat]
        text = f"{player.name} reveals {tactic_of(state, side.card).name}."
        tell(state, player, "tactic", text, barrier="a card was revealed", topic=side.card)
    laid.sort(key=lambda fight: _REVEALS.index(tactic_of(state, fight.side.card).reveal))
    for trigger in (hooks.CARDS_REVEALED, hooks.ON_REVEAL):
        for fight in laid:
            yield from trigger.fire(fight)


def discard(state: State, battle: Battle) -> None:
    for side in battle.sides:
        if side.card and side.card_seat is not None:
            decks.discard(state, ACTION, side.card, state.players[side.card_seat])
        side.card, side.card_seat, side.cancelled = "", None, False
    battle.revealed = False
