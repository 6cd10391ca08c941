"""A battle in progress. Its units stand on the map, in the battle's space."""

from copy import copy
from dataclasses import dataclass
from typing import NamedTuple

from civboard.clash.content.terms import SETTLER, SHIP
from civboard.clash.state.pieces import City, Unit


class Part(NamedTuple):
    """One term of a derived number, such as a bonus to a combat roll."""

    source: str
    """The id of the component that gives the amount."""
    amount: int


class Die(NamedTuple):
    pips: int
    icon: str
    triggered: bool = False
    """Whether the die's icon set off a unit's clash ability."""


class Roll(NamedTuple):
    """One side's combat roll. `rules/dice.py` works out its value."""

    dice: tuple[Die, ...] = ()
    bonuses: tuple[Part, ...] = ()
    """Changes to the combat value other than clash abilities. A penalty is negative."""
    cancels: tuple[Part, ...] = ()
    """Hits cancelled other than by clash abilities."""
    cap: int | None = None
    """The most that clash abilities and bonuses may add up to."""
    clash_bonuses: tuple[tuple[str, Part], ...] = ()
    """Extra bonuses by kind of unit. Each counts once if such a unit's clash ability triggers."""


@dataclass(slots=True)
class Side:
    """The attacker or the defender in a battle."""

    seat: int
    army: tuple[Unit, ...]
    """All of this side's units that were in the space when the battle began."""
    lost: tuple[Unit, ...] = ()
    leader: str = ""
    """The id of the leader who was with this side at the start, if any."""
    card: str = ""
    """The action card laid this round. It is secret until the battle's `revealed` is set."""
    card_seat: int | None = None
    """The seat whose hand `card` came from."""
    cancelled: bool = False
    """Whether `card` has been cancelled, and so has no effect."""
    played: tuple[str, ...] = ()
    """The cards revealed in this battle."""
    lasting: tuple[Part, ...] = ()
    """Bonuses that were paid for, and count in every round."""
    used: tuple[str, ...] = ()
    """Keys that cards have noted for the rest of this battle."""
    this_round: tuple[str, ...] = ()
    roll: Roll | None = None
    """The latest roll. Before the dice are rolled, it collects bonuses and cancelled hits."""
    round_losses: int = 0


@dataclass(slots=True)
class Battle:
    space: int
    attacker: Side
    defender: Side
    naval: bool = False
    origin: int | None = None
    """Where the attacker may retreat to, if anywhere."""
    landing: bool = False
    city: City | None = None
    """The city fought over, as it was when the battle began."""
    round: int = 1
    revealed: bool = False
    over: bool = False
    retreated: bool = False
    winner: int | None = None
    captured: bool = False

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attacker, self.defender

    def side_of(self, seat: int) -> Side | None:
        return next((side for side in self.sides if side.seat == seat), None)

    def against(self, side: Side) -> Side:
        return self.defender if side is self.attacker else self.attacker

    def fights(self, unit: Unit) -> bool:
        """Whether a unit takes part in the battle. Settlers and passengers do not."""
        return unit.kind == SHIP if self.naval else unit.kind != SETTLER

    def began_with(self, side: Side) -> int:
        """How many fighting units the side had at the start."""
        return sum(map(self.fights, side.army))

    def copy(self) -> "Battle":
        twin = copy(self)
        twin.attacker, twin.defender = copy(self.attacker), copy(self.defender)
        twin.city = self.city and self.city.copy()
        return twin

    def record(self) -> "Fought":
        attackers, defenders = (
            tuple(unit.id for unit in side.army if self.fights(unit)) for side in self.sides
        )
        seats = self.attacker.seat, self.defender.seat
        city = self.city.id if self.city else None
        return Fought(*seats, self.winner, self.naval, city, self.captured, attackers, defenders)


class Fought(NamedTuple):
    """What is remembered of a battle until the turn ends."""

    attacker: int
    defender: int
    winner: int | None
    naval: bool
    city: int | None
    captured: bool
    attackers: tuple[int, ...]
    defenders: tuple[int, ...]
    """The ids of each side's fighting units at the start."""

    def foes_of(self, seat: int) -> tuple[int, ...]:
        return self.defenders if seat == self.attacker else self.attackers
