"""The top line: the turn and its phases."""

from typing import Final

from civboard.civilization.state.game import Phase
from civboard.tui.civilization.scene import CivScene
from civboard.tui.play.panels.top_line import TopLine
from civboard.tui.shell.drawing.canvas import Canvas

_SHORT: Final = {Phase.START_OF_TURN: "Start", Phase.CITY_MANAGEMENT: "Cities"}


class PhaseLine(TopLine[CivScene]):
    def draw_progress(self, canvas: Canvas, scene: CivScene, x: int, *, wide: bool) -> int:
        state = scene.view.state
        x = canvas.put(x, 0, f"Turn {state.turn}  ", "foreground bold")
        phases = [Phase.SETUP] if state.phase is Phase.SETUP else list(Phase)[1:]
        for index, phase in enumerate(phases):
            name = phase.heading if wide else _SHORT.get(phase, phase.heading)
            before = " " * (index > 0 and phases[index - 1] is state.phase)
            x = canvas.put(x, 0, f"{before}›{' ' * (phase is state.phase)}" * bool(index), "faint")
            ink = "muted" if index < phases.index(state.phase) else "faint"
            x = canvas.put(x, 0, f" {name} ", "ink bold on accent" if phase is state.phase else ink)
        return x
