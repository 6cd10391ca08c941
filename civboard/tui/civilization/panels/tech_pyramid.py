"""A tech pyramid, with the trade dial under it."""

from textual.geometry import Region

from civboard.civilization.content.cards import Tech
from civboard.civilization.content.kinds import Verb, verb_of
from civboard.civilization.content.terms import NUMERALS
from civboard.civilization.queries import pyramids, sheets
from civboard.civilization.queries.pyramids import Tier
from civboard.civilization.view import View
from civboard.tui.civilization.scene import CivPanel, CivScene
from civboard.tui.shell.drawing.canvas import DASHED, Canvas, wrap


class Pyramid(CivPanel):
    FOLLOWS_POINTER = True

    def draw(self, canvas: Canvas, scene: CivScene) -> None:
        state = scene.view.state
        seat = (scene.seat + scene.browsing) % len(state.players)
        player, tiers = state.players[seat], pyramids.tiers(scene.view, seat)
        new = state.catalog.techs.get(scene.option.topic) if scene.option else None
        new = new if new and seat == scene.seat and new.id not in player.techs else None
        row = pyramids.row_of(scene.view, seat, new) if new else 0
        area, dial = canvas.area.split_horizontal(-(7 if canvas.height >= 32 else 5))
        title = [(player.name, f"seat-{seat} bold"), ("'s tech pyramid", "foreground")]
        room = canvas.box(area, title=[*title, (f" · {len(player.techs)} known", "muted")])
        room = room.grow((0, 1, 0, 1))
        pitch = max(2, min(6, room.height // len(tiers)))
        bottom = room.bottom - (room.height - pitch * len(tiers)) // 2
        for tier in tiers:
            band = Region(room.x, bottom - tier.level * pitch, room.width, pitch)
            _tier(canvas, band, tier, seat, player.trade, new if row == tier.level else None)
        spends = scene.option is not None and verb_of(scene.option) is Verb.RESEARCH
        _dial(canvas, dial, scene.view, seat, tiers, new if spends else None)


def _tier(
    canvas: Canvas, band: Region, tier: Tier, seat: int, trade: int, new: Tech | None
) -> None:
    known = len(tier.techs)
    slots = max(tier.needed, known + bool(new))
    pitch = min(15, band.width // max(5, slots))
    height = min(4, band.height - 1)
    x, y = band.x + (band.width - slots * pitch + 1) // 2, band.bottom - 1 - height
    for index in range(slots):
        slot = Region(x + index * pitch, y, pitch - 1, height)
        if index < known:
            _face(
                canvas,
                slot,
                tier.techs[index].name,
                "foreground bold",
                f"background+seat-{seat}:24",
            )
            if height > 2:
                canvas.put(slot.x, slot.y, "▀" * slot.width, f"seat-{seat}")
        elif index == known and new:
            _face(canvas, slot, new.name, "ink bold", "accent")
        else:
            free = index < known + tier.spaces
            if height > 2:
                canvas.box(slot, "muted" if free else "line", border=DASHED)
            else:
                canvas.fill(slot, "background+muted:16" if free else "background+muted:6")
            word = "open" if free else "·" * (height <= 2)
            canvas.centre(slot, slot.y + (height - 1) // 2, [(word, "muted" if free else "line")])
    within_reach = tier.spaces and trade >= tier.price
    caption = f" · {tier.price} trade" + (" · wins the game" if tier.needed == 1 else "")
    numeral = (NUMERALS[tier.level], "accent bold" if within_reach else "faint")
    canvas.centre(band, band.bottom - 1, [numeral, (caption, "muted" if within_reach else "faint")])


def _face(canvas: Canvas, slot: Region, name: str, ink: str, back: str) -> None:
    canvas.fill(slot, back)
    top = int(slot.height > 2)
    if " " not in name and len(name) > slot.width:
        cut = min(slot.width - 1, len(name) - 4)
        name = f"{name[:cut]}- {name[cut:]}"
    for y, line in enumerate(wrap([(name, ink)], slot.width)[: slot.height - top], slot.y + top):
        canvas.centre(slot, y, line)


def _dial(
    canvas: Canvas, area: Region, view: View, seat: int, tiers: list[Tier], new: Tech | None
) -> None:
    trade = sheets.sheet(view, seat).number("Trade")
    by_coins = pyramids.kept_by_coins(view, seat, new)
    keeps_all = pyramids.keeps_all_trade(view, seat, new)
    kept, most = trade.value if keeps_all else by_coins, trade.limit or trade.value
    room = canvas.box(area, title=[("Trade dial", "foreground")])
    room = room.shrink((int(room.height > 3), 0, 0, 0))
    width, colour = room.width - 9, f"seat-{seat}"

    def column(amount: int) -> int:
        return amount * width // most

    canvas.put(room.x, room.y, "·" * width, "line")
    canvas.put(
        room.x, room.y, ("▒" if new else "█") * column(trade.value), f"{colour}+background:40"
    )
    canvas.put(room.x, room.y, "█" * column(kept if new else trade.value), colour)
    change = [(" → ", "muted"), (str(kept), "accent bold")] if new else []
    canvas.right(room.right, room.y, [(str(trade.value), "foreground bold"), *change])
    for tier in tiers:
        ink = "accent" if trade.value >= tier.price else "faint"
        canvas.put(room.x + max(0, column(tier.price) - 1), room.y + 1, NUMERALS[tier.level], ink)
    rule = "Research spends all trade. Coins keep "
    if keeps_all:
        rule = "First to a tech keeps all. Else coins keep "
    note = [(rule, "muted"), (str(by_coins), "foreground bold")]
    canvas.write(room.x, room.bottom - 1, [*note, (".", "muted")], room.width)
