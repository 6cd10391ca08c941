"""What can take the map's place for a moment: a deal, or a player's hand."""

from itertools import groupby

from textual.geometry import Region

from civboard.civilization.queries import sheets
from civboard.civilization.state.game import Lot
from civboard.kit.wording import a
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.shell.canvas import Canvas, Line, flow, paragraphs


class Deal(CivPanel):
    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        room = canvas.box(canvas.area, title=[("A deal", "foreground bold")])
        half = (room.width - 3) // 2
        height = max(8, room.height // 2)
        for index, lot in enumerate(scene.view.state.deal or ()):
            column = Region(room.x + index * (half + 3), room.y + 1, half, room.height - 1)
            canvas.write(column.x, column.y, scene.who(lot.seat), half)
            tray = Region(column.x, column.y + 2, half, height)
            inside = canvas.box(tray, f"seat-{lot.seat}", [("gives", "foreground")])
            canvas.lines(inside, paragraphs(_given(scene, lot), inside.width))
            below = column.shrink((height + 3, 0, 0, 0))
            canvas.rule(below, below.y - 1, "Has")
            canvas.lines(below, paragraphs(_owned(scene, lot.seat), half))
        canvas.put(room.x + half + 1, room.y + 2 + height // 2, "→", "accent bold")
        canvas.put(room.x + half + 1, room.y + 3 + height // 2, "←", "accent bold")


def _given(scene: CivScene, lot: Lot) -> list[Line]:
    name = scene.view.state.catalog.name
    lines: list[Line] = [[(f"{lot.trade} trade", "trade bold")]] if lot.trade else []
    lines += [[(f"{lot.culture} culture", "culture bold")]] if lot.culture else []
    lines += [[(resource, "resource bold")] for resource in lot.resources]
    lines += [[(name(card), "foreground bold")] for card in lot.facedown]
    lines += [
        [(a(name(back)), "foreground bold"), (", to be picked", "muted")] for back in lot.asked
    ]
    return lines or [[("nothing", "faint")]]


def _owned(scene: CivScene, seat: int) -> list[Line]:
    player = scene.view.state.players[seat]
    texts = [
        f"{player.trade} trade, {player.culture} culture",
        ", ".join(player.resources),
        sheets.facedown_count(scene.view, seat),
    ]
    return [[(text, "muted")] for text in texts if text]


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
    """Outside the groups that are explained, a card has only its name."""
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
