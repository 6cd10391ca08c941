"""A battle in progress."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple


class Fighter(NamedTuple):
    """A unit card that has been played in a battle."""

    unit: str
    wounds: int = 0
    boost: int = 0


@dataclass(slots=True)
class Side:
    """The attacker or the defender in a battle."""

    seat: int
    """The seat that plays this side, which a player does for the barbarians too."""
    barbarian_rank: int = 0
    """The rank of the units if this side is the barbarians, else 0. No card helps barbarians."""
    armies: int = 0
    hand: tuple[str, ...] = ()
    """Secret: the units yet to be played."""
    drew: int = 0
    fronts: dict[int, Fighter] = field(default_factory=dict)
    """This side's units in play, by front number."""
    fallen: tuple[str, ...] = ()
    boost: int = 0
    """Strength added to the next unit that this side plays."""
    bonuses: tuple[tuple[str, int], ...] = ()
    """Combat bonuses for this battle only, with their names."""
    used: tuple[str, ...] = ()
    finished: bool = False

    def copy(self) -> "Side":
        return replace(self, fronts=self.fronts.copy())


@dataclass(slots=True)
class Battle:
    """A battle in progress. The attacking armies are off the map, in `attacker`, until it ends."""

    square: int
    target: Literal["figures", "city", "village"]
    attacker: Side
    defender: Side
    stage: Literal["muster", "fight", "over"] = "muster"
    attackers_turn: bool = False
    played: bool = False
    """Whether the side whose turn it is has played its unit."""
    opened: int = 0
    """How many fronts have been opened."""
    ends_move: bool = False
    """Whether the battle ends the attackers' move. It does not if they were built here."""

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.attacker, self.defender

    @property
    def on_turn(self) -> Side:
        return self.attacker if self.attackers_turn else self.defender

    def against(self, side: Side) -> Side:
        return self.defender if side is self.attacker else self.attacker

    def side_of(self, seat: int) -> Side | None:
        """The side on which a player's own units fight."""
        for side in self.sides:
            if side.seat == seat and not side.barbarian_rank:
                return side
        return None

    def copy(self) -> "Battle":
        return replace(self, attacker=self.attacker.copy(), defender=self.defender.copy())
