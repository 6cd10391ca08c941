"""The order of a move's rows, and which of them are picked on the map."""

from civboard.civilization.rules.geography import facedown_squares
from civboard.tui.civilization.scene import CivScene
from civboard.tui.play.prompt.rows import MenuRow


def for_a_move(scene: CivScene, rows: list[MenuRow]) -> list[MenuRow]:
    """Order a move's rows: attacks, exploring, plain moves, stopping, and abilities.

    Plain moves are folded away and picked on the map, and so is all but the shortest way onto each
    facedown tile. The farthest come first and so get the one-digit keys, since most moves use all
    their steps.
    """
    tiles = facedown_squares(scene.view.state.board.facedown)
    shortest: dict[int, MenuRow] = {}
    for row in sorted(rows, key=lambda row: row.price):
        if row.place in tiles:
            shortest.setdefault(tiles[row.place], row)
    ranked: list[tuple[int, MenuRow]] = []
    for row in rows:
        option, place = row.option, row.place
        assert option is not None
        if place is None:
            ranked.append((4 if option.passes else 5 + bool(row.section), row))
        elif place in tiles:
            row, listed = row._replace(label=f"{row.label} tile"), row is shortest[tiles[place]]
            ranked.append((1, row) if listed else (3, row._replace(folded=True, numbered=False)))
        elif row.topic:
            named = row._replace(label=f"{row.label} {row.topic}", detail="")
            ranked.append((0 if option.attack else 1, named))
        else:
            ranked.append((2, row._replace(folded=True)))
    ranked.sort(key=lambda pair: (pair[0], -pair[1].price * pair[1].folded))
    return [row for _, row in ranked]
