"""The order and the keys of a city's actions."""

from civboard.civilization.content.kinds import Verb, verb_of
from civboard.civilization.rules.production import Product
from civboard.tui.play.prompt.rows import MenuRow


def for_a_city(rows: list[MenuRow]) -> list[MenuRow]:
    """Order a city's rows, and give the arts and the harvests fixed keys: 0, 9, 8 and so on.

    Those rows come last and in reverse, so that the keys run in the keyboard's order.
    """
    instead = [row for row in rows if _produces_nothing(row)]
    keyed = [row._replace(key=key) for row, key in zip(instead, "09876", strict=False)]
    rest = [row for row in rows if row not in instead[: len(keyed)]]
    return [*sorted(rest, key=_rushed), *reversed(keyed)]


def _produces_nothing(row: MenuRow) -> bool:
    return row.option is not None and verb_of(row.option) in (Verb.ARTS, Verb.HARVEST)


def _rushed(row: MenuRow) -> bool:
    item = row.option.value if row.option else None
    return isinstance(item, Product) and bool(item.rushed)
