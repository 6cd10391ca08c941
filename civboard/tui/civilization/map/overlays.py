"""What the overlay key lays over the map, and the trails of moves that show without one."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.queries import reach
from civboard.tui.civilization import signs
from civboard.tui.civilization.scene import CivScene, Overlay
from civboard.tui.civilization.signs import Sign

TINTS: Final[dict[str, str]] = {Overlay.SITES: "success", Overlay.THREATS: "error"}


def notes(scene: CivScene) -> Iterator[tuple[int, Sign]]:
    """The sign to add to each square: the overlay's, or else recent moves and the battle."""
    if scene.overlay is Overlay.SITES:
        for place, (production, _) in reach.city_sites(scene.view, scene.seat).items():
            yield place, signs.site(production)
    elif scene.overlay is Overlay.THREATS:
        for place, seats in reach.threats(scene.view, scene.seat).items():
            yield place, _threat(scene, seats)
    else:
        for event in scene.on_map(scene.story.news):
            if event.kind in ("move", "approach") and event.seat is not None and event.text:
                trail = signs.ROUTE._replace(ink=f"seat-{event.seat} bold")
                yield from ((place, trail) for place in event.places[:-1])
        if battle := scene.battlefield.state.battle:
            yield battle.square, signs.BATTLE


def _threat(scene: CivScene, seats: list[int]) -> Sign:
    if len(seats) > 1:
        return signs.THREAT
    letter, sign = scene.letters[seats[0]], signs.THREAT
    name = f"{scene.view.state.names[seats[0]]}'s reach"
    return Sign(sign.unicode + letter, sign.ascii + letter, name, sign.ink)
