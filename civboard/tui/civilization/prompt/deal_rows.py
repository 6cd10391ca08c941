"""The keys of a deal's first offer, which stay the same while items are added to it."""

from typing import Final

from civboard.civilization.rules.option_values import DealItem
from civboard.tui.civilization.scene import CivScene
from civboard.tui.play.prompt.rows import MenuRow, digit_keys

_AMOUNTS: Final = "trade", "culture"
_DIGITS: Final = "123456789"
"""0 proposes the deal."""

_Slot = tuple[int, int, str, str]
"""An item's place in the list: its side, its kind, its name and its back."""


def for_a_first_offer(scene: CivScene, rows: list[MenuRow]) -> list[MenuRow]:
    """Order and number the items. One that is all in the offer has no row, but keeps its key."""
    items = {
        _slot(scene, value.lot, value.item): row
        for row in rows
        if row.option and isinstance(value := row.option.value, DealItem)
    }
    slots = sorted(items.keys() | _in_the_offer(scene))
    keys = dict(zip(slots, digit_keys(_DIGITS, len(slots)), strict=False))
    keyed = [items[slot]._replace(key=keys.get(slot, "")) for slot in sorted(items)]
    return [*(row for row in rows if row not in items.values()), *keyed]


def _in_the_offer(scene: CivScene) -> set[_Slot]:
    slots = set[_Slot]()
    for side, lot in enumerate(scene.view.state.deal or ()):
        amounts = (name for name in _AMOUNTS if getattr(lot, name))
        # A player's facedown items are listed only while they look at their hand.
        facedown = lot.facedown if scene.view.seat == lot.seat else ()
        offered = *amounts, *lot.resources, *facedown, *lot.asked
        slots |= {_slot(scene, side, item) for item in offered}
    return slots


def _slot(scene: CivScene, side: int, item: str) -> _Slot:
    state, catalog = scene.view.state, scene.view.state.catalog
    assert state.deal is not None
    lot = state.deal[side]
    if item in _AMOUNTS:
        return side, _AMOUNTS.index(item), item, ""
    faceup = item in (*state.players[lot.seat].resources, *lot.resources)
    return side, len(_AMOUNTS) + (not faceup), catalog.name(item), catalog.backs.get(item, "")
