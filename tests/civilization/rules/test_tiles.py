"""The 43 map tiles: what is printed on them, and how they are turned when discovered."""

from collections import Counter

import pytest

from civboard.civilization.content.catalog import catalog
from tests.civilization.scenes import culture_from_arts, proving
from tests.civilization.table import FAME, WISDOM, Table, sq

SETS = {"base": "base", "ff": FAME, "ww": WISDOM}
PRINTED = """
home-america  base Mi  M   W   G   / F   Ms  G@  W   / D   D   Mn  F   / W   D   W   Fw
home-china    base D   D   D   Gw  / Mi  D@  G   G   / M   M   F   F   / Mc  W   F   Ws
home-egypt    base F   W   M   Mn  / Dw  D@  G   D   / D   F   D   D   / D   F   Ws  M
home-germany  base Ws  G   W   W   / G   M   D@  W   / F   M   Mi  F   / M$  M   D   Gw
home-rome     base M   Dn  M   Fs  / W   M   D   Mi  / F   M   G@  W   / Ww  F   M   W
home-russia   base W   W   M   M   / D   M   G@  W   / D   F   M   W   / Fw  D   G   Mi
home-arabia   ff   Dc  D   D   W   / Fw  M   G   F   / W   F   D@  Ws  / F   Wn  M   W
home-greece   ff   W   F   F   M   / F   M   M@  Ws  / W   G   D   Wn  / W   Fw  W   Wc
home-india    ff   M   M   M   G   / M   G@  F@  M   / W   Fn  D   W   / W   F   W   W
home-spain    ff   W   W   Mi  M   / W   F   M@  W   / Ws  Gw  F   Wn  / W   M   D   W$
home-aztecs   ww   F   F   F   W   / F   W$  Gw@ W   / M   G   M   F   / M   D   F   Dn
home-england  ww   W   Mi  M   Ws  / W   M   F   W   / Ws  Mw  F@  Gc  / G   F   W   Ws
home-france   ww   W   Ws  F   F   / Gw  G@  F   M   / W   G   Mi  Dn  / W   F   D   W
home-japan    ww   Ww  W   M   F   / Ws  F   Mi  W   / G$  M@  F   Ww  / M   W   W   W
home-mongolia ww   M   Wc  F   M   / M   F   F   G   / D   Gs@ M   D   / Ds  D   Dn  D
home-zulu     ww   Dn  M   Ds  D   / M   G@  G   F   / M   D   F   W   / Ds  Fw  W   W
tile-01       base Gv  G   F   F   / D   G   Fw  F   / M   W   W   G   / Dh  Mc  W   G
tile-02       base D   D   Gh  G   / D   Fn  F   G   / W   W   W   M   / G   Gh  M   M
tile-03       base Fw  D   M   M   / M   G   Gh  W   / F   F   G   W   / Fh  F   M   F
tile-04       base D   G   W   W   / D   Gv  F   Fw  / M$  D   G   F   / M   M   G   Gh
tile-05       base W   W   Ws  W   / W   W   G   Fh  / W   Gv  F   F   / G   F   F   D
tile-06       base Ms  Fh  W   W   / G   G   W   F   / M   M   Gh  F   / D   D   M   M
tile-07       base Mn  D   D   W   / M   Gv  M   W   / M   F   G   W   / Mh  M   F   W
tile-08       base M   W   M   Mi  / D   M   W   Gh  / Fh  D   G   F   / F   G   F   F
tile-09       base F   Wc  Fw  Mv  / F   W   W   M   / F   Gh  W   F   / M   F   W   F
tile-10       base D   Mh  M   D   / D   M   D   G   / Dn  D   G   W   / D   D   Gh  F
tile-11       base Mi  M   G   W   / D   M   F   Gh  / Dv  M   M   Fc  / D   M   M   M
tile-12       base M   D   Gv  G   / D   M   Gc  F   / Dn  G   F   F   / D   Dh  D   D
tile-13       base W   W   W   W   / Mi  Gh  M   D   / M   F   G   Dv  / W   W   W   Ws
tile-14       base W   G   W   W   / D   Gh  W   W   / Dc  F   Ws  M   / M   G   Gh  G
tile-15       ff   Ws  W   W   W   / W   W   W*  W   / W   W   W   W   / Mi  M   F   G
tile-16       ff   W   M   M   Dn  / W   M*  M   G   / W   Wc  M   G   / M   M   F   F
tile-17       ff   M   D   D   G   / M   M   M   W   / W   W   F$* W   / W   Fw  F   F
tile-18       ff   Fw  W   W   Ws  / Gv  W   F   W   / M   Gh  F   G   / F   F   D   D
tile-19       ff   Gh  W$  W   G   / F   G   W   Mi  / F   W   Ws  Gh  / G   W   Gw  Dn
tile-20       ff   D   G   Dn  G   / G   Fw  Gv  F   / F   Gv  F   G   / W   F   W   F
tile-21       ff   F   F   W   G   / F   M   Mi  Gh  / Gw  M   M   F   / Gv  W   F   F
tile-22       ww   G   F   F   Gw  / M   Mi  G*  G   / G   G   W   G   / F   F   F   W
tile-23       ww   Ds  D   M   M   / D   D   D*  M   / M   D   D   D   / M   M   D   D
tile-24       ww   M   Mv  Mi  D   / M   W$  M   D   / F   W   F   G   / F   W   W   Fv
tile-25       ww   G   M   Ws  M$v / Gw  Gh  W   W   / G   M   M   M   / F   F   G   D
tile-26       ww   G   G   Gv  G   / F   W   W   F   / F   W   W   F   / Gw  F   G   Gh
tile-27       ww   D   D   D   D   / W   Gh  Gh  Dn  / F   G   W   W   / F   F   F   F
"""
# For a capital on B2, C2, B3 and C3: trade/production, then resources, culture and coins.
CAPITALS = """
home-america  3/5 ni    | 3/5 sn    | 4/4 sn    | 4/5 ws
home-china    3/5 i     | 3/5 w     | 2/7 ic    | 3/5 s
home-egypt    4/5 w     | 5/4 n     | 6/2 ws    | 4/5 s
home-germany  3/4 si    | 3/5 i     | 2/6 i$    | 3/5 w
home-rome     3/5 n     | 2/6 sni   | 3/6 w     | 3/6 i
home-russia   4/4       | 3/6       | 3/4 w     | 3/4 i
home-arabia   5/4 wc    | 5/5 s     | 3/6 wn    | 3/6 sn
home-greece   3/7       | 3/6 sn    | 4/6 w     | 4/4 wsnc
home-india    2/8 n     | 2/5 n     | 4/5       | 3/7 n
home-spain    4/4 wsi   | 3/6 wni   | 4/6 s     | 4/4 wn$
home-aztecs   water     | 3/7 $     | 2/7 w$    | 4/4 wn$
home-england  3/7 wsi   | 2/6 wsic  | 3/7 s     | 3/6 wsc
home-france   3/5 wsi   | 2/6 sni   | 3/5 wi    | 3/5 n
home-japan    3/5 wsi$  | 3/8 w     | 3/6 si$   | 5/4 wi
home-mongolia 2/7 sc    | 2/6 sc    | 4/6 sn    | 4/4 sn
home-zulu     3/5 sn    | 4/5 s     | 2/6 ws    | 4/4 w
"""
RESOURCES = {"w": "wheat", "s": "silk", "n": "incense", "i": "iron"}
TILES = {
    tile: (SETS[box], rows.replace("/", " ").split())
    for tile, box, rows in (line.split(maxsplit=2) for line in PRINTED.strip().splitlines())
}


