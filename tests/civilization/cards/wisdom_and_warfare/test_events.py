"""The twelve culture events."""

import pytest

from tests.civilization.scenes import WisdomTable, card, proving
from tests.civilization.table import sq

SETTLERS = [proving("migrants", 1, 2), proving("colonists", 2, 4), proving("immigrants", 3, 6)]


@pytest.mark.parametrize(
    ("event", "level", "phases"),
    [
        proving("barbarian-encampment", 1, ["start-of-turn"]),
        proving("migrants", 1, ["city-management", "movement"]),
        proving("colonists", 2, ["city-management", "movement"]),
        proving("roaming-horde", 2, ["movement"]),
        proving("immigrants", 3, ["city-management", "movement"]),
        proving("supply-drop", 3, ["start-of-turn", "city-management"]),
    ],
)
def test_the_deck_and_the_phases_of_an_event(event, level, phases):
    assert WisdomTable().state.market.decks[f"event-{level}"].count(event) == 2
    table = WisdomTable("start-of-turn").token("n12", "village-iron")
    table.player("Ann", hand=[event], cities=["f2"], armies=["h8"])
    ways = []
    for phase in ("start-of-turn", "trade", "city-management", "movement", "research"):
        ways += [phase for option in table.pass_until(phase).offered if event in option]
    assert ways == phases


@card("barbarian-encampment")
def test_an_encampment_is_a_facedown_village_on_an_empty_square_outside_all_outskirts():
    table = WisdomTable("start-of-turn", facedown=["i1"]).deck("village", "village-spy")
    table.player("Ann", hand=["barbarian-encampment"], armies=["h8"]).token("h9", "hut-silk")
    table.landmark("h10", "attilas-village").landmark("h11", "city-state-trade")
    table.choose("play:barbarian-encampment")
    taken = ["b2", "c3", "n14", "h8", "h9", "h10", "h11", "i1"]
    assert {f"square:{name}" for name in taken}.isdisjoint(table.offered)
    table.choose("square:d3")
    assert table.state.board.tokens[sq("d3")] == "village-spy"
    assert table.game.view(0).state.board.tokens[sq("d3")] == "village"
    assert not any("spy" in line.lower() for line in table.game.log(0))


@card("barbarian-encampment")
def test_an_encampment_may_lie_on_water():
    table = WisdomTable("start-of-turn", land={"h8": "W"}).player(
        "Ann", hand=["barbarian-encampment"]
    )
    assert "square:h8" in table.choose("play:barbarian-encampment").offered


@card("barbarian-encampment")
def test_an_encampment_needs_a_village_token():
    table = (
        WisdomTable("start-of-turn").player("Ann", hand=["barbarian-encampment"]).deck("village")
    )
    assert "play:barbarian-encampment" not in table.offered


@pytest.mark.parametrize(("event", "switches", "steps"), SETTLERS)
def test_settlers_switch_so_many_policies(event, switches, steps):
    flips = {
        "rationalism": "patronage",
        "expansionism": "urban-development",
        "pacifism": "military-tradition",
        "natural-religion": "organized-religion",
    }
    table = WisdomTable().player(
        "Ann", "france", cities=["f2", "j2"], techs=["irrigation"], cards=list(flips), hand=[event]
    )
    table.choose(f"play:{event}:switch")
    for old in list(flips)[:switches]:
        table.choose(f"drop:{old}")
    assert table.policies(table.ann) == {*list(flips.values())[:switches], *list(flips)[switches:]}
    assert (table.decision.kind, table.ann.hand) == ("city-management", ())


@card("immigrants")
def test_settlers_may_switch_fewer_policies():
    table = WisdomTable().player("Ann", cities=["f2"], hand=["immigrants"])
    table.choose("play:immigrants:switch", "drop:rationalism", "adopt:pacifism", "pass")
    assert table.policies(table.ann) == {"pacifism", "urban-development"}


