"""Effects that name outskirts, cities, buildings or figures, against their unusual members."""

import pytest

from tests.civilization.scenes import (
    BOTH,
    FameTable,
    WisdomTable,
    card,
    facedown,
)
from tests.civilization.table import Table, sq

SOT, MOVES = "start-of-turn", "movement"


# Ann's capital is a metropolis on B2 and C2. Each place counts as her capital's outskirts.
PLACES = {"ring": "a1", "beside the second half": "d3", "gathered": "h8", "city-state": "k8"}


def ann_with(place, *, ground="G", marker=None, phase=SOT, civilization="", **holdings):
    square = PLACES[place]
    table = WisdomTable(phase, BOTH, begin=phase == SOT, land={square: ground})
    markers = holdings.pop("markers", {}) | ({square: marker} if marker else {})
    if place == "gathered":
        holdings["scouts"] = [square]
        if marker:
            holdings["cities"] = ["h9"]
    elif place == "city-state":
        holdings["armies"] = [square]
        table.landmark(square, "city-state-coin")

    def send(state):
        stacks = state.board.stacks
        if place == "gathered":
            stacks[sq(square)] = stacks[sq(square)]._replace(
                sends_to=sq("b2"), sent_from=sq(square)
            )
            state.players[0].sent[sq(square)] = sq("b2")

    return table.edit(send).player(
        "Ann", civilization, capital=("b2", "c2"), markers=markers, **holdings
    )


@pytest.mark.parametrize(("place", "made"), zip(PLACES, [2, 2, 2, 1], strict=True))
def test_a_building_program_doubles_all_of_the_outskirts(place, made):
    table = ann_with(place, ground="F", phase="city-management")
    table.choose("city:b2", "use:wisdom-and-warfare:building-program")
    assert table.productions(table.ann) == [2 * made + 1]


@card("communism-government")
@pytest.mark.parametrize(("place", "made"), zip(PLACES, [2, 2, 2, 1], strict=True))
def test_communism_copies_all_of_the_outskirts(place, made):
    table = ann_with(place, ground="F", government="communism", techs=["communism"], cities=["j2"])
    assert table.productions(table.ann) == [made, made]


@card("india", "feudalism-government")
@pytest.mark.parametrize("place", list(PLACES)[:3])
def test_a_resource_counts_for_india_and_for_feudalism(place):
    table = ann_with(
        place, ground="Gs", civilization="india", government="feudalism", techs=["chivalry"]
    )
    assert table.choose("use:feudalism-government").ann.resources == ("silk",)
    assert table.pass_until("city-management").devote().ann.culture == 3


@card("great-lighthouse")
@pytest.mark.parametrize(("place", "trade"), zip(PLACES, [2, 2, 2, 0], strict=True))
def test_the_great_lighthouse_counts_empty_water(place, trade):
    table = ann_with(place, ground="W", techs=["sailing"], markers={"a2": "great-lighthouse"})
    assert table.pass_until("trade").ann.trade == trade


@card("great-lighthouse")
def test_water_under_a_hut_is_not_empty():
    table = ann_with("ring", ground="W", markers={"a2": "great-lighthouse"}).token("a1", "hut-spy")
    assert table.pass_until("trade").ann.trade == 1


@card("urban-development")
@pytest.mark.parametrize("place", list(PLACES)[:3])
def test_urban_development_counts_a_building(place):
    table = ann_with(
        place, marker="library", markers={"a2": "stonehenge"}, cards=["urban-development"]
    )
    assert table.productions(table.ann)[0] == 1 + 3


@card("brandenburg-gate")
@pytest.mark.parametrize(("place", "closed"), zip(PLACES, [True, True, False, True], strict=True))
def test_the_brandenburg_gate_closes_the_outskirts_but_not_a_gathered_square(place, closed):
    start = {"a1": "c1", "d3": "e3", "h8": "h7", "k8": "k7"}[PLACES[place]]
    table = ann_with(place, phase=MOVES, markers={"a2": "brandenburg-gate"})
    table.player("Bo", armies=[start]).choose("done", f"move:{start}")
    assert (PLACES[place] not in table.squares) == closed


