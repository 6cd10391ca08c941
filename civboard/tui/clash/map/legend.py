"""What the signs on the map mean."""

from civboard.clash.content.terms import BARBARIANS, TERRAIN_NAMES, Mood
from civboard.tui.clash import signs
from civboard.tui.clash.map.one_hex import Display
from civboard.tui.clash.map.window import display_of
from civboard.tui.clash.scene import ClashPanel, ClashScene
from civboard.tui.shell.drawing.canvas import Canvas, Line, flow


def entries(
    scene: ClashScene, display: Display, *, rich: bool, full: bool = False, small: bool = False
) -> list[Line]:
    """The main signs with their meanings, or with `full` all of them.

    `rich` is for the largest hexes, where a building has two letters, and `small` for the smallest,
    where it has none.
    """
    catalog, letter = scene.view.state.catalog, scene.letters[scene.seat]
    letters = signs.building if rich else signs.building_letter
    moods = (Mood.HAPPY, Mood.NEUTRAL, Mood.ANGRY) if full else (Mood.HAPPY, Mood.ANGRY)
    pairs = [(sign, kind) for kind, sign in signs.UNITS.items() if kind in catalog.units]
    pairs += [(f"{letter}{signs.MOODS[Mood.HAPPY]}2", "city: owner, mood, size")] * full
    pairs += [(signs.MOODS[mood], mood.word) for mood in moods]
    pairs += [(scene.letters[BARBARIANS], "barbarians, pirates" if full else "barbarians")]
    pairs += [(signs.WONDER, "wonder"), ("( )", "aboard")]
    pairs += [(signs.CULTURE, "culture")] * full
    pairs += [("", "In larger hexes:")] * small
    pairs += [(letters(kind), card.name) for kind, card in catalog.buildings.items()]
    pairs += [(f"{letter}:Te" if rich else "T or *", "in a rival's colour")] * full
    pairs += [(display.sign(terrain), name) for terrain, name in TERRAIN_NAMES.items()]
    pairs += [(signs.EXHAUSTED, "exhausted"), *[(f"{letter}↗", "left this way")] * full]
    sign_ink, ink = ("foreground bold", "muted") if full else ("foreground", "faint")
    return [[(sign, sign_ink), (f" {name}" if sign else name, ink)] for sign, name in pairs]


class Legend(ClashPanel):
    FOLLOWS_POINTER = True

    rich = small = False

    def entries(self, scene: ClashScene) -> list[Line]:
        players = map(scene.who, range(len(scene.view.state.players)))
        small = self.small and not scene.zoom
        return [*players, *entries(scene, display_of(self), rich=self.rich, full=True, small=small)]

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        room = canvas.box(canvas.area, title=[("Legend", "foreground bold")])
        canvas.lines(room, flow(self.entries(scene), room.width))
