"""A player's hand, which takes the map's place."""

from itertools import groupby

from civboard.civilization.queries import sheets
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.shell.drawing.canvas import Canvas, Line, flow, paragraphs


class Hand(CivPanel):
    """All that a player holds, with what each card does."""

    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        sheet, colour = sheets.sheet(scene.view, scene.seat), f"seat-{scene.seat}"
        title = [("Your hand", f"{colour} bold"), (f" · for {sheet.name}'s eyes only", "muted")]
        room = canvas.box(canvas.area, title=title)
        for explained in (sheets.GROUPS, (sheets.FACEDOWN,), ()):
            lines = _hand_lines(sheet, room.width, explained)
            if len(lines) <= room.height:
                break
        else:
            lines[room.height - 1 :] = [[("… and more, on your civilization's sheet.", "faint")]]
        canvas.lines(room, lines)


def _hand_lines(sheet: sheets.Sheet, width: int, explained: tuple[str, ...]) -> list[Line]:
    """The hand by group. Only cards in the `explained` groups get their whole text."""
    holdings = sorted(sheet.holdings, key=lambda holding: sheets.GROUPS.index(holding.group))
    spaced = explained == sheets.GROUPS
    lines: list[Line] = []
    if not any(holding.group == sheets.FACEDOWN for holding in holdings):
        lines += [[("You hold no facedown cards or tokens.", "faint")], []]
    for group, members in groupby(holdings, lambda holding: holding.group):
        items: list[Line] = []
        for holding in members:
            copies = f" ×{holding.copies}" if holding.copies > 1 else ""
            told = group in explained or group == sheets.FACEDOWN
            text = f" {holding.text}" if holding.text and told else ""
            items.append([(holding.name + copies, "foreground bold"), (text, "muted")])
        lines.append([(group, "accent bold")])
        if group in explained and group in (sheets.FACEDOWN, sheets.FACEUP):
            lines += paragraphs(items, width)
        else:
            lines += items if group == sheets.FACEDOWN else flow(items, width, "   ")
        lines += [[]] * spaced
    return lines[:-1] if spaced else lines
