"""What the overlay key lays over the map."""

from collections.abc import Iterator
from typing import Final

from civboard.clash.content.terms import FACEDOWN
from civboard.clash.queries import reach
from civboard.clash.state.game import State
from civboard.tui.clash import signs
from civboard.tui.clash.map.one_hex import Mark
from civboard.tui.clash.scene import Overlay

_BEST_SITES: Final = 5
_FARTHEST: Final = 2
"""Influence that costs more culture than this is marked on cities only."""


def marks(state: State, overlay: str, seat: int, cursor: int | None) -> dict[int, Mark]:
    """The marks of one overlay for a seat, by space."""
    match overlay:
        case Overlay.MOVES:
            own = cursor is not None and any(u.owner == seat for u in state.units_at(cursor))
            return dict(_moves(state, seat, cursor if own else None))
        case Overlay.SITES:
            return dict(_sites(state, seat))
        case Overlay.INFLUENCE:
            return dict(_influence(state, seat))
        case Overlay.BARBARIANS:
            return dict(_threats(state))
    return {}


def _moves(state: State, seat: int, start: int | None) -> Iterator[tuple[int, Mark]]:
    for space, route in reach.destinations(state, seat, start).items():
        if route.attack:
            yield space, Mark(note=("fight", "error bold"), tint="error:30")
        else:
            word = "look" if state.terrain[space] == FACEDOWN else "pay" if route.price else "go"
            yield space, Mark(note=(word, "success bold"), tint="success:22")


def _sites(state: State, seat: int) -> Iterator[tuple[int, Mark]]:
    sites = reach.sites(state, seat)
    ranked = sorted(sites, key=lambda space: -sites[space].worth)
    for rank, space in enumerate(ranked):
        best, text = rank < _BEST_SITES, f"+{sites[space].spaces}"
        if best:
            yield space, Mark(note=(f"*{text}*", "accent bold"), tint="accent:30")
        else:
            yield space, Mark(note=(text, "foreground"), tint="accent:8")


def _influence(state: State, seat: int) -> Iterator[tuple[int, Mark]]:
    for space, culture in reach.influence_reach(state, seat).items():
        if not culture:
            yield space, Mark(note=("free", "culture bold"), tint="culture:28")
        elif culture <= _FARTHEST or space in state.city_at:
            yield space, Mark(note=(f"{culture}{signs.CULTURE}", "culture"), tint="culture:8")


def _threats(state: State) -> Iterator[tuple[int, Mark]]:
    # The nearest threat to a city comes last, and so is the one that shows.
    for city, army, steps in sorted(reach.threats(state), key=lambda threat: -threat.steps):
        arrow = signs.heading(state, army, city.space)
        yield army, Mark(note=(arrow * 3, "error bold"), tint="error:15")
        word, ink = ("next!", "error") if steps == 1 else ("near", "warning")
        yield city.space, Mark(note=(word, f"{ink} bold"), tint=f"{ink}:35")