@pytest.mark.parametrize(("event", "switches", "steps"), SETTLERS)
def test_settlers_shift_one_figure_so_far_on_top_of_its_move(event, switches, steps):
    table = WisdomTable("movement").player("Ann", hand=[event], armies=["h2"], scouts=["h2"])
    table.choose(f"play:{event}:shift", "group:0-armies-1-scouts")
    assert f"square:h{2 + steps + 1}" not in table.offered
    assert f"square:i{2 + steps}" not in table.offered
    table.choose(f"square:h{2 + steps}")
    assert (table.figures("h2"), table.ann.hand) == (("Ann", 1, 0), ())
    assert table.move(f"h{2 + steps}", f"h{4 + steps}").figures(f"h{4 + steps}") == ("Ann", 0, 1)


@card("migrants")
def test_a_figure_that_has_moved_can_be_shifted_but_does_not_move_again():
    table = WisdomTable("movement").player("Ann", hand=["migrants"], armies=["h2"]).move("h2", "h4")
    table.choose("play:migrants:shift", "square:h6")
    assert (table.figures("h6"), table.offered) == (("Ann", 1, 0), ["done"])


@card("migrants")
def test_a_shift_ends_on_an_empty_square_and_passes_nothing_that_blocks_a_move():
    table = WisdomTable("movement", land={"h7": "W"}).token("h9", "hut-silk")
    table.player("Ann", hand=["migrants"], armies=["h8", "g8"]).player("Bo", scouts=["i8"])
    table.landmark("g7", "city-state-trade").choose("play:migrants:shift", "square:h8")
    assert sorted(table.offered) == ["square:f8", "square:g9"]


@pytest.mark.parametrize(
    ("event", "phase", "choices"),
    [
        proving("migrants", "city-management", ["play:migrants:switch"]),
        proving("colonists", "movement", ["play:colonists:shift", "square:h9"]),
        proving("supply-drop", "start-of-turn", ["play:supply-drop:trade"]),
        proving(
            "barbarian-encampment", "start-of-turn", ["play:barbarian-encampment", "square:h9"]
        ),
    ],
)
def test_a_cancelled_event_is_spent_and_does_nothing(event, phase, choices):
    table = WisdomTable(phase).player("Ann", hand=[event], armies=["h8"])
    table.player("Bo", hand=["jousting-tourney"]).choose(*choices, "play:jousting-tourney")
    assert (table.decision.kind, table.ann.hand, table.ann.trade) == (phase, (), 0)
    assert (table.figures("h8"), table.state.board.tokens) == (("Ann", 1, 0), {})
    assert table.policies(table.ann) == {"rationalism"}


@card("supply-drop")
def test_a_supply_drop_brings_seven_trade():
    table = WisdomTable("start-of-turn").player("Ann", hand=["supply-drop"], trade=1)
    assert (table.choose("play:supply-drop:trade").ann.trade, table.ann.hand) == (8, ())


@card("supply-drop")
def test_a_supply_drop_gives_a_city_other_than_the_capital_one_more_action():
    assert (
        "play:supply-drop:action" not in WisdomTable().player("Ann", hand=["supply-drop"]).offered
    )
    table = WisdomTable().player(
        "Ann", hand=["supply-drop"], cities=["f2", "j2"], techs=["irrigation"]
    )
    table.choose("city:f2", "arts", "play:supply-drop:action")
    assert table.offered == ["city:f2", "city:j2"]
    table.choose("city:f2", "city:f2", "arts")
    assert table.ann.culture == 2
    assert "city:f2" not in table.offered


def horde(village="h5", ann=None, unit="2-2", **bo):
    """Ann holds Roaming Horde, and the barbarians will draw such a unit of each type."""
    table = WisdomTable("movement").token(village, "village-iron")
    for kind in ("infantry", "mounted", "artillery"):
        table.deck(kind, f"{kind}-{unit}")
    return table.player("Ann", hand=["roaming-horde"], **(ann or {})).player("Bo", **bo)


