"""Turns the terminal's lines, cards and pages into plain data for the page's script."""

from collections.abc import Iterable

from civboard.engine.ruleset import Json
from civboard.tui.play.phone import Cards
from civboard.tui.shell.drawing.canvas import Line
from civboard.tui.shell.drawing.reference_lines import Face, PageLine


def spans(line: Line) -> list[Json]:
    """A line's spans for the page. Each keeps one colour: its background, if it has one."""
    found = []
    for text, ink in line:
        words = ink.split()
        colour = words[-1] if "on" in words else words[0]
        found += [{"text": text, "colour": colour, "bold": "bold" in words}] if text else []
    return found


def face(shown: Face) -> Json:
    return {"lead": shown.lead, "name": shown.name, "note": spans(shown.note), "text": shown.text}


def hand(groups: Iterable[Cards]) -> list[Json]:
    return [
        {"title": title, "cards": [list(map(face, card)) for card in cards]}
        for title, cards in groups
        if cards
    ]


def sheet(lines: Iterable[PageLine]) -> list[Json]:
    sections: list[Json] = [{"title": "", "note": "", "lines": []}]
    for line in lines:
        if line.face and line.is_heading:
            sections.append({"title": line.face.name, "note": line.face.text, "lines": []})
        elif line.face:
            sections[-1]["lines"].append(face(line.face))
    return [section for section in sections if section["lines"]]
