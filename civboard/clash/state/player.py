"""What lies in front of one player."""

from dataclasses import dataclass, field
from typing import Final, NamedTuple

from civboard.clash.content.terms import GOODS, HAND, Row

FULL_TRACKER: Final = 3


class Award(NamedTuple):
    """Victory points that are won for good."""

    row: Row
    source: str
    """The id of the component that gave the points."""
    halves: int


class Claim(NamedTuple):
    """A completed objective."""

    card: str
    goal: str
    age: int


class Captive(NamedTuple):
    """A piece that is held out of its owner's supply."""

    colour: int
    kind: str


@dataclass(slots=True)
class Player:
    seat: int
    name: str
    civilization: str = ""
    goods: dict[str, int] = field(default_factory=lambda: dict.fromkeys(GOODS, 0))
    advances: tuple[str, ...] = ()
    """The advances that the player owns, civilization advances included, sorted."""
    tracker: int = FULL_TRACKER
    hand: dict[str, tuple[str, ...]] = field(default_factory=lambda: dict.fromkeys(HAND, ()))
    """Secret cards by deck, sorted."""
    drawn: tuple[str, ...] = ()
    """Objective cards that the player is looking at and does not own."""
    wonders: tuple[str, ...] = ()
    """The cards of the wonders in the player's cities."""
    cards: tuple[str, ...] = ()
    """Other cards that lie faceup and work for the player."""
    lasting: tuple[str, ...] = ()
    """Cards and advances whose powers the player has until the turn ends."""
    leader: str = ""
    leaders: tuple[str, ...] = ()
    """The leaders that the player has yet to recruit."""
    past_leaders: tuple[str, ...] = ()
    captives: tuple[Captive, ...] = ()
    lost_pieces: tuple[str, ...] = ()
    """Kinds of piece that have left the player's supply for good."""
    claims: tuple[Claim, ...] = ()
    awards: tuple[Award, ...] = ()
    lost_actions: int = 0
    """How many actions the player loses from their next turn."""
    this_turn: tuple[str, ...] = ()
    """What the player has done or used since the turn began, whoever's turn it is."""
    this_age: tuple[str, ...] = ()
    notes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By card id, numbers that the card remembers, such as a seat or a region. All public."""
    refused: tuple[str, ...] = ()
    """A `deals.swap_key` for each one-for-one trade that the player proposed and was refused."""

    def owns(self, advance: str) -> bool:
        """Whether the player has a cube on an advance. `powers.uses` also counts borrowed ones."""
        return advance in self.advances

    @property
    def holds_cards(self) -> bool:
        return any(self.hand.values())

    def copy(self) -> "Player":
        return Player(
            self.seat,
            self.name,
            self.civilization,
            self.goods.copy(),
            self.advances,
            self.tracker,
            self.hand.copy(),
            self.drawn,
            self.wonders,
            self.cards,
            self.lasting,
            self.leader,
            self.leaders,
            self.past_leaders,
            self.captives,
            self.lost_pieces,
            self.claims,
            self.awards,
            self.lost_actions,
            self.this_turn,
            self.this_age,
            self.notes.copy(),
            self.refused,
        )
