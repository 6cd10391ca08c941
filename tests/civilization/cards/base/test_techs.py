"""What the base game's techs unlock, and what they do for cities and the economy."""

import pytest

from tests.civilization.scenes import (
    BASE_CARDS,
    BELOW_II,
    BELOW_III,
    BELOW_IV,
    battle_hand,
    culture_hand,
    making,
    proving,
)
from tests.civilization.table import Table

card = pytest.mark.card
BELOW_V = [*BELOW_IV, "pottery", "engineering", "biology", "computers", "mass-media"]
LEVELS = {
    1: "animal-husbandry code-of-laws currency horseback-riding masonry metalworking navigation"
    " philosophy pottery writing",
    2: "chivalry civil-service construction democracy engineering irrigation mathematics monarchy"
    " printing-press sailing",
    3: "banking biology communism gunpowder metal-casting military-science railroad steam-power"
    " theology",
    4: "atomic-theory ballistics combustion computers flight mass-media replaceable-parts",
    5: "space-flight",
}
TECHS = [tech for names in LEVELS.values() for tech in names.split()]
BUILDINGS = {
    "code-of-laws": "trading-post",
    "currency": "market",
    "masonry": "city-walls",
    "metalworking": "barracks",
    "navigation": "harbor",
    "philosophy": "temple",
    "pottery": "granary",
    "writing": "library",
    "construction": "workshop",
    "engineering": "aqueduct",
    "printing-press": "university",
    "banking": "bank",
    "military-science": "academy",
    "railroad": "iron-mine",
    "theology": "cathedral",
}
UNIT_PRICES = {
    "chivalry": {"mounted": 7},
    "democracy": {"infantry": 7},
    "mathematics": {"artillery": 7},
    "gunpowder": {"infantry": 9},
    "metal-casting": {"artillery": 9},
    "railroad": {"mounted": 9},
    "ballistics": {"artillery": 11},
    "combustion": {"mounted": 11},
    "replaceable-parts": {"infantry": 11},
    "flight": {"aircraft": 12},
}
SPEEDS = {"horseback-riding": 3, "sailing": 4, "steam-power": 5, "flight": 6}
STACKS = {"masonry": 3, "printing-press": 4, "biology": 5, "replaceable-parts": 6}


def test_the_techs_and_their_levels():
    levels = {tech: level for level, names in LEVELS.items() for tech in names.split()}
    assert {tech.id: tech.level for tech in BASE_CARDS.techs.values()} == levels
    assert [tech.id for tech in BASE_CARDS.techs.values() if tech.unconfirmed] == ["metalworking"]


@pytest.mark.parametrize("tech", [proving(tech) for tech in TECHS[:-1]])
def test_the_buildings_units_and_coin_that_a_tech_brings(tech):
    table = Table(land="W D M\nF G F").player("Ann", techs=[tech], trade=27)
    assert table.coins(table.ann) == (tech in ("civil-service", "railroad", "computers"))
    items = {option[6:] for option in table.choose("city:b2").offered if "build:" in option}
    units = {"infantry": 5, "mounted": 5, "artillery": 5, **UNIT_PRICES.get(tech, {})}
    assert {unit: table.price(unit) for unit in units} == units
    assert items - {"army", "scout", *units} == {BUILDINGS.get(tech)} - {None}


@pytest.mark.parametrize("tech", [proving(tech) for tech in TECHS[:-1]])
def test_the_speed_and_stacking_limit_that_a_tech_brings(tech):
    limit = STACKS.get(tech, 2)
    for waiting in (limit - 1, limit):
        table = Table("movement").player(
            "Ann", techs=[tech], scouts=["h8"], armies=["h7"] * waiting
        )
        reached = table.choose("move:h8").squares
        assert ("h7" in reached) == (waiting < limit)
    assert max(int(square[1:]) for square in reached) == 8 + SPEEDS.get(tech, 2)


@card("horseback-riding", "sailing")
def test_only_the_best_speed_counts():
    table = Table("movement").player("Ann", techs=["sailing", "horseback-riding"], scouts=["h8"])
    assert table.choose("move:h8").squares & {"h12", "h13"} == {"h12"}


@card("pottery", "civil-service", "theology")
@pytest.mark.parametrize(
    ("techs", "size"),
    [
        (["pottery"], 3),
        (["civil-service"], 3),
        (["theology"], 3),
        (["pottery", "civil-service", "theology"], 5),
    ],
)
def test_culture_hand_sizes_add_up(techs, size):
    assert culture_hand({"techs": techs}) == size


@pytest.mark.parametrize(
    ("tech", "extra"),
    [proving("animal-husbandry", 3), proving("construction", 5), proving("banking", 7)],
)
def test_wheat_adds_production_to_one_city_once_for_this_turn(tech, extra):
    table = Table().player("Ann", cities=["f2"], techs=[tech], resources=["wheat", "wheat"])
    table.choose(f"use:{tech}", "city:f2")
    assert (table.production("b2"), table.production("f2")) == (0, extra)
    assert (table.ann.resources, table.state.market.resources["wheat"]) == (("wheat",), 1)
    assert f"use:{tech}" not in table.offered
    table.pass_until("research").pass_until("city-management", "Ann")
    assert table.production("f2") == 0
    assert f"use:{tech}" in table.offered


