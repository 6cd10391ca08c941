"""What a choice would change, found by comparing the states before and after it.

So no card needs code of its own for a preview.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Final

from civboard.clash.content.terms import GOODS, HAND
from civboard.clash.rules.deals import cards_owned
from civboard.clash.rules.scoring import score
from civboard.clash.rules.words import points_text, units_text
from civboard.clash.state.game import State
from civboard.clash.state.spaces import space_name
from civboard.kit.wording import listing
from civboard.tui.clash import signs
from civboard.tui.shell.drawing.canvas import Line, Span

_AMOUNT: Final = re.compile(rf"(\d+ (?:{'|'.join(GOODS)}|idea)\b)")


def coloured(sentence: str, ink: str = "foreground") -> Line:
    """A sentence in which each amount, such as "2 food", has its good's colour."""
    spans: list[Span] = []
    for index, text in enumerate(_AMOUNT.split(sentence)):
        good = text.split()[1] if index % 2 else ""
        colour = f"{good if good in GOODS else 'ideas'} bold"
        spans.append((text.replace(" ", "\xa0"), colour) if good else (text, ink))
    return spans


def _from_to(name: Span, old: str, new: str, *, better: bool) -> list[Span]:
    # A no-break space keeps a name with its figures when the line is wrapped.
    ink = "success bold" if better else "warning bold"
    return [name, (f"\xa0{old}→", "muted"), (new, ink), ("  ", "muted")]


def figures(before: State, after: State, seat: int) -> list[Line]:
    """The changes in the seat's cards and in everybody's goods and score, as "Food 2→0"."""
    old, new = before.players[seat], after.players[seat]
    counts = [((good.title(), good), old.goods[good], new.goods[good]) for good in GOODS]
    held, kept = cards_owned(before, seat), cards_owned(after, seat)
    counts += [
        ((f"{deck.title()}\xa0cards", "foreground"), held[deck], kept[deck]) for deck in HAND
    ]
    line: list[Span] = []
    for name, was, now in counts:
        line += _from_to(name, str(was), str(now), better=now > was) if was != now else []
    for earlier, later in zip(before.players, after.players, strict=True):
        for good in GOODS if later.seat != seat else ():
            if (was := earlier.goods[good]) != (now := later.goods[good]):
                name = f"{later.name}'s\xa0{good}", signs.colour(later.seat)
                line += _from_to(name, str(was), str(now), better=now > was)
        had, has = score(before, earlier), score(after, later)
        if had != has:
            whose = "Score" if later.seat == seat else later.name
            name = whose, "foreground" if later.seat == seat else signs.colour(later.seat)
            line += _from_to(name, points_text(had), points_text(has), better=has > had)
    return [line[:-1]] if line else []


def new_units(before: State, after: State, seat: int) -> dict[int, list[str]]:
    """The kinds of the seat's new units, by space."""
    known, found = {unit.id for unit in before.units}, dict[int, list[str]]()
    for unit in after.units_of(seat):
        if unit.id not in known:
            found.setdefault(unit.space, []).append(unit.kind)
    return found


def pieces(before: State, after: State, seat: int) -> Iterator[Line]:
    """Sentences on new advances, units, cities and buildings, changed moods, and losses."""
    name, owned = before.catalog.name, before.players[seat].advances
    if gained := [name(card) for card in after.players[seat].advances if card not in owned]:
        yield [(f"You gain {listing(gained)}.", "success")]
    for space, kinds in new_units(before, after, seat).items():
        yield [(f"You get {units_text(kinds)} at {space_name(space)}.", "success")]
    for city in after.cities:
        where, old = space_name(city.space), before.city(city.id)
        if old is None:
            if city.owner == seat:
                yield [(f"A new city at {where}.", "success")]
            continue
        if city.owner == seat != old.owner:
            yield [(f"You take the city at {where}.", "success")]
        added = [kind for kind, _ in city.buildings if not old.has(kind)]
        if added := added + [wonder for wonder in city.wonders if wonder not in old.wonders]:
            yield [(f"{where} gets its {listing(map(name, added))}.", "success")]
        if city.mood != old.mood:
            ink = "success" if city.mood > old.mood else "warning"
            yield [(f"{where} becomes {city.mood.word}.", ink)]
    yield from losses(before, after, seat)


def losses(before: State, after: State, seat: int) -> Iterator[Line]:
    """Sentences on what is lost for good: a leader, a faceup card or a city."""
    leader = before.players[seat].leader
    if leader and leader != after.players[seat].leader:
        yield [(f"{before.catalog.name(leader)} is gone for good.", "warning")]
    for earlier, later in zip(before.players, after.players, strict=True):
        for card in (card for card in earlier.cards if card not in later.cards):
            yield [(f"{earlier.name}'s {before.catalog.name(card)} is discarded.", "warning")]
    for city in before.cities:
        if after.city(city.id) is None:
            yield [(f"The city at {space_name(city.space)} is gone.", "warning")]


def on_the_map(before: State, after: State) -> dict[int, Span]:
    """A short note, such as "+city", for each space that changes."""
    notes: dict[int, Span] = {}
    if before.units is not after.units:
        for space in {unit.space for unit in (*before.units, *after.units)}:
            was, now = (Counter(u.kind for u in each.units_at(space)) for each in (before, after))
            if now - was:
                notes[space] = f"+{signs.units((now - was).elements())}", "success"
            elif was - now:
                notes[space] = f"-{signs.units((was - now).elements())}", "warning"
    for city in after.cities:
        old = before.city(city.id)
        if old is None:
            notes[city.space] = "+city", "success"
        elif added := [kind for kind, _ in city.buildings if not old.has(kind)]:
            notes[city.space] = f"+{signs.building(added[0])}", "success"
        elif city.mood != old.mood:
            ink = "success" if city.mood > old.mood else "warning"
            notes.setdefault(city.space, (f"→{signs.MOODS[city.mood]}", ink))
    for space in set(after.exhausted) - set(before.exhausted):
        notes[space] = signs.EXHAUSTED, "warning"
    return notes
