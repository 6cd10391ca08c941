"""Plans: a bot's styles of play, as weights on its rules of thumb. The search compares them."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from civboard.civilization.bots.forecast import Road

T, E, C, M = Road


class Rates(NamedTuple):
    """A bot's base prices in points: for a turn's income, a coin, culture and battle strength."""

    trade: float
    production: float
    arts: float
    coin: float
    culture: float
    might: float


class Plan(NamedTuple):
    """A bot's style of play. A field that defaults to 1 multiplies the worth of what it names."""

    road: Road | None = None
    """The victory that it plays for. With None, that is the one which looks nearest."""
    rates: Mapping[Road, Rates] = {
        T: Rates(1.2, 0.55, 0.15, 7, 0.9, 1.0),
        E: Rates(0.95, 0.5, 0.5, 18, 1.3, 1.0),
        C: Rates(0.8, 0.45, 1.5, 4, 2.2, 0.9),
        M: Rates(0.9, 0.9, 0.1, 4, 0.7, 4.5),
    }
    lengths: Mapping[Road, tuple[float, float]] = {
        T: (1, 0.96),
        E: (1, 1.16),
        C: (1, 0.99),
        M: (1, 0.94),
    }
    """A factor on each road's forecast, and a further one for each rival after the first."""
    likes: Mapping[str, float] = {}
    """Factors on the worth of cards and things to build, by id, and of these kinds of thing:
    `unit`, `wonder`, `hut`, `village`, and a scout as a `settler` in waiting or as a `gatherer`.
    """
    horizon: float = 1
    """A factor on the number of turns that an investment has left to pay off."""
    bonus: float = 1
    """The worth of a point of lasting combat bonus, as a multiple of a point of unit strength."""
    urgency: float = 1
    """How much a bot that plays for the economic victory prefers coins as the game nears its end.

    A coin at the very end is worth this many times a coin with five turns to go.
    """
    saving: float = 1
    """A factor on the worth of keeping trade for a better tech, instead of researching now."""
    trading_sites: float = 1
    raids: float = 1
    """A factor on the worth of attacking figures, and cities other than capitals."""
    blockades: float = 1
    march: float = 9.5
    """On the military road, the armies set out when the capital could fall in so many turns."""
    storming: float = 0.5
    """The least chance of winning the battle at which the bot attacks a capital."""
    alarm: float = 0
    """A floor under `Bot.danger`, which makes the bot defend its capital with no army in sight."""
    at_war: "Plan | None" = None
    """The plan that takes over while the military victory looks nearest."""
    partners: tuple[int, ...] = ()
    """In a rollout: the seats that it may propose a deal to."""
    name: str = ""
    """What a hint calls it, if its road does not say it all."""

    def like(self, name: str) -> float:
        return self.likes.get(name, 1)


PLAIN: Final = Plan()
_RACE: Final = Plan(
    rates={
        T: Rates(0.9, 0.25, 0.1, 13, 0.9, 2.2),
        E: Rates(0.6, 0.28, 0.35, 20, 0.9, 1.9),
        C: Rates(0.9, 0.4, 1.6, 4, 2.6, 1.5),
        M: Rates(1.2, 0.45, 0.1, 5, 0.75, 2.8),
    },
    lengths={T: (1, 0.85), E: (0.6, 1.22), C: (1.2, 0.88), M: (0.56, 1.5)},
    likes={
        "animal-husbandry": 1.3,
        "biology": 0.8,
        "chivalry": 0.7,
        "code-of-laws": 1.6,
        "democracy": 1.8,
        "gunpowder": 0.7,
        "horseback-riding": 2.1,
        "irrigation": 1.9,
        "masonry": 0.8,
        "mathematics": 0.75,
        "metalworking": 3.5,
        "philosophy": 0.75,
        "pottery": 0.7,
        "printing-press": 0.7,
        "railroad": 1.3,
        "democracy-government": 0.7,
        "expansionism": 0.9,
        "pacifism": 1.3,
        "rationalism": 0.9,
        "urban-development": 0.7,
        "natural-religion": 2.5,
        "bureaucracy": 1.4,
        "army": 2.6,
        "barracks": 1.2,
        "unit": 1.15,
        "settler": 1.4,
        "gatherer": 0.5,
        "hut": 0.72,
        "village": 0.72,
    },
    horizon=0.88,
    bonus=2.3,
    urgency=1.5,
    saving=0.65,
    trading_sites=2.4,
    blockades=1.6,
)
CONQUEST: Final = _RACE._replace(
    road=M,
    rates={**_RACE.rates, M: Rates(1.05, 0.5, 0.1, 8, 0.75, 3.4)},
    likes={
        **_RACE.likes,
        "natural-religion": 8,
        "pacifism": 0.6,
        "military-tradition": 2,
        "republic-government": 0.5,
        "agriculture": 0.6,
        "animal-husbandry": 2,
        "code-of-laws": 2.2,
        "democracy": 1.2,
        "horseback-riding": 3,
        "logistics": 2.4,
        "masonry": 1.2,
        "mathematics": 1.7,
        "metalworking": 5,
        "military-science": 2,
        "sailing": 2.2,
        "army": 1.5,
        "barracks": 1,
        "trading-post": 0.7,
        "wonder": 0.7,
        "building-program": 0.7,
        "unit": 0.65,
        "hut": 0.9,
        "village": 0.7,
        "gatherer": 0.7,
    },
    horizon=0.78,
    bonus=3.4,
    raids=4,
    blockades=3,
    march=7.5,
    storming=0.45,
)
"""Barracks, speed and better units. Its armies kill what they meet, and walk at the capital."""
EXPERT: Final = _RACE._replace(at_war=CONQUEST)
DEFENCE: Final = _RACE._replace(alarm=0.7, name="defend the capital")
RAID: Final = _RACE._replace(
    likes={**_RACE.likes, "army": 3.5, "hut": 0.3, "village": 0.3},
    raids=4,
    blockades=4,
    name="raid the leader",
)
ROADS: Final = {road: CONQUEST if road is M else _RACE._replace(road=road) for road in Road}
