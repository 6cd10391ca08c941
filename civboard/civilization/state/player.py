"""A player's sheet, cards and cities."""

from dataclasses import dataclass, field
from typing import Final

from civboard.civilization.state.squares import around, square_name

SHEET: Final = "sheet"
"""The key in `Player.coin_tokens` for the tokens that lie on no card."""


@dataclass(slots=True)
class City:
    centres: tuple[int, ...]
    capital: bool = False
    walls: bool = False
    markers: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()
    """The kinds of action that the city has taken this turn."""
    extra_actions: int = 0
    sure_actions: int = 0
    """How many extra actions the city has that nothing can cancel or forbid. They come first."""
    boost: int = 0
    """Production added to the next item that the city produces this turn."""
    paid: tuple[str, ...] = ()
    """What was spent on the boost. It is given back if the action is cancelled."""

    @property
    def square(self) -> int:
        return self.centres[0]

    @property
    def outskirts(self) -> tuple[int, ...]:
        return around(*self.centres)

    @property
    def name(self) -> str:
        return f"{'capital' if self.capital else 'city'} at {square_name(self.centres[0])}"

    def copy(self) -> "City":
        return City(
            self.centres,
            self.capital,
            self.walls,
            self.markers,
            self.actions,
            self.extra_actions,
            self.sure_actions,
            self.boost,
            self.paid,
        )


@dataclass(slots=True)
class Player:
    seat: int
    name: str
    civilization: str = ""
    offered: tuple[str, ...] = ()
    """The civilizations to choose from, until one is kept."""
    government: str = ""
    governed_since: int = 0
    fresh_governments: tuple[str, ...] = ()
    """Governments that were just unlocked, and so can be adopted without Anarchy."""
    trade: int = 0
    culture: int = 0
    track: int = 0
    techs: tuple[str, ...] = ()
    rows: tuple[int, ...] = ()
    """The pyramid row of each entry of `techs`."""
    coin_tokens: dict[str, int] = field(default_factory=dict)
    """The number of coin tokens on each card, or on the `SHEET`."""
    resources: tuple[str, ...] = ()
    """Market resource tokens."""
    hand: tuple[str, ...] = ()
    """Secret: culture events, huts, villages and facedown great person cards."""
    drawn: tuple[str, ...] = ()
    """Secret: cards drawn to choose among."""
    units: tuple[str, ...] = ()
    """Secret: the standing forces."""
    research: str | None = None
    """Secret until the reveal: this turn's tech, or "" for none. None before choosing."""
    cities: list[City] = field(default_factory=list)
    wonders: dict[str, int] = field(default_factory=dict)
    """The square of each wonder that is not obsolete."""
    reserve: tuple[str, ...] = ()
    """Great people who are not on the map."""
    cards: tuple[str, ...] = ()
    """Other faceup cards."""
    counters: dict[str, int] = field(default_factory=dict)
    """The number of markers or uses that a card counts, by the card's id."""
    lasting: tuple[str, ...] = ()
    """Discarded cards whose effect lasts until the end of the turn."""
    used: tuple[str, ...] = ()
    """A key for each thing done this turn that can be done only so often in a turn."""
    sent: dict[int, int] = field(default_factory=dict)
    """Gathered squares, with the city that each goes to this turn."""
    harvested: tuple[int, ...] = ()
    peeked: tuple[int, ...] = ()
    """Squares whose facedown token this player has seen."""
    shown_to: tuple[int, ...] = ()
    """The seats that know this player's huts and villages, until the hand changes."""
    won: str = ""
    """A victory reached while the turn is played out for the tie-breaker."""
    received: tuple[tuple[str, int], ...] = ()
    """How much of each income has been paid in this Start of Turn, by "card:kind"."""
    passed_up: tuple[tuple[int, int], ...] = ()
    """The rivals' squares, each with its owner's seat, that this player declined to strike with a
    card in this Movement. The player is not asked about them again.
    """
    refused: tuple[str, ...] = ()
    """The public terms of this player's latest proposals that were refused."""

    @property
    def capital(self) -> City:
        return self.cities[0]

    def city_at(self, square: int) -> City:
        return next(city for city in self.cities if square in city.centres)

    def copy(self) -> "Player":
        return Player(
            self.seat,
            self.name,
            self.civilization,
            self.offered,
            self.government,
            self.governed_since,
            self.fresh_governments,
            self.trade,
            self.culture,
            self.track,
            self.techs,
            self.rows,
            self.coin_tokens.copy(),
            self.resources,
            self.hand,
            self.drawn,
            self.units,
            self.research,
            [city.copy() for city in self.cities],
            self.wonders.copy(),
            self.reserve,
            self.cards,
            self.counters.copy(),
            self.lasting,
            self.used,
            self.sent.copy(),
            self.harvested,
            self.peeked,
            self.shown_to,
            self.won,
            self.received,
            self.passed_up,
            self.refused,
        )