@card("bread-and-circuses", "united-nations")
@pytest.mark.parametrize("place", list(PLACES)[:3])
def test_a_square_of_ones_cities_is_guarded_against_a_disaster(place):
    def drought(**ann):
        table = ann_with(place, ground="F", **ann).player("Bo", hand=["drought"])
        return table.choose("done", "play:drought")

    table = drought(hand=["bread-and-circuses"])
    assert "play:bread-and-circuses" in table.choose(f"square:{PLACES[place]}").offered
    assert PLACES[place] not in drought(markers={"a2": "united-nations"}).squares


@card("sabotage")
@pytest.mark.parametrize(("scout", "reached"), [("b6", True), ("g2", True), ("h2", False)])
def test_a_metropolis_has_its_walls_round_both_halves(scout, reached):
    table = FameTable(SOT).player("Ann", capital=("b2", "c2"), walls=["b2"])
    table.player("Bo", hand=["sabotage"], scouts=[scout]).choose("done")
    assert ("play:sabotage" in table.offered) == reached


@card("frank-lloyd-wright")
def test_walls_are_a_building_but_wonders_and_great_people_are_not():
    markers = {"a1": "builder", "a2": "stonehenge", "d3": "library"}
    table = FameTable().player(
        "Ann", capital=("b2", "c2"), walls=["b2"], markers=markers, hand=["frank-lloyd-wright"]
    )
    assert table.play("play:frank-lloyd-wright").ann.culture == 2


@card("hannibal", "atlantis")
def test_an_army_that_hannibal_brings_to_a_relic_claims_it():
    table = FameTable().player("Ann", armies=["d5"], scouts=["h8"], **facedown("hannibal"))
    table.landmark("h8", "atlantis").play("play:hannibal", "square:d5")
    assert table.ann.cards == ("atlantis",)


@card("urban-development")
def test_a_building_that_yields_only_trade_can_be_sent_to_develop_another_city():
    markers = {"a1": "library", "i1": "barracks"}
    table = WisdomTable(SOT, begin=True).player(
        "Ann", cities=["j2"], scouts=["i1"], markers=markers, cards=["urban-development"]
    )
    assert table.choose("send:i1").productions(table.ann) == [1 + 3, 1]


@card("bread-and-circuses", "united-nations", "sabotage", "mass-defection")
@pytest.mark.parametrize(
    ("event", "phase", "marker", "aim"),
    [("sabotage", SOT, "library", ()), ("mass-defection", MOVES, "artist", ("great-person",))],
)
def test_a_gathered_marker_is_guarded_as_its_gatherers(event, phase, marker, aim):
    def played(**cy):
        def gather(state):
            state.players[2].sent[sq("n13")] = state.players[2].capital.square

        table = Table(phase).player(
            "Ann", hand=[event], scouts=["m12"], markers={"a1": "library", "a2": "granary"}
        )
        table.player("Bo", capital="n14", markers={"n13": marker, "m13": "library"})
        table.player("Cy", capital="b14", scouts=["n13"], **cy)
        return table.edit(gather).choose(f"play:{event}")

    table = played(hand=["bread-and-circuses"]).choose("square:n13", *aim)
    assert (table.deciding, "play:bread-and-circuses" in table.offered) == ("Cy", True)
    assert played(markers={"a13": "united-nations"}).decision.find("square:n13") is None


@card("drought", "flooding")
@pytest.mark.parametrize(("event", "offered"), [("drought", True), ("flooding", False)])
def test_a_city_state_is_no_building_but_it_is_a_token(event, offered):
    table = WisdomTable(SOT, BOTH).player("Ann", hand=[event]).landmark("h8", "city-state-coin")
    assert ("h8" in table.choose(f"play:{event}").squares) == offered
