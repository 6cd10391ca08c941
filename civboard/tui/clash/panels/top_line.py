"""The top line: the age, the round and the faceup cards in force."""

from civboard.clash.queries import faceup, numbers
from civboard.clash.state.game import ROUNDS, Phase
from civboard.tui.clash.scene import ClashScene
from civboard.tui.play.panels.top_line import TopLine
from civboard.tui.shell.drawing.canvas import Canvas, Line, Span, length


class AgeLine(TopLine[ClashScene]):
    def draw_progress(self, canvas: Canvas, scene: ClashScene, x: int, *, wide: bool) -> int:
        state = scene.view.state
        x = canvas.put(x, 0, f"Age {state.age}", "foreground bold")
        x = canvas.put(x, 0, f" of {numbers.last_age(state)}  ", "muted")
        now = ROUNDS if state.phase is Phase.STATUS else state.round - 1
        for index, name in enumerate([*(f"Round {n + 1}" for n in range(ROUNDS)), "Status"]):
            if index == now:
                x = canvas.put(x, 0, f" {name} ", "ink bold on accent")
            elif wide:
                text = f"{name} › " if index < now else f" › {name}"
                x = canvas.put(x, 0, text, "muted" if index < now else "faint")
        who = length(scene.who(scene.deciding or 0)) + len(scene.status) + 3
        return canvas.write(x, 0, _in_force(scene), max(0, canvas.width - x - who))


def _in_force(scene: ClashScene) -> Line:
    """The faceup cards that bind anybody, each with the letters of those whom it concerns."""
    state, line = scene.view.state, list[Span]()
    for card, seats in faceup.in_force(state, scene.seat).items():
        line.append((f"{',' if line else ' '} {state.catalog.name(card)}", "warning"))
        line += [(f" {scene.letters[seat]}", f"seat-{seat} bold") for seat in seats]
    return line
