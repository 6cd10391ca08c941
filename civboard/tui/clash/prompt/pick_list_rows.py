"""How the items of a list look, and which keys they have."""

from typing import Final

from civboard.clash.content import terms
from civboard.clash.hooks.occasions import Enlistment, Source
from civboard.clash.rules.picks import PickList, Picks
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Unit
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Option
from civboard.tui.clash import signs
from civboard.tui.clash.previews import changes
from civboard.tui.clash.prompt import menus
from civboard.tui.clash.scene import ClashScene
from civboard.tui.shell.drawing.canvas import Line, Span

UNIT_KEYS: Final[dict[str, str]] = {
    terms.SETTLER: "1",
    terms.INFANTRY: "2",
    terms.SHIP: "3",
    terms.CAVALRY: "4",
    terms.ELEPHANT: "5",
    terms.LEADER: "6",
}


def summary(picking: PickList, picks: Picks) -> list[Line]:
    """The running total of the picks, and any warnings about them."""
    totals = picking.summary(picks) if picking.summary else ()
    warnings = picking.warnings(picks) if picking.warnings else ()
    return [*map(changes.coloured, totals), *([(text, "warning bold")] for text in warnings)]


def mark_spaces(scene: ClashScene, picking: PickList, picks: Picks) -> None:
    """Outline the spaces that are picked, and write on each what it yields."""
    items = [picking.items[index] for index in picks]
    scene.ticked |= {item.place for item in items if item.place is not None}
    sources = [item.value for item in items if isinstance(item.value, Source)]
    scene.notes = {**scene.notes, **{s.space: (f"+{s.good[:4]}", _ink(s.good)) for s in sources}}


def _ink(good: str) -> str:
    return good if good in terms.GOODS else "foreground"


def keys(state: State, picking: PickList) -> list[str]:
    """Each item's fixed key, or empty: a space's direction, or a kind of unit's digit."""
    found = []
    for item in picking.items:
        value, key = item.value, ""
        if isinstance(value, Source) and picking.place is not None:
            key = menus.direction(state, picking.place, value.space)
        elif isinstance(value, Enlistment) and not value.source:
            key = UNIT_KEYS.get(value.kind, "")
        found.append(key)
    return found


def _label(item: Option, seat: int) -> list[Span]:
    value = item.value
    if isinstance(value, Source):
        return [(space_name(value.space), "foreground bold"), (f" {item.detail}", "muted")]
    if isinstance(value, Unit | Enlistment):
        owner = value.owner if isinstance(value, Unit) else seat
        sign = f"{signs.UNITS.get(value.kind, ' ')} ", signs.colour(owner)
        return [sign, (item.label, "foreground")]
    return [(item.label, "foreground")]


def drawn(
    item: Option, seat: int, number: int, *, counted: bool, highlighted: bool
) -> tuple[Line, Line]:
    """The left and right ends of an item's row, with its amount or its tick."""
    ink = "success bold" if number else "faint"
    if counted:
        left, right = "◂▸" if highlighted else "  "
        amount = [(left, "accent"), (str(number), ink), (f"{right} ", "accent")]
    else:
        amount = [("[✓] " if number else "[ ] ", ink)]
    if isinstance(item.value, Source):
        good = item.value.good
        aside: Line = [(f"+{number} {good}", f"{_ink(good)} bold") if number else (good, ink)]
    elif item.price:
        aside = menus.price(item)
    else:
        aside = [(item.detail if isinstance(item.value, Unit) else "", "muted")]
    return [*amount, *_label(item, seat)], aside
