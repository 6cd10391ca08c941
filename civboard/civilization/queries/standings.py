"""How close each player is to each kind of victory."""

from typing import Final, NamedTuple

from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.powers import powers
from civboard.civilization.queries.reach import army_reach
from civboard.civilization.queries.sheets import unit_count
from civboard.civilization.rules import victory, yields
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.view import View
from civboard.kit.wording import count

# So many steps, techs or coins short of a victory count as close.
NEAR_STEPS: Final = 3
NEAR_TECHS: Final = 2
NEAR_COINS: Final = 3
_BINDING: Final = frozenset(
    {Permit.IDLE_CAPITAL, Permit.NO_CITY_ATTACKS, Permit.CLOSED_OUTSKIRTS, Permit.SHIELDED}
)


class VictoryProgress(NamedTuple):
    value: int
    goal: int
    close: bool


class Standing(NamedTuple):
    seat: int
    culture: VictoryProgress
    techs: VictoryProgress
    """The techs that count towards the technology victory. Extra ones in a row do not."""
    coins: VictoryProgress
    units: int
    besieges: tuple[int, ...]
    """The seats whose capital this player's armies could attack with one move."""
    warnings: tuple[str, ...]
    lacks: tuple[str, ...]
    """What is missing for each victory that is close, such as "2 techs"."""
    bound_by: tuple[str, ...]
    """The names of the player's faceup cards that forbid something, or last only this turn."""


def standings(view: View) -> list[Standing]:
    return [_standing(view.state, player) for player in view.state.players]


def _standing(state: State, player: Player) -> Standing:
    def progress(value: int, goal: int, near: int) -> VictoryProgress:
        return VictoryProgress(
            value, goal, goal - value <= near and not triggers.NO_WINNER.first(state, player)
        )

    culture = progress(player.track, len(state.catalog.track), NEAR_STEPS)
    # Each row of the pyramid needs one tech more than the row above it.
    useful = sum(min(player.rows.count(row), 6 - row) for row in range(1, 6))
    techs = progress(useful, victory.TECHS_TO_WIN, NEAR_TECHS)
    coins = progress(yields.coins(state, player), victory.COINS_TO_WIN, NEAR_COINS)
    lacks = {
        name: count(road.goal - road.value, noun)
        for road, noun, name in (
            (culture, "step", "a culture"),
            (techs, "tech", "a technology"),
            (coins, "coin", "an economic"),
        )
        if road.close and road.value < road.goal
    }
    warnings = [f"{player.name} is {short} from {name} victory." for name, short in lacks.items()]
    settled = [rival for rival in state.rivals(player) if rival.cities]
    reach = army_reach(state, player, [s for rival in settled for s in rival.capital.centres])
    besieged = [rival for rival in settled if not reach.isdisjoint(rival.capital.centres)]
    warnings += [f"{player.name}'s armies can reach {rival.name}'s capital." for rival in besieged]
    return Standing(
        player.seat,
        culture,
        techs,
        coins,
        unit_count(state, player),
        tuple(rival.seat for rival in besieged),
        tuple(warnings),
        tuple(lacks.values()),
        tuple(
            card.name
            for card in powers(state, player).cards
            if card.id in player.lasting or not _BINDING.isdisjoint(card.permits)
        ),
    )
