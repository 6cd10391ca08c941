"""Social policies: adopting, losing and switching them, and what each one does."""

import pytest

import civboard
from tests.civilization.scenes import LEVEL_1, WisdomTable, card, proving, wisdom_duel
from tests.civilization.table import WISDOM

SIDES = [
    ("rationalism", "patronage"),
    ("natural-religion", "organized-religion"),
    ("expansionism", "urban-development"),
    ("pacifism", "military-tradition"),
]
ALL = {policy for sides in SIDES for policy in sides}


def adoptable(table):
    return {option.removeprefix("adopt:") for option in table.offered}


@pytest.mark.parametrize(
    ("policy", "reverse"), [proving(*sides[::way]) for sides in SIDES for way in (1, -1)]
)
def test_a_new_city_must_bring_a_policy_of_another_card(policy, reverse):
    table = (
        WisdomTable("start-of-turn").player("Ann", cards=[policy], scouts=["h8"]).choose("found:h8")
    )
    assert adoptable(table) == ALL - {policy, reverse}


@card("organized-religion")
def test_the_first_policy_is_adopted_before_a_civilizations_bonus():
    game = civboard.new_game(["Ann:america", "Bo:china"], seed=3, expansions=[WISDOM])
    asked = []
    while game.view(None).state.phase == "setup":
        options = [option.id for option in game.decision.options]
        if game.decision.seat == 0:
            asked.append(game.decision.kind)
        game.choose(next((o for o in options if o == "adopt:organized-religion"), options[0]))
    assert asked.index("adopt-policy") < asked.index("place-marker")


def test_whoever_loses_a_city_picks_a_policy_to_give_up():
    table = wisdom_duel(
        {"markers": {"a1": "general", "b1": "general"}},
        {"armies": [], "cities": ["h9"], "cards": ["pacifism", "patronage"]},
    )
    assert (table.deciding, table.offered) == ("Bo", ["drop:pacifism", "drop:patronage"])
    assert table.choose("drop:pacifism").policies(table.bo) == {"patronage"}


def test_a_city_destroyed_without_a_battle_costs_a_policy_too():
    table = WisdomTable("movement").player("Ann", techs=["atomic-theory"], hand=["hut-uranium-ww"])
    table.player("Bo", cities=["h9"]).choose("use:atomic-theory:strike").pay_anyhow()
    assert (table.deciding, table.decision.kind) == ("Bo", "drop-policy")


def test_a_switch_flips_the_card_or_trades_it_for_an_unused_one():
    table = WisdomTable("research")
    table.player("Ann", techs=["bureaucracy"], cities=["f2"], cards=["pacifism", "patronage"])
    table.choose("use:bureaucracy", "drop:pacifism")
    assert adoptable(table) == ALL - {"pacifism", "patronage", "rationalism"}


@card("anarchy-government")
def test_policies_are_still_adopted_in_anarchy():
    table = WisdomTable("start-of-turn").player("Ann", government="anarchy", scouts=["h8"])
    assert table.choose("found:h8").decision.kind == "adopt-policy"


@card("rationalism")
def test_rationalism_buys_one_tech_of_each_low_level_at_its_exact_price():
    table = WisdomTable("start-of-turn").player(
        "Ann", cards=["rationalism"], techs=LEVEL_1, trade=27
    )
    table.choose("use:rationalism:level-1")
    assert "learn:sailing" not in table.offered
    assert table.choose("learn:navy").ann.trade == 21
    table.choose("use:rationalism:level-2")
    assert "learn:navigation" not in table.offered
    assert table.choose("learn:sailing").ann.trade == 10
    assert table.ann.techs[-2:] == ("navy", "sailing")
    assert not any(option.startswith("use:rationalism") for option in table.offered)


@card("rationalism")
@pytest.mark.parametrize(
    ("trade", "known", "levels"),
    [(5, 2, []), (6, 2, [1]), (10, 2, [1]), (11, 2, [1, 2]), (11, 1, [1])],
)
def test_rationalism_needs_the_trade_and_a_space_in_the_pyramid(trade, known, levels):
    table = WisdomTable("start-of-turn")
    table.player("Ann", cards=["rationalism"], techs=LEVEL_1[:known], trade=trade)
    assert [n for n in (1, 2) if f"use:rationalism:level-{n}" in table.offered] == levels


@card("rationalism")
def test_a_government_unlocked_by_rationalism_is_adopted_at_once():
    table = WisdomTable("start-of-turn").player("Ann", cards=["rationalism"], trade=6)
    table.choose("use:rationalism:level-1", "learn:code-of-laws", "government:republic")
    assert table.ann.government == "republic-government"