@pytest.mark.parametrize(
    ("tech", "culture"),
    [proving("currency", 3), proving("chivalry", 5), proving("metal-casting", 7)],
)
def test_incense_gives_culture_once_a_turn_and_is_no_city_action(tech, culture):
    table = Table().player("Ann", techs=[tech], resources=["incense"] * 2).use(tech)
    assert (table.ann.culture, table.ann.resources) == (culture, ("incense",))
    assert f"use:{tech}" not in table.offered
    assert "city:b2" in table.offered


@card("currency", "chivalry")
def test_similar_abilities_each_work_once_and_a_spent_hut_leaves_the_game():
    table = Table().player("Ann", techs=["currency", "chivalry"], hand=["hut-incense"] * 2)
    table.use("currency", "hut-incense").use("chivalry", "hut-incense")
    assert (table.ann.culture, table.state.market.resources["incense"]) == (8, 2)
    assert table.boxed == ("hut-incense", "hut-incense")


@card("horseback-riding")
def test_horseback_riding_turns_silk_into_9_trade_and_6_for_a_chosen_rival():
    table = Table("trade").player("Ann", techs=["horseback-riding"], resources=["silk"])
    table.player("Bo").player("Cy", trade=1).choose("use:horseback-riding")
    assert table.offered == ["player:1", "player:2"]
    table.choose("player:2")
    assert (table.ann.trade, table.bo.trade, table.cy.trade) == (9, 0, 7)
    assert not table.ann.resources


@card("philosophy")
def test_philosophy_turns_any_three_resources_into_a_great_person():
    poor = Table().player("Ann", techs=["philosophy"], resources=["silk", "iron"])
    assert "use:philosophy" not in poor.offered
    table = Table().player("Ann", techs=["philosophy"], resources=["silk"] * 2, hand=["hut-spy"])
    table.deck("great-person", "artist").use("philosophy", "silk", "silk", "hut-spy")
    assert table.choose("square:a1").marker("a1") == "artist"
    assert (table.ann.resources, table.ann.hand) == ((), ())


@pytest.mark.parametrize(
    ("tech", "field", "held", "left"),
    [
        proving("pottery", "resources", ["silk", "silk", "iron", "iron"], ("iron", "iron")),
        proving("democracy", "trade", 13, 7),
        proving("printing-press", "culture", 11, 6),
    ],
)
def test_a_coin_can_be_bought_once_a_turn_while_the_card_holds_fewer_than_4(
    tech, field, held, left
):
    table = Table().player("Ann", techs=[tech], coins={tech: 2}, **{field: held})
    table.use(tech, "silk", "silk")
    assert (table.ann.coin_tokens, getattr(table.ann, field)) == ({tech: 3}, left)
    assert f"use:{tech}" not in table.offered
    for tokens in (3, 4):
        table = Table().player("Ann", techs=[tech], coins={tech: tokens}, **{field: held})
        assert (f"use:{tech}" in table.offered) == (tokens < 4)


@pytest.mark.parametrize(
    ("tech", "holdings"),
    [
        proving("pottery", {"resources": ["silk"]}),
        proving("democracy", {"trade": 5}),
        proving("printing-press", {"culture": 4}),
    ],
)
def test_a_coin_is_not_sold_below_its_price(tech, holdings):
    assert f"use:{tech}" not in Table().player("Ann", techs=[tech], **holdings).offered


@card("civil-service")
def test_the_coin_of_the_tech_being_researched_keeps_trade():
    table = Table("research").player("Ann", techs=BELOW_II, trade=11)
    assert table.choose("research:civil-service", "pass").ann.trade == 1


@card("irrigation")
@pytest.mark.parametrize(
    ("techs", "cities", "allowed"),
    [([], ["f2"], False), (["irrigation"], ["f2"], True), (["irrigation"], ["f2", "j2"], False)],
)
def test_irrigation_allows_a_third_city(techs, cities, allowed):
    table = Table("start-of-turn").player("Ann", techs=techs, cities=cities, scouts=["h8"])
    assert ("found:h8" in table.offered) == allowed


@card("engineering")
def test_engineering_splits_one_citys_production_between_two_items():
    table = Table(land="F F F G F F F\nF G F G F G F")
    table.player("Ann", cities=["f2"], techs=["engineering"]).choose("city:b2", "build:infantry")
    assert "build:scout" not in table.offered
    assert table.decision.prompt.endswith("Split it for a second item?")
    table.choose("build:mounted")
    assert (len(table.ann.units), table.offered) == (2, ["city:f2", "done"])
    assert table.choose("city:f2", "build:infantry").asked == ("Ann", "city-management")


@card("engineering")
def test_a_split_that_was_declined_is_left_for_the_next_city():
    table = Table(land="F F F G F F F\nF G F G F G F")
    table.player("Ann", cities=["f2"], techs=["engineering"])
    table.choose("city:b2", "build:infantry", "pass", "city:f2", "build:infantry", "build:mounted")
    assert len(table.ann.units) == 3


