"""A battle in progress."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple


class Fighter(NamedTuple):
    """A unit in play."""

    unit: str
    wounds: int = 0
    boost: int = 0


@dataclass(slots=True)
class Side:
    seat: int
    """Who plays this side."""
    barbarian_rank: int = 0
    """The rank of its units if they are barbarians, who have none of that player's cards."""
    armies: int = 0
    hand: tuple[str, ...] = ()
    """Secret: the units yet to be played."""
    drew: int = 0
    fronts: dict[int, Fighter] = field(default_factory=dict)
    """Its units in play, by front number."""
    fallen: tuple[str, ...] = ()
    boost: int = 0
    """Strength added to the next unit that it plays."""
    bonuses: tuple[tuple[str, int], ...] = ()
    """Combat bonuses for this battle only, with their names."""
    used: tuple[str, ...] = ()
    finished: bool = False

    def copy(self) -> "Side":
        return replace(self, fronts=self.fronts.copy())


@dataclass(slots=True)
class Battle:
    """The attacking armies are off the map, in `attacker`, until it is decided."""

    square: int
    target: Literal["figures", "city", "village"]
    attacker: Side
    defender: Side
    stage: Literal["muster", "fight", "over"] = "muster"
    attackers_turn: bool = False
    played: bool = False
    """The side whose turn it is has played its unit."""
    opened: int = 0
    """How many fronts have been opened."""
    ends_move: bool = False
    """The attackers have moved here, and were not built here, so they cannot move again."""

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
