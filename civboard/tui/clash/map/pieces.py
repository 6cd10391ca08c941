"""Cities and units as short lines of signs, for the rows of a hex."""

from collections import Counter
from collections.abc import Mapping, Sequence

from civboard.clash.content.terms import BARBARIANS, SHIP, Mood
from civboard.clash.state.pieces import City, Unit
from civboard.tui.clash import signs
from civboard.tui.shell.drawing.canvas import Line, Span, length


def badge(owner: int) -> str:
    """The ink of a piece in its owner's colour."""
    return "camp-sign bold on camp" if owner == BARBARIANS else f"ink bold on seat-{owner}"


def padded(line: Line, width: int, ink: str) -> Line:
    spare = max(0, width - length(line))
    return [(" " * (spare // 2), ink), *line, (" " * (spare - spare // 2), ink)]


def _head(city: City, letter: str, gap: str = "") -> list[Span]:
    ink = badge(city.owner)
    mood = "angry-sign bold on angry" if city.mood is Mood.ANGRY else ink
    return [(letter + gap, ink), (signs.MOODS[city.mood], mood), (f"{gap}{city.size}", ink)]


def _building_letters(city: City) -> list[Span]:
    """A letter for each building. Those in a rival's colour come last, as capitals."""
    return [
        (letter if colour == city.owner else letter.upper(), badge(colour))
        for kind, colour in sorted(city.buildings, key=lambda each: each.colour != city.owner)
        if (letter := signs.building_letter(kind))
    ]


def compact_city(city: City, letter: str) -> Line:
    rivals = [colour for _, colour in city.buildings if colour != city.owner]
    wonder = [(signs.WONDER, badge(city.owner))] if city.wonders else []
    return [*_head(city, letter), *wonder, *[("*", badge(colour)) for colour in rivals[:1]]]


def normal_city(city: City, letter: str, width: int) -> Line:
    ink = badge(city.owner)
    more = [*_building_letters(city), *[(signs.WONDER, ink)] * len(city.wonders)]
    gap = [(" ", ink)] if 0 < len(more) < width - 3 else []
    return padded([*_head(city, letter), *gap, *more], width, ink)


def rich_city(city: City, letters: Mapping[int, str], width: int) -> list[Line]:
    """A city in the largest hexes: its owner, mood and size, over a row of its buildings."""
    ink = badge(city.owner)
    head = _head(city, letters[city.owner], " ")
    wonders = signs.WONDER * len(city.wonders)
    head += [(f" {wonders}"[5 - width :], ink)] if wonders else []
    if not city.buildings:
        return [padded(head, width, ink)]
    quiet = f"foreground on background+{signs.colour(city.owner)}:32"
    names: list[Span] = []
    for kind, colour in sorted(city.buildings, key=lambda each: each.colour != city.owner):
        name, own = signs.building(kind), colour == city.owner
        names += [(" ", quiet)] if names else []
        names.append((name, quiet) if own else (f"{letters[colour]}:{name}", badge(colour)))
    if length(names) > width:
        names = [
            (text, quiet if text.islower() else own_ink)
            for text, own_ink in _building_letters(city)
        ]
    return [padded(head, width, ink), padded(names, width, quiet)]


def stack(units: Sequence[Unit], letter: str, width: int, *, spaced: bool = False) -> Line:
    """One owner's units in a space, in as much detail as fits."""
    kinds = [unit.kind for unit in units]
    ships = kinds.count(SHIP)
    if ships and ships < len(kinds):
        aboard = signs.units(kind for kind in kinds if kind != SHIP)
        each = f"{signs.UNITS[SHIP] * ships}({aboard})"
        wordings = [f"{letter} {each}"] * spaced + [letter + each]
        wordings.append(f"{letter}{signs.UNITS[SHIP]}{ships}+{len(aboard)}")
    else:
        each, numbers = signs.units(kinds), Counter(kinds)
        counted = "".join(
            f"{sign}{numbers[kind] if numbers[kind] > 1 else ''}"
            for kind, sign in signs.UNITS.items()
            if numbers[kind]
        )
        wordings = [" ".join(letter + each)] if spaced or len(each) == 1 < width - 4 else []
        wordings += [letter + each, letter + counted]
    total = f"{letter}{len(kinds)}"
    text = next((text for text in wordings if len(text) <= width), total)
    if spaced and len(text) + 2 <= width:
        text = f" {text} "

    return [(text, f"{signs.colour(units[0].owner)} bold on background")]