@card("roaming-horde")
@pytest.mark.parametrize(
    ("target", "in_reach"),
    [
        ({"armies": ["h9"]}, True),
        ({"armies": ["j7"]}, True),
        ({"armies": ["h10"]}, False),
        ({"armies": ["k7"]}, False),
        ({"cities": ["h9"]}, True),
        ({"cities": ["h10"]}, False),
        ({"scouts": ["h9"]}, False),
        ({"armies": ["h9"], "markers": {"n14": "united-nations"}}, False),
    ],
)
def test_the_horde_reaches_a_rivals_army_or_city_four_steps_from_a_village(target, in_reach):
    table = horde(ann={"armies": ["h6"]}, **target)
    assert ("play:roaming-horde" in table.offered) == in_reach


@card("roaming-horde")
def test_the_range_of_the_horde_does_not_cross_undiscovered_tiles():
    table = WisdomTable("movement", facedown=["e5", "i9"]).token("i8", "village-iron")
    table.player("Ann", hand=["roaming-horde"]).player("Bo", armies=["h9"])
    assert "play:roaming-horde" not in table.offered


@card("roaming-horde")
def test_a_village_printed_on_the_map_sends_the_horde_after_its_token_is_gone():
    table = WisdomTable("movement", land={"h5": "Gv"}).player("Ann", hand=["roaming-horde"])
    assert "play:roaming-horde" in table.player("Bo", armies=["h9"]).offered


@card("roaming-horde")
def test_the_cards_player_leads_three_rank_two_barbarians_with_nothing_of_their_own():
    ann = {"civilization": "japan", "techs": ["combustion"], "markers": {"a1": "statue-of-zeus"}}
    table = horde(ann=ann, armies=["h9"], scouts=["h9"], trade=5).player("Cy")
    table.choose("play:roaming-horde")
    assert table.deciding == "Ann"
    assert sorted(
        option.label.removesuffix(" opens a front") for option in table.decision.options
    ) == [
        "Catapult 3/3",
        "Knight 3/3",
        "Pikeman 3/3",
    ]
    assert table.fight().outcome[1:] == (9, 0)
    assert (table.figures("h9"), table.bo.trade, table.ann.units) == (None, 5, ())
    assert (table.deciding, table.decision.kind) == ("Ann", "movement")
    assert table.state.board.tokens == {sq("h5"): "village-iron"}


@card("roaming-horde")
def test_beating_the_horde_brings_no_reward():
    bonus = {"n14": "statue-of-zeus", "n15": "general"}
    table = horde(
        ann={"trade": 5},
        civilization="aztecs",
        techs=["code-of-laws"],
        armies=["h9"],
        markers=bonus,
    )
    assert table.choose("play:roaming-horde").fight().outcome == ("Bo", 10, 9)
    assert (table.bo.trade, table.bo.hand, table.coins(table.bo)) == (0, (), 0)
    assert (table.figures("h9"), table.decision.kind) == (("Bo", 1, 0), "movement")


@card("roaming-horde", "aztecs")
def test_the_aztecs_still_gain_culture_for_the_units_that_the_horde_loses():
    table = horde(civilization="aztecs", armies=["h9"], units=["aircraft-5-7"])
    table.choose("play:roaming-horde", "play:infantry-2-2:front-1")
    table.choose("play:mounted-2-2:new-front", "play:artillery-2-2:new-front")
    assert (table.bo.culture, table.bo.trade) == (1, 0)


@card("roaming-horde")
def test_the_horde_destroys_a_city_that_it_beats():
    table = horde(cities=["h9"], markers={"h8": "library"}).choose("play:roaming-horde").fight()
    assert table.outcome[1:] == (9, 6)
    assert (len(table.bo.cities), table.marker("h8")) == (1, None)
    assert (table.deciding, table.decision.kind) == ("Bo", "drop-policy")


@card("roaming-horde")
def test_the_strongest_horde_only_ties_with_an_undefended_capital():
    table = horde("o12", unit="1-3").choose("play:roaming-horde")
    assert table.fight().outcome == ("Bo", 12, 12)
    assert (len(table.bo.cities), table.game.result) == (1, None)


@card("roaming-horde")
def test_the_target_of_the_horde_can_cancel_it():
    table = horde(armies=["h9"], hand=["bread-and-circuses"])
    table.choose("play:roaming-horde", "play:bread-and-circuses")
    assert (table.state.battle, table.figures("h9")) == (None, ("Bo", 1, 0))