@card("patronage")
@pytest.mark.parametrize(("track", "level"), [(0, 1), (7, 1), (8, 2), (14, 2), (15, 3)])
def test_patronage_buys_one_event_of_the_tracks_level_for_a_culture(track, level):
    table = WisdomTable("start-of-turn").player("Ann", cards=["patronage"], culture=3, track=track)
    table.choose("use:patronage")
    assert [table.state.catalog.events[event].level for event in table.ann.hand] == [level]
    assert (table.ann.culture, table.ann.track) == (2, track)
    assert "use:patronage" not in table.offered


@card("patronage")
def test_patronage_needs_the_culture_and_keeps_to_the_hand_size():
    assert (
        "use:patronage"
        not in WisdomTable("start-of-turn").player("Ann", cards=["patronage"]).offered
    )
    table = WisdomTable("start-of-turn")
    table.player("Ann", cards=["patronage"], culture=1, hand=["drought", "sabotage"])
    assert table.choose("use:patronage").decision.kind == "discard"


@card("natural-religion")
@pytest.mark.parametrize(
    ("armies", "scouts", "farthest"), [(1, 0, 11), (2, 0, 10), (1, 1, 10), (0, 1, 10)]
)
def test_natural_religion_speeds_an_army_that_moves_alone(armies, scouts, farthest):
    table = WisdomTable("movement")
    table.player(
        "Ann", cards=["natural-religion"], techs=["masonry"], armies=["h8"] * 2, scouts=["h8"]
    )
    table.choose("move:h8", f"group:{armies}-armies-{scouts}-scouts")
    assert f"square:h{farthest}" in table.offered
    assert f"square:h{farthest + 1}" not in table.offered


@card("organized-religion")
def test_organized_religion_has_a_coin_and_picks_among_two_great_people():
    table = WisdomTable().player("Ann", cards=["organized-religion"], track=2, culture=3)
    table.deck("great-person", "artist", "general")
    assert table.coins(table.ann) == 1
    assert sorted(table.choose("advance").offered) == ["keep:artist", "keep:general"]
    assert not table.game.can_undo
    assert table.choose("keep:general", "pass").ann.reserve == ("general",)
    assert table.state.market.decks["great-person"] == ("artist",)


@card("organized-religion")
def test_switching_to_organized_religion_can_win_the_game():
    table = WisdomTable().player("Ann", coins=14, hand=["migrants"])
    table.choose("play:migrants:switch", "adopt:organized-religion")
    assert table.game.result.victory == "economic"


@card("expansionism")
def test_expansionism_gains_a_trade_for_each_city_and_each_city_state_held():
    table = WisdomTable("start-of-turn").player(
        "Ann", cards=["expansionism"], cities=["f2"], armies=["h8"]
    )
    table.landmark("h8", "city-state-culture").landmark("k8", "city-state-combat")
    assert table.pass_until("city-management").ann.trade == 3


@card("expansionism", "rationalism")
def test_the_trade_of_expansionism_can_pay_for_rationalism_at_once():
    table = WisdomTable("start-of-turn")
    table.player("Ann", cards=["expansionism", "rationalism"], cities=["f2"], trade=4)
    table.choose("use:rationalism:level-1", "learn:navy")
    assert table.pass_until("city-management").ann.trade == 0


@card("urban-development")
@pytest.mark.parametrize(
    ("markers", "printed_culture", "developed"),
    [
        (["library", "barracks"], 1, True),
        (["barracks", "oracle"], 1, True),
        (["library", "library"], 2, False),
        (["barracks", "general"], 0, False),
        (["barracks"], 0, False),
    ],
)
def test_urban_development_rewards_two_different_buildings(markers, printed_culture, developed):
    table = WisdomTable().player(
        "Ann",
        cards=["urban-development"],
        cities=["f2"],
        walls=["b2"],
        markers=dict(zip(["a1", "b1"], markers, strict=False)),
    )
    assert (table.production("b2"), table.production("f2")) == (1 + 3 * developed, 1)
    assert table.choose("city:b2", "arts").ann.culture == 1 + printed_culture + 2 * developed


@card("urban-development")
def test_a_blockaded_building_still_counts_for_urban_development():
    table = WisdomTable()
    table.player("Ann", cards=["urban-development"], markers={"a1": "library", "b1": "barracks"})
    assert table.player("Bo", armies=["a1"]).production() == 1 + 3


