"""Choosing a leader."""

from collections.abc import Callable, Mapping, Sequence

from civboard.engine.decision import Option
from civboard.kit.wording import listing
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.clash.scene import ClashStage
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line


class LeaderPointer(ClashPointer):
    def row(self, option: Option) -> MenuRow:
        abilities = self.state.catalog.leaders[option.value].abilities
        names = listing(ability.name for ability in abilities)
        return super().row(option)._replace(detail=names, previewed=True)

    def start(self) -> None:
        leaders = [row for row in self.menu.rows if row.option]
        self.scene.offered = {row.topic: (row.key, "accent bold") for row in leaders}
        self.scene.stage = self.home = ClashStage.LEADERS
        super().start()

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        browsing = {"other": self.step} if self.scene.stage is self.home else {}
        return {**super().commands, **browsing}

    def click(self, target: object) -> bool:
        if not isinstance(target, str):
            return super().click(target)
        again = self.scene.card == target
        self.point([row.topic for row in self.menu.rows].index(target))
        return again

    def preview(self, row: MenuRow) -> Sequence[Line]:
        self.scene.card = row.topic
        leader = self.state.catalog.leaders.get(row.topic)
        return [
            [(f"{ability.name}: ", "success bold"), (ability.text, "foreground")]
            for ability in (leader.abilities if leader else ())
        ]
