"""A list of many picks with a running total, as for a Collect, a Recruit, a group or a trade."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Final

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.hooks.occasions import Source
from civboard.clash.rules.picks import PickDecision
from civboard.clash.state.pieces import Unit
from civboard.tui.clash.previews import changes
from civboard.tui.clash.prompt import look_ahead, menus, pick_list_rows
from civboard.tui.clash.prompt.look_ahead import Answers, ClashQuestion
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line

_CLEAR: Final = "0"
_FIXED_KEYS: Final[dict[str, str]] = {
    Kind.COLLECT: menus.AROUND,
    Kind.RECRUIT: "".join(pick_list_rows.UNIT_KEYS.values()),
}
_DEEDS: Final[dict[str, str]] = {
    Kind.COLLECT: "Collect these",
    Kind.RECRUIT: "Recruit these",
    Kind.GROUP: "Move these",
    Kind.PAY_MIX: "Pay these",
    Kind.HAPPINESS: "Raise these",
    Kind.GAIN_MIX: "Take these",
    Kind.CASUALTIES: "Lose these",
    Kind.LOSE: "Lose these",
    Kind.TRADE_TERMS: "Make this offer",
}
_LONGEST_METER: Final = 6


class ListPointer(ClashPointer):
    def __init__(self, question: ClashQuestion, wanted: Answers = ()) -> None:
        decision = question.decision
        assert isinstance(decision, PickDecision)
        self.listed, self.picking = decision, decision.picking
        alone = len(self.picking.items) == 1
        self.picks = list(self.picking.default if alone else decision.default)
        """The indexes of the picked items, oldest first: one too many replaces the oldest."""
        self._limits = [self.picking.limit(index) for index in range(len(self.picking.items))]
        self.counted = max(self._limits, default=0) > 1 or decision.kind == Kind.RECRUIT
        self._items: list[int] = []
        """For each of the menu's first rows, the index of its item."""
        super().__init__(question, wanted)

    # The rows

    def rows(self) -> Sequence[MenuRow]:
        offered, keys = self.picking.items, pick_list_rows.keys(self.state, self.picking)
        self._items = sorted(range(len(offered)), key=lambda index: keys[index] or "~")
        apart = len({item.place for item in offered}) > 1 or self.listed.kind == Kind.COLLECT
        found = [
            MenuRow(
                offered[index].label,
                section=offered[index].section,
                key=keys[index],
                action=partial(self._tap, index),
                option=offered[index],
                topic=offered[index].topic,
                place=offered[index].place if apart else None,
            )
            for index in self._items
        ]
        deed = _DEEDS.get(self.listed.kind, "Choose these")
        self._take = MenuRow(deed, key="enter", action=self._take_all, pinned=True)
        extras = [o for o in self.question.options if o not in offered and not o.passes]
        reserved = _CLEAR + _FIXED_KEYS.get(self.listed.kind, "")
        return menus.keyed([*found, self._take, *map(self.row, extras)], reserved)

    def could_pay_otherwise(self) -> bool:
        priced = ((i,) for i, item in enumerate(self.picking.items) if item.price)
        return any(self.project(run).ways for run in map(self._answers, priced) if run)

    def start(self) -> None:
        """Highlight the first ticked item, since Enter takes what is ticked."""
        self.menu.index = min(map(self._items.index, self.picks), default=self.menu.index)
        super().start()

    def update_preview(self) -> None:
        menu, most = self.menu, self.picking.most
        assert isinstance(menu.rows, list)
        for at, index in enumerate(self._items):
            item, number = self.picking.items[index], self.picks.count(index)
            drawn = pick_list_rows.drawn(
                item, self.seat, number, counted=self.counted, highlighted=at == menu.index
            )
            menu.rows[at] = menu.rows[at]._replace(drawn=drawn)
        if 1 < most <= _LONGEST_METER:
            size = len(self.picks)
            menu.tally = [("■" * size, "success"), ("·" * (most - size), "faint")]
        super().update_preview()
        if menu.row is None:
            self._total()

    # Picking

    @property
    def item_rows(self) -> dict[int, MenuRow]:
        return dict(zip(self._items, self.menu.rows, strict=False))

    @property
    def _item(self) -> int | None:
        index = self.menu.index
        return self._items[index] if index is not None and index < len(self._items) else None

    def _answers(self, picks: Sequence[int]) -> Answers:
        return self.listed.answers_for(tuple(sorted(picks)))

    @property
    def highlighted(self) -> Answers:
        return self._answers(self.picks)

    def _add(self, index: int) -> bool:
        """Pick an item, if need be in place of the oldest pick that makes room.

        False if none does.
        """
        picking, wanted = self.picking, [*self.picks, index]
        if wanted.count(index) > self._limits[index]:
            return False
        full = len(wanted) > picking.most
        others = [at for at, other in enumerate(wanted) if other != index]
        swaps = [wanted[:at] + wanted[at + 1 :] for at in others]
        if picking.viable:
            ways = [*filter(self._answers, swaps), *swaps] if full else [wanted]
        else:
            replaces = full or self.listed.kind != Kind.RECRUIT
            ways = [*filter(self._answers, [wanted, *swaps] if replaces else [wanted])]
        self.picks = ways[0] if ways else self.picks
        return bool(ways)

    def _tap(self, index: int) -> None:
        """Pick one more of an item. If no more fit, unpick it, except in a Recruit."""
        refused = not self._add(index)
        starts_again = index in self.picks and self.listed.kind != Kind.RECRUIT
        if refused and starts_again:
            self.picks = [other for other in self.picks if other != index]
        aiming = self.scene.aiming
        self.point(self._items.index(index))
        self.scene.aiming = aiming
        if refused and not starts_again:
            self._refuse(index)

    def _refuse(self, index: int) -> None:
        wanted, picking = tuple(sorted((*self.picks, index))), self.picking
        explained = self.listed.kind == Kind.RECRUIT and len(wanted) <= picking.most
        told = picking.warnings(wanted) if picking.warnings and explained else ()
        self.remark = next(iter(told), "There is no room for more of those.")

    def _change(self, by: int) -> None:
        index = self._item
        assert index is not None
        refused = by > 0 and not self._add(index)
        if by < 0 and index in self.picks:
            self.picks.remove(index)
        self.point(self.menu.index)
        if refused:
            self._refuse(index)

    def press(self, key: str) -> MenuRow | None:
        if key == _CLEAR and not self.digits:
            self.picks = list(self.listed.picked)
            self.point(self.menu.index)
            return None
        sharing = [index for index, row in self.item_rows.items() if row.key == key]
        if len(sharing) > 1 and not self.digits:
            return MenuRow("", action=partial(self._next_of, sharing))
        return super().press(key)

    def _next_of(self, sharing: Sequence[int]) -> None:
        """Pick the next good of a space that offers several. After the last, pick none."""
        ticked = [at for at, index in enumerate(sharing) if index in self.picks]
        self.picks = [index for index in self.picks if index not in sharing]
        later = sharing[ticked[-1] + 1 :] if ticked else sharing
        added = next((index for index in later if self._add(index)), sharing[0])
        self.point(self._items.index(added))

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        commands = dict(super().commands)
        if self._item is not None and not self.scene.aiming:
            commands["amount"] = self._change
        return commands

    def chosen(self) -> Sequence[MenuRow]:
        """Enter takes the whole list, unless it is empty or the cursor is on the map."""
        if self._item is None or self.scene.aiming:
            return super().chosen()[:1]
        return [self._take] if self.picks or self.highlighted else super().chosen()

    def _take_all(self) -> None:
        if answers := self.highlighted:
            self.take(answers)
        else:
            self.remark = "Those will not do." if self.picks else "Pick something first."

    def click(self, target: object) -> bool:
        """One click ticks a space."""
        if super().click(target) and not self.rows_here():
            return True
        sharing = [index for index, row in self.item_rows.items() if row in self.rows_here()]
        if len(sharing) > 1:
            self._next_of(sharing)
        elif sharing:
            self.scene.aiming = False
            self._tap(sharing[0])
        return False

    def click_row(self, index: int) -> bool:
        self.point(index)
        if self._item is None:
            return True
        self._tap(self._item)
        return False

    def suggest(self, answers: Answers) -> MenuRow | None:
        picks = self.listed.reached_by(look_ahead.remaining(self.question, answers))
        if picks is None:
            return super().suggest(answers)
        self.picks = list(picks)
        self.point(min(map(self._items.index, picks), default=self.menu.index))
        return MenuRow("what is picked here", answers=(*self.question.answers, *self.highlighted))

    def close(self) -> None:
        """Go back. Leaving Regroup returns to the destinations of the group as it was."""
        kept = self.listed.kind == Kind.GROUP and look_ahead.descend(self.question, self.wanted)
        if kept and kept is not self.question:
            look_ahead.show(kept)
        else:
            super().close()

    # The running total

    def preview(self, row: MenuRow) -> Sequence[Line]:
        option, lines = row.option, self._total()
        if option is None or self._item is None:
            return lines
        if self.picks and self._item not in self.picks and not (self.counted or self.scene.aiming):
            lines.append([("Not ticked: Right ticks it.", "muted")])
        if option.detail and not isinstance(option.value, Source | Unit):
            lines.append([(f"{option.label}: {option.detail}", "muted")])
        return lines

    def _total(self) -> list[Line]:
        picks, answers = tuple(sorted(self.picks)), self.highlighted
        lines = pick_list_rows.summary(self.picking, picks)
        if answers and not self.onward(answers):
            projection = self.project(answers)
            changed = self.outcome(projection)
            if lines and not projection.barrier:
                changed = [*changes.losses(self.state, projection.view.state, self.seat)]
            lines += [*changed, *self.payment(projection, [self.picking.items[i] for i in picks])]
            if projection.barrier:
                lines.append([("It cannot be undone.", "warning")])
        elif picks and not answers and not lines:
            lines = [[("Those will not do yet.", "warning")]]
        pick_list_rows.mark_spaces(self.scene, self.picking, picks)
        return lines