def every_tile():
    return catalog((FAME, WISDOM)).tiles


def codes(tile):
    return " ".join(tile.rows).split()


def discovering(tile, origin, option, expansions=()):
    """An army at `origin` turns up the tile whose north-west square is E5."""
    table = Table("movement", facedown=["e5"], expansions=expansions).deck("tile", tile)
    return table.player("Ann", armies=[origin]).choose(f"move:{origin}", option)


def test_the_three_boxes_hold_these_tiles_and_no_other():
    assert {tile.id: (tile.set, codes(tile)) for tile in every_tile().values()} == TILES


@pytest.mark.parametrize(
    ("box", "home", "number", "counts"),
    [
        ("base", True, 6, (12, 16, 27, 21, 20, 6, 5, 3, 5, 1, 1, 0, 0, 0)),
        (FAME, True, 4, (5, 13, 14, 7, 25, 3, 3, 4, 1, 1, 2, 0, 0, 0)),
        (WISDOM, True, 6, (12, 22, 20, 15, 27, 6, 9, 4, 3, 2, 2, 0, 0, 0)),
        ("base", False, 14, (46, 45, 48, 38, 47, 4, 4, 4, 3, 1, 5, 20, 8, 0)),
        (FAME, False, 7, (23, 26, 19, 8, 36, 5, 3, 3, 3, 2, 1, 4, 4, 3)),
        (WISDOM, False, 6, (23, 21, 18, 18, 16, 3, 2, 1, 2, 2, 0, 4, 4, 2)),
    ],
)
def test_each_box_has_its_share_of_every_terrain_and_icon(box, home, number, counts):
    tiles = [t for t in every_tile().values() if t.set == box and bool(t.home) == home]
    found = Counter("".join(code for tile in tiles for code in codes(tile)))
    assert len(tiles) == number
    assert tuple(found[sign] for sign in "GFMDWwsni$chv*") == counts


