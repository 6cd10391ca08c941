"""What a scene puts on the map: trails, an overlay, lit and ticked spaces, and the cursor."""

from typing import Final

from civboard.clash.content.terms import BARBARIANS
from civboard.kit.standings import BATTLE
from civboard.tui.clash import signs
from civboard.tui.clash.map import overlays
from civboard.tui.clash.map.one_hex import Mark
from civboard.tui.clash.map.picture import UNMARKED
from civboard.tui.clash.scene import ClashScene, ClashStage
from civboard.tui.play.scene import Stage

_JOURNEYS: Final = ("move", "barbarians", "retreat")
_DEEDS: Final = {BATTLE: "fight", "capture": "taken", "founded": "new"}


def cursor_of(scene: ClashScene) -> int | None:
    """The space that is pointed at. In a battle it is the battle's."""
    if scene.stage is Stage.BATTLE and scene.battlefield.battle:
        return scene.battlefield.battle.space
    on_map = scene.stage is not ClashStage.ADVANCES and scene.cursor is not None
    return scene.cursor if on_map and scene.cursor in scene.view.state.shape.region_of else None


def caption(scene: ClashScene) -> str:
    """The overlay's caption, with "none" added if it marks no space."""
    empty = scene.overlay and not background_marks(scene)
    return f"{scene.overlay}: none" if empty else scene.overlay


def background_marks(scene: ClashScene) -> dict[int, Mark]:
    """The overlay's marks, or else those of recent moves, battles and new cities."""
    state = scene.view.state
    if scene.overlay:
        laid = overlays.marks(state, scene.overlay, scene.seat, cursor_of(scene))
        return {space: mark._replace(urgent=True) for space, mark in laid.items()}
    marks = {}
    for event in scene.on_map([*scene.story.news, *scene.latest]):
        owner = BARBARIANS if event.seat is None else event.seat
        colour = signs.colour(owner)
        if event.kind in _JOURNEYS and len(event.places) == 2:
            start, end = event.places
            arrow = scene.letters[owner] + signs.heading(state, start, end)
            marks[start] = Mark(note=(arrow, f"{colour} bold"), tint=f"{colour}:10")
            marks.setdefault(end, Mark(tint=f"{colour}:20"))
        elif event.kind in _DEEDS:
            marks[event.places[0]] = Mark(note=(_DEEDS[event.kind], colour), tint=f"{colour}:25")
    return marks


def marks_of(scene: ClashScene, background: dict[int, Mark]) -> dict[int, Mark]:
    """The `background` marks, with the lit spaces, the preview and the cursor laid over them."""
    marks = background.copy()

    def change(space: int, mark: Mark) -> None:
        under = marks.get(space, UNMARKED)
        marks[space] = Mark(
            mark.key or under.key,
            mark.note or under.note,
            mark.tint or under.tint,
            mark.cursor,
            mark.terrain or under.terrain,
            under.urgent,
        )

    for space, (key, colour) in scene.lit.items():
        change(space, Mark(key=(key, colour), tint="error:26" if colour == "error" else "lit:20"))
    for space in scene.ticked:
        change(space, Mark(tint="accent:15"))
    for space, (text, colour) in scene.notes.items():
        change(space, Mark(note=(text, f"{colour.split()[0]} bold")))
    for space, terrain in scene.laid.items():
        change(space, Mark(terrain=terrain))
    if (cursor := cursor_of(scene)) is not None:
        ink = "ink bold on lit" if scene.aiming else "ink bold on muted"
        change(cursor, Mark(cursor=ink, tint="lit:30" if scene.aiming else "lit:18"))
    return marks


def outlines_of(scene: ClashScene) -> dict[int, str]:
    """The ink of each outlined space: the ticked ones, or else the lit, and the cursor."""
    outlines = dict.fromkeys(scene.ticked or scene.lit, "accent bold")
    if (cursor := cursor_of(scene)) is not None:
        outlines.pop(cursor, None)
        outlines[cursor] = "lit bold" if scene.aiming else "foreground"
    return outlines
