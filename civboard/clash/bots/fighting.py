"""A computer's choices in a battle, with barbarians, and in an influence attempt."""

from typing import Final

from civboard.clash.bots import warfare
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.settling import walks
from civboard.clash.hooks.occasions import Fight
from civboard.clash.rules import tactics
from civboard.clash.rules.influence import Aim
from civboard.clash.rules.odds import battle_odds, influence_odds
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Option

_TACTICS: Final = {"martyr": 0.0, "tactical-retreat": 0.0, "scouts": 0.5, "tactical-surprise": 0.8}
"""The worth of the weaker combat cards, where any other is worth 1."""
_WON_BACK: Final = 0.35
"""The share of an influenced building's worth that is written off, as it may be won back."""


def tactic(state: State, player: Player, decision: Decision, _level: Level) -> Option:
    """The combat card to play, or none. Cards are saved for battles that could go either way."""
    battle, odds = state.battle, battle_odds(state)
    side = battle.side_of(player.seat) if battle else None
    if battle is None or side is None or odds is None:
        return decision.options[0]
    return tactic_at(
        state, decision, odds.win if Fight(state, battle, side).attacking else odds.lose
    )


def tactic_at(state: State, decision: Decision, wins: float) -> Option:
    """The card to lay, or none, for a side with this chance of winning."""

    def rating(option: Option) -> float:
        if option.passes:
            return 0.1
        card = tactics.tactic_of(state, option.value).id
        if card == "tactical-retreat" and wins < 0.2:
            return 0.5
        return _TACTICS.get(card, 1.0) if 0.03 < wins < 0.92 else 0.0

    return max(decision.options, key=rating)


def retreat(state: State, _player: Player, decision: Decision, _level: Level) -> Option:
    odds = battle_odds(state)
    gives_up = odds is not None and odds.win < 0.4
    return next(option for option in decision.options if option.value is gives_up)


def far_from_home(state: State, player: Player, decision: Decision, _level: Level) -> Option:
    """Where to put something harmful, such as barbarians: far from own cities, near rivals'."""

    def distance(space: int, own: bool) -> int:
        steps = walks(state.geography, space)
        cities = [
            c for c in state.cities if state.player(c.owner) and (c.owner == player.seat) == own
        ]
        return min([steps.get(city.space, 6) for city in cities], default=6)

    def rating(option: Option) -> float:
        if option.place is None:
            return 0.0
        near = sum(
            state.geography.within(2, option.place, c.space) for c in state.cities_of(player.seat)
        )
        return 2 * distance(option.place, True) - distance(option.place, False) - near

    return max(decision.options, key=rating)


def attempt_worth(state: State, player: Player, option: Option) -> float:
    """The points that an influence attempt can be expected to gain, less its culture."""
    aim, ahead = option.value, horizon(state)
    if not isinstance(aim, Aim):
        return -1.0 if option.passes else 0.3
    extra = sum(amount for amount, _ in option.price)
    unaided, boosted, boosts = influence_odds(state, player.seat, aim, extra)
    culture = extra + (boosted - unaided) * (boosts + 1) / 2
    swing = (1 + warfare.spite(state)) * (1 - _WON_BACK * ahead.soon)
    return boosted * swing - culture * ahead.resource * ahead.soon * ahead.weights["culture-more"]


def influence(state: State, player: Player, decision: Decision, _level: Level) -> Option:
    return max(decision.options, key=lambda option: attempt_worth(state, player, option))