@pytest.mark.parametrize(
    ("tile", "sites"),
    [proving(*line.split(maxsplit=1)) for line in CAPITALS.strip().splitlines()],
)
def test_a_capital_yields_what_surrounds_it_on_the_home_tile(tile, sites):
    land = "\n".join(every_tile()[tile].rows)
    for site, printed in zip(("b2", "c2", "b3", "c3"), sites.split("|"), strict=True):
        numbers, _, marks = printed.strip().partition(" ")
        table = Table("trade", land=land, begin=True).player("Ann", capital=site)
        if numbers == "water":
            assert table.state.board.land[sq(site)].startswith("W")
            continue
        table.pass_until("city-management")
        assert f"{table.ann.trade}/{table.production(site)}" == numbers
        assert table.coins(table.ann) == marks.count("$")
        table.choose(f"city:{site}")
        assert table.named("harvest") == {RESOURCES[m] for m in marks if m in RESOURCES}
        table.game.undo()
        assert culture_from_arts(table, site) == 1 + marks.count("c")


@pytest.mark.parametrize("tile", [proving(tile) for tile in TILES if tile.startswith("tile-")])
def test_a_discovered_tile_brings_its_squares_huts_and_villages(tile):
    box, printed = TILES[tile]
    table = discovering(tile, "e9", "discover:e8-from-e9", [] if box == "base" else [box])
    laid = dict(zip((sq(f"{x}{y}") for y in "5678" for x in "efgh"), printed, strict=True))
    board = table.game.view(None).state.board
    assert {square: board.land[square] for square in laid} == laid
    assert board.tokens == {
        square: back
        for square, code in laid.items()
        for back in ("hut", "village")
        if back[0] in code
    }
    assert set(board.markers) == {square for square, code in laid.items() if "*" in code}


@pytest.mark.parametrize(
    ("origin", "beyond", "village", "hut", "coin", "wheat"),
    [
        pytest.param("f9", "f8", "f6", "h8", "e7", "h6", id="north"),
        pytest.param("d6", "e6", "g6", "e8", "f5", "g8", id="east"),
        pytest.param("f4", "f5", "g7", "e5", "h6", "e7", id="south"),
        pytest.param("i6", "h6", "f7", "h5", "g8", "f5", id="west"),
    ],
)
def test_a_tile_faces_away_from_its_discoverer(origin, beyond, village, hut, coin, wheat):
    table = discovering("tile-04", origin, f"discover:{beyond}-from-{origin}")
    board = table.game.view(None).state.board
    assert board.tokens == {sq(village): "village", sq(hut): "hut"}
    assert (board.land[sq(coin)], board.land[sq(wheat)]) == ("M$", "Fw")