@card("pacifism")
@pytest.mark.parametrize(("scouts", "culture"), [([], 1), (["h8"], 2), (["h8", "k8"], 2)])
def test_pacifism_gains_a_culture_and_one_more_with_a_scout(scouts, culture):
    table = WisdomTable("start-of-turn").player("Ann", cards=["pacifism"], scouts=scouts)
    assert table.pass_until("city-management").ann.culture == culture


@card("pacifism")
def test_pacifism_counts_a_scout_that_goes_on_to_found_a_city():
    table = WisdomTable("start-of-turn").player("Ann", cards=["pacifism"], scouts=["h8"])
    table.choose("found:h8", "adopt:rationalism")
    assert table.pass_until("city-management").ann.culture == 2


@card("pacifism", "patronage")
def test_the_culture_of_pacifism_can_pay_for_patronage_at_once():
    table = WisdomTable("start-of-turn").player(
        "Ann", cards=["pacifism", "patronage"], cities=["f2"]
    )
    table.choose("use:patronage").pass_until("city-management")
    assert (len(table.ann.hand), table.ann.culture) == (1, 0)


@card("pacifism")
def test_pacifist_scouts_explore_huts_but_not_villages():
    table = WisdomTable("movement").player("Ann", cards=["pacifism"], scouts=["h8"])
    table.token("h9", "hut-silk").token("h7", "village-iron").choose("move:h8")
    assert "square:h7" not in table.offered
    assert table.choose("square:h9").ann.hand == ("hut-silk",)


@card("military-tradition")
def test_military_tradition_adds_a_unit_to_the_first_army_of_each_turn():
    table = WisdomTable(land="F F G G F F").player(
        "Ann", cards=["military-tradition"], cities=["f2"]
    )
    table.choose("city:b2", "build:army", "square:a1")
    assert table.offered == ["unit:infantry", "unit:mounted", "unit:artillery"]
    table.choose("unit:mounted", "city:f2", "build:army", "square:e1")
    assert (table.types(table.ann), table.decision.kind) == (["mounted"], "city-management")
    table.pass_until("start-of-turn").pass_until("city-management", "Ann")
    assert table.choose("city:b2", "build:army", "square:a1").decision.kind == "unit"


@card("military-tradition")
def test_military_tradition_adds_nothing_to_a_scout_or_to_a_cancelled_army():
    table = WisdomTable(land="F F F G F F").player(
        "Ann", cards=["military-tradition"], cities=["f2"]
    )
    table.player("Bo", techs=["writing"], hand=["hut-spy"])
    table.choose("city:b2", "build:scout", "square:a1", "pass")
    table.choose("city:f2", "build:army", "square:e1", "use:writing").pay_anyhow()
    assert (table.ann.units, table.decision.kind) == ((), "city-management")


@card("military-tradition")
def test_military_tradition_adopted_after_the_first_army_adds_nothing_that_turn():
    table = WisdomTable(land="F F G G F F")
    table.player("Ann", cards=["pacifism"], cities=["f2"], hand=["migrants"])
    table.choose("city:b2", "build:army", "square:a1")
    table.choose("play:migrants:switch", "drop:pacifism", "adopt:military-tradition")
    assert table.choose("city:f2", "build:army", "square:e1").decision.kind == "city-management"


@pytest.mark.parametrize("policy", [proving(policy) for policy in sorted(ALL)])
def test_anarchy_switches_a_policy_off(policy):
    table = WisdomTable("start-of-turn", land={"e3": "F", "f3": "F"}).token("k9", "hut-silk")
    table.player(
        "Ann",
        government="anarchy",
        cards=[policy],
        cities=["f2"],
        markers={"e1": "library", "f1": "temple"},
        trade=6,
        culture=1,
        armies=["h8"],
        scouts=["k8"],
    )
    assert not any(option.startswith("use:") for option in table.offered)
    table.pass_until("city-management")
    assert (table.ann.trade, table.ann.culture, table.coins(table.ann)) == (6 + 1, 1, 0)
    assert table.production("f2") == 4
    assert table.choose("city:f2", "build:army", "square:g1").decision.kind == "city-management"
    assert "square:h11" not in table.pass_until("movement").choose("move:h8").offered
    assert "square:k9" not in table.choose("stop", "move:k8").offered
    assert policy in table.policies(table.ann)


@card("organized-religion", "anarchy-government")
def test_policies_work_again_when_anarchy_ends():
    table = WisdomTable("start-of-turn").player(
        "Ann", government="anarchy", cards=["organized-religion"]
    )
    assert table.choose("government:despotism").coins(table.ann) == 1
