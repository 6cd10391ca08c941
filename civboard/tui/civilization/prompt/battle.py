"""Choosing a unit and a front in a battle."""

from collections.abc import Callable, Mapping

from civboard.civilization.queries import battles
from civboard.tui.civilization.prompt.pointer import CivPointer
from civboard.tui.civilization.scene import BattleClick
from civboard.tui.play.scene import Stage


class BattlePointer(CivPointer):
    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        return {"unit": self._next_unit} if self.scene.stage is Stage.BATTLE else {}

    def click(self, target: object) -> bool:
        """A click picks a unit or a front. A second on the same front plays the unit there."""
        if not isinstance(target, BattleClick):
            return super().click(target)
        plays, before = self._plays(), self.menu.index
        current = self._highlighted() or next(iter(plays), None)
        if current is None:
            return False
        unit, front = current
        wanted = BattleClick(target.unit, front) if target.unit else BattleClick(unit, target.front)
        self.point(plays.get(wanted, before))
        return target.unit is None and plays.get(wanted) == before

    def _next_unit(self, by: int) -> None:
        """Highlight the next unit of the hand, against the same front."""
        plays = self._plays()
        if units := list(dict.fromkeys(play.unit for play in plays)):
            unit, front = self._highlighted() or (units[-1], None)
            self.point(plays[BattleClick(units[(units.index(unit) + by) % len(units)], front)])

    def _highlighted(self) -> BattleClick | None:
        return next((play for play, at in self._plays().items() if at == self.menu.index), None)

    def _plays(self) -> dict[BattleClick, int]:
        """The index of the row for each unit and front."""
        return {
            BattleClick(play.unit, play.front): index
            for index, row in enumerate(self.menu.rows)
            if row.option and (play := battles.clash(self.scene.view, row.option))
        }