@card("engineering")
def test_with_no_production_left_a_second_item_is_asked_about_only_if_trade_can_rush_it():
    def after_an_army(trade):
        table = Table(land=making(4)).player("Ann", techs=["engineering"], trade=trade)
        return table.choose("city:b2", "build:army", "square:a1")

    assert after_an_army(11).decision.kind == "city-management"
    table = after_an_army(12)
    assert table.offered == ["build:army", "pass"]
    assert table.decision.prompt.endswith(
        "0 production left after an army on A1. Rush a second item with trade?"
    )


@card("engineering", "construction", "america")
def test_a_split_shares_a_boost_and_a_rush():
    table = Table().player(
        "Ann", "america", techs=["engineering", "construction"], resources=["wheat"], trade=9
    )
    table.choose("use:construction", "city:b2", "build:scout", "square:a1", "build:infantry")
    assert (table.ann.trade, len(table.ann.units), table.figures("a1")) == (0, 1, ("Ann", 0, 1))


@card("military-science")
@pytest.mark.parametrize(("tokens", "extra"), [(2, 0), (3, 1), (8, 2), (12, 4)])
def test_military_science_gives_every_city_a_production_for_3_coins(tokens, extra):
    table = Table().player("Ann", cities=["f2"], techs=["military-science"], coins=tokens)
    assert (table.production("b2"), table.production("f2")) == (extra, extra)


@card("military-science", "computers")
@pytest.mark.parametrize(("blockaders", "extra"), [([], 1), (["a1"], 0)])
def test_a_blockaded_coin_counts_for_neither_military_science_nor_computers(blockaders, extra):
    bank = {"markers": {"a1": "industrialist"}}
    table = Table().player("Ann", techs=["military-science"], coins=2, **bank)
    assert table.player("Bo", armies=blockaders).production() == extra
    ann = {"techs": ["computers"], "coins": 3, **bank}
    assert culture_hand(ann, {"armies": blockaders}) == 2 + extra
    assert battle_hand(ann, {"armies": ["h9", *blockaders]}) == 3 + extra


@card("computers")
@pytest.mark.parametrize(("tokens", "extra"), [(3, 0), (4, 1), (8, 1), (9, 2)])
def test_computers_adds_a_card_to_both_hands_for_5_coins_counting_its_own(tokens, extra):
    ann = {"techs": ["computers"], "coins": tokens}
    assert (culture_hand(ann), battle_hand(ann)) == (2 + extra, 3 + extra)


@card("computers")
def test_a_blockade_that_shrinks_the_culture_hand_forces_a_discard_at_once():
    table = Table("movement", land={"n14": "M$"}).player("Ann", armies=["m14"])
    table.player("Bo", techs=["computers"], coins=3, hand=["disaster", "think-tank", "think-tank"])
    assert table.choose("move:m14", "square:n14").unopposed().asked == ("Bo", "discard")


def atomic_table(land, **holdings):
    holdings = {"techs": ["atomic-theory"], "hand": ["village-uranium"], **holdings}
    return Table(land=land).player("Ann", **holdings)


@card("atomic-theory")
def test_uranium_gives_every_city_another_action_with_the_same_icons():
    table = atomic_table("Gw", cities=["f2"]).choose("city:b2", "harvest:wheat").devote("f2")
    table.use("atomic-theory:actions", "village-uranium")
    table.choose("city:b2", "harvest:wheat").devote("f2")
    assert (table.ann.resources, table.ann.culture) == (("wheat", "wheat"), 2)
    assert table.offered == ["done"]


@card("atomic-theory", "banking")
def test_a_one_off_bonus_serves_only_one_of_two_actions():
    table = atomic_table("F", techs=["atomic-theory", "banking"], resources=["wheat"])
    table.use("atomic-theory:actions", "village-uranium").choose("use:banking").pay("wheat")
    assert table.production() == 9
    assert table.choose("city:b2", "build:infantry").production() == 2


@card("atomic-theory", "anarchy-government")
def test_uranium_does_not_wake_a_capital_in_anarchy():
    table = atomic_table("", cities=["f2"], government="anarchy")
    assert table.use("atomic-theory:actions", "village-uranium").offered == ["city:f2", "done"]


@card("space-flight")
@pytest.mark.parametrize("trade", [25, 26])
def test_space_flight_needs_26_trade_and_wins(trade):
    table = Table("research").player("Ann", techs=BELOW_V, trade=trade)
    assert ("research:space-flight" in table.offered) == (trade == 26)
    if trade == 26:
        result = table.choose("research:space-flight", "pass").game.result
        assert (result.victory, result.winners) == ("technology", (0,))


@card("metal-casting", "railroad")
def test_railroad_and_not_metal_casting_can_bring_the_fifteenth_coin():
    for tech, wins in (("railroad", True), ("metal-casting", False)):
        table = Table("research").player("Ann", "rome", techs=BELOW_III, trade=16, coins=14)
        assert bool(table.choose(f"research:{tech}", "pass").game.result) == wins
