"""Derived numbers, each with the parts that it is the sum of."""

from collections.abc import Iterable
from typing import NamedTuple

from civboard.clash.content.terms import LEADER, SETTLEMENT, Mood, Row
from civboard.clash.hooks import stats
from civboard.clash.hooks.powers import powers
from civboard.clash.rules import cities, scoring, status, supply, units
from civboard.clash.rules.words import points_text
from civboard.clash.state.battle import Part
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City


class Term(NamedTuple):
    name: str
    amount: float
    topic: str


class Number(NamedTuple):
    terms: tuple[Term, ...]

    @property
    def value(self) -> float:
        return sum(term.amount for term in self.terms)

    @property
    def text(self) -> str:
        return signed(self.value)

    @property
    def working(self) -> str:
        """The sum written out, such as "4 size + 1 Happy"."""
        parts = (
            f"{'−' if amount < 0 else '+'} {points_text(abs(amount))} {name}"
            for name, amount, _ in self.terms
        )
        return " ".join(parts).removeprefix("+ ")


def signed(points: float) -> str:
    return ("−" if points < 0 else "") + points_text(abs(points))


def _number(state: State, terms: Iterable[Term], parts: Iterable[Part] = ()) -> Number:
    cards = (Term(state.catalog.name(source), amount, source) for source, amount in parts)
    return Number(tuple(term for term in (*terms, *cards) if term.amount))


def count(state: State, city: City) -> Number:
    """How much a player's city collects or recruits."""
    player = state.players[city.owner]
    mood = cities.acting_mood(state, player, city)
    parts = stats.COUNT.parts(state, player, city)
    usual = cities.capacity(state, player, city) - sum(part.amount for part in parts)
    name = mood.word if mood is city.mood else f"as if {mood.word}"
    terms = [Term("size", city.size, "cities"), Term(name, usual - city.size, "mood")]
    return _number(state, [Term(name, usual, "mood")] if mood is Mood.ANGRY else terms, parts)


def influence_range(state: State, city: City) -> Number:
    parts = stats.INFLUENCE_RANGE.parts(state, state.players[city.owner], city)
    return _number(state, [Term("size", city.size, "influence")], parts)


def ship_load(state: State, seat: int) -> Number:
    parts = stats.SHIP_CAPACITY.parts(state, state.players[seat])
    return _number(state, [Term("for any ship", units.SHIP_LOAD, "transport")], parts)


def score(state: State, seat: int) -> dict[Row, Number]:
    """Victory points by source."""
    rows: dict[Row, list[Term]] = {row: [] for row in Row}
    for row, source, amount in scoring.points(state, state.players[seat]):
        topic = source if source in state.catalog.cards else "scoring"
        rows[row].append(Term(state.catalog.name(source), amount, topic))
    return {row: _number(state, terms) for row, terms in rows.items()}


def total_score(state: State, seat: int) -> float:
    return scoring.score(state, state.players[seat])


def caps(state: State, seat: int) -> dict[str, int]:
    """The most of each resource that the player can hold. Tokens have no limit."""
    return powers(state, state.players[seat]).caps


def pieces(state: State, seat: int) -> dict[str, tuple[int, int]]:
    """For each kind of piece, how many are on the map, and how many there could be."""
    kinds = [SETTLEMENT, *(kind for kind in state.catalog.units if kind != LEADER)]
    found = {}
    for kind in (*kinds, *state.catalog.buildings):
        used = supply.on_map(state, seat, kind)
        found[kind] = used, used + supply.spare(state, seat, kind)
    return found


def last_age(state: State) -> int:
    return status.last_age(state)
