"""Victory points by source, and who wins."""

from collections.abc import Iterator
from typing import NamedTuple, NoReturn

from civboard.clash.content.terms import Row
from civboard.clash.hooks import stats
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import objectives
from civboard.clash.rules.words import points_text
from civboard.clash.state.game import State
from civboard.clash.state.player import Player
from civboard.engine.ruleset import GameOver, Result
from civboard.kit.log import tell
from civboard.kit.standings import STANDING
from civboard.kit.wording import listing

VICTORY = "points"


class Points(NamedTuple):
    row: Row
    source: str
    """A component's id, or a word such as `settlements`."""
    amount: float


def points(state: State, player: Player) -> Iterator[Points]:
    seat = player.seat
    yield Points(Row.PIECES, "settlements", len(state.cities_of(seat)))
    built = [b for city in state.cities for b in city.buildings if b.colour == seat]
    yield Points(Row.PIECES, "buildings", len(built))
    yield Points(Row.ADVANCES, "advances", len(player.advances) / 2)
    for claim in player.claims:
        yield Points(Row.OBJECTIVES, claim.goal, objectives.POINTS)
    for card, builder in sorted(state.builders.items()):
        wonder = state.catalog.wonders[card]
        if wonder.builder_keeps:
            halves = 2 * (builder == seat)
        else:
            stands = any(card in city.wonders for city in state.cities)
            halves = (stands and builder == seat) + (card in player.wonders)
        if halves:
            yield Points(Row.WONDERS, card, wonder.points * halves / 2)
    for row, source, halves in player.awards:
        yield Points(row, source, halves / 2)
    for source_card, hooked in stats.POINTS.hooked(state, player):
        row, amount = hooked.function(Use(state, player, source_card))
        if amount:
            yield Points(row, source_card.id, amount)


def by_row(state: State, player: Player) -> tuple[float, ...]:
    rows = [0.0] * len(Row)
    for row, _, amount in points(state, player):
        rows[row] += amount
    return tuple(rows)


def score(state: State, player: Player) -> float:
    return sum(by_row(state, player))


def record_standings(state: State) -> None:
    """Log each player's score for the charts, in half points: the total, and then each row."""
    for player in state.players:
        halves = [max(0, int(2 * amount)) for amount in by_row(state, player)]
        tell(state, player, STANDING, "", data=(sum(halves), *halves))


def end_game(state: State, why: str) -> NoReturn:
    def rank(player: Player) -> tuple[float, ...]:
        built = [card for card, builder in state.builders.items() if builder == player.seat]
        wins_ties = any(state.catalog.wonders[card].wins_ties for card in built)
        return score(state, player), wins_ties, *by_row(state, player)

    ranks = [rank(player) for player in state.players]
    winners = tuple(seat for seat, own in enumerate(ranks) if own == max(ranks))
    record_standings(state)
    state.result = Result(winners, VICTORY, state.turn, tuple(own[0] for own in ranks))
    state.tasks.clear()
    names = listing(state.players[seat].name for seat in winners)
    verb = "wins" if len(winners) == 1 else "share the win"
    text = f"The game ends: {why}. {names} {verb} with {points_text(max(ranks)[0])} VP."
    tell(state, state.players[winners[0]], "victory", text)
    raise GameOver
