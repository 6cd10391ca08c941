"""The table that `civboard simulate` prints."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Table

from civboard.cli.console import counted
from civboard.kit.matches import Entrant, GameOutcome


def report(
    outcomes: Sequence[GameOutcome], seed: int, seconds: float, victories: Sequence[str]
) -> str:
    heading = f"{counted(len(outcomes), 'game')} from seed {seed} in {seconds:.1f} s."
    if not outcomes:
        return f"{heading}\n"
    turns = statistics.median(outcome.turns for outcome in outcomes)
    undecided = sum(not outcome.winners for outcome in outcomes)
    heading += f" The median game took {turns:g} turns."
    heading += f" {undecided:,} had no winner." if undecided else ""
    forfeits = sum(bool(outcome.forfeit) for outcome in outcomes)
    heading += f" {forfeits:,} ended by forfeit." if forfeits else ""
    screen = Console(highlight=False, emoji=False)
    with screen.capture() as text:
        screen.print(heading, soft_wrap=True)
        screen.print(_wins(outcomes, victories))
    return text.get()


def _wins(outcomes: Sequence[GameOutcome], victories: Sequence[str]) -> Table:
    table = Table("", box=box.HORIZONTALS, collapse_padding=True)
    scored = [outcome for outcome in outcomes if outcome.scores]
    for heading in ("seats", "wins", "share", *(["mean score"] if scored else victories)):
        table.add_column(heading.title(), justify="right")
    drawn = any(seat.civilization for outcome in outcomes for seat in outcome.seats)
    for field in ("player", "civilization") if drawn else ("player",):
        seats: Counter[str] = Counter()
        wins: defaultdict[str, list[str | None]] = defaultdict(list)
        for outcome in outcomes:
            seats.update(getattr(seat, field) or "(not chosen)" for seat in outcome.seats)
            for winner in outcome.winners:
                wins[getattr(outcome.seats[winner], field)].append(outcome.victory)
        for name in sorted(seats, key=lambda name: (-len(wins[name]) / seats[name], name)):
            share = f"{len(wins[name]) / seats[name]:.0%}"
            kinds = [str(wins[name].count(victory)) for victory in victories]
            if scored:
                kinds = [_mean(s for seat, s in _scores(scored) if getattr(seat, field) == name)]
            label = name if field == "player" else name.title()
            table.add_row(label, str(seats[name]), str(len(wins[name])), share, *kinds)
        table.add_section()
    won = [outcome.victory for outcome in outcomes if outcome.winners]
    totals = [str(won.count(victory)) for victory in victories]
    if scored:
        totals = [_mean(score for _, score in _scores(scored))]
    table.add_row("All", "", str(len(won)), "", *totals)
    return table


def _scores(outcomes: Iterable[GameOutcome]) -> Iterator[tuple[Entrant, float]]:
    for outcome in outcomes:
        yield from zip(outcome.seats, outcome.scores or (), strict=True)


def _mean(scores: Iterable[float]) -> str:
    listed = list(scores)
    return f"{statistics.fmean(listed):.1f}" if listed else ""
