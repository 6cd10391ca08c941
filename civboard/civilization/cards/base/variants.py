"""The base game's variants that change how it is played: its end, and its loot."""

from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Use
from civboard.civilization.rules import loot, victory
from civboard.civilization.rules.yields import coins
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision, Flow
from civboard.kit.ask import choose
from civboard.kit.log import tell

_LEARNING_IS_OVER: Final = "The learning game is over. It has no winner."


@triggers.NO_WINNER.on("learning")
def nobody_wins(_use: Use) -> str:
    return _LEARNING_IS_OVER


@triggers.CITY_PLACED.on("learning")
def end_at_the_last_city(use: Use) -> None:
    if len(use.player.cities) == use["cities"]:
        victory.end_without_a_winner(use.state, _LEARNING_IS_OVER)


@triggers.POSTPONES_VICTORY.on("tie-breaker")
def play_out_the_turn(use: Use, kind: str) -> bool:
    if kind == "military":
        return False
    if not use.player.won:
        use.player.won = kind
        text = f"{use.player.name} reaches the {kind} victory. The turn is played out."
        tell(use.state, use.player, EventKind.VICTORY_REACHED, text)
    return True


@triggers.TURN_ENDS.on("tie-breaker")
def break_ties(use: Use) -> None:
    """End the game if anybody won during the turn."""
    state = use.state
    contenders = [player for player in state.in_turn_order() if player.won]
    if not contenders:
        return
    scores = [len(player.techs) + player.track + coins(state, player) for player in contenders]
    for player, score in zip(contenders, scores, strict=True):
        tell(state, player, EventKind.SCORE, f"{player.name} scores {score} in the tie-breaker.")
    winners = [p for p, score in zip(contenders, scores, strict=True) if score == max(scores)]
    victory.end_game(state, winners, winners[0].won)


@triggers.SPEND_LOOT.on("original-loot")
def original_loot(use: Use, loser: Player, amount: int, city: bool) -> Flow[None]:
    """A city's reward counts as two loot, and the reward for figures as one."""
    if city and amount >= 2:
        amount -= 2
        yield from _take_a_reward(use, loser, city=True)
    for _ in range(amount):
        yield from _take_a_reward(use, loser, city=False)


def _take_a_reward(use: Use, loser: Player, *, city: bool) -> Flow[None]:
    state, winner = use.state, use.player
    tokens = [*loot.token_options(state, loser)]
    others = loot.knowledge_options(state, winner, loser) if city else loot.point_options(loser)
    prompt = f"What do you take from {loser.name}?" + (" A token may be two." if city else "")
    option = yield Decision(winner.seat, DecisionKind.LOOT, prompt, [*others, *tokens, loot.ENOUGH])
    if option.passes:
        return
    yield from loot.seize(state, winner, loser, option)
    if city and option in tokens:
        options = [*loot.token_options(state, loser), loot.ENOUGH]
        second = yield from choose(winner, DecisionKind.LOOT, "Take a second token?", options)
        if second:
            loot.steal(state, winner, loser, second)
