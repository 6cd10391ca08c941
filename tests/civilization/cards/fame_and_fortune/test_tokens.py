"""The new huts, villages and relics."""

import pytest

from tests.civilization.scenes import FAME_CARDS, INVEST, FameTable
from tests.civilization.table import sq

card = pytest.mark.card
ARMY = ["aircraft-7", "aircraft-7"]


def explore(token, **holdings):
    table = FameTable("movement").player("Ann", **{"armies": ["h8"], "units": ARMY, **holdings})
    table.token("h9", token).play("move:h8")
    if table.decision.kind == "group":
        table.play(table.offered[0])
    return table.play("square:h9").stand_off()


@pytest.mark.parametrize(
    ("token", "copies", "tech"),
    [
        pytest.param(token, copies, tech, marks=card(token))
        for token, copies, tech in (
            ("hut-wheat-ff", 2, "construction"),
            ("hut-incense-ff", 1, "currency"),
            ("hut-silk-ff", 1, "horseback-riding"),
            ("hut-spy-ff", 1, "mysticism"),
            ("village-spy-ff", 1, "mysticism"),
            ("village-uranium-ff", 1, "atomic-theory"),
        )
    ],
)
def test_a_resource_token_is_kept_in_secret_and_leaves_the_game_when_spent(token, copies, tech):
    assert FAME_CARDS[token].copies == copies
    table = explore(token)
    assert table.ann.hand == (token,)
    assert table.game.view(1).state.players[0].hand == (FAME_CARDS[token].kind,)
    table = FameTable("trade" if tech == "horseback-riding" else "city-management")
    table.player("Ann", techs=[tech], hand=[token]).player("Bo", coins=1)
    table.play(next(o for o in table.offered if o.startswith(f"use:{tech}")), f"pay:{token}")
    assert table.boxed == (token,)


@card("hut-iron-ff")
def test_the_iron_hut_pays_for_metalworking():
    table = FameTable("movement")
    table.player(
        "Ann", armies=["h8"], techs=["metalworking"], hand=["hut-iron-ff"], units=["infantry-1"]
    )
    table.player("Bo", armies=["h9"]).play("move:h8", "square:h9")
    table.play("use:metalworking", "pay:hut-iron-ff")
    assert table.boxed == ("hut-iron-ff",)


@pytest.mark.parametrize(
    ("token", "culture", "coins"),
    [
        pytest.param("hut-native-art", 3, {}, marks=card("hut-native-art")),
        pytest.param("village-native-art", 6, {}, marks=card("village-native-art")),
        pytest.param("village-wealth-ff", 0, {"sheet": 1}, marks=card("village-wealth-ff")),
    ],
)
def test_a_gift_is_shown_and_discarded_at_once(token, culture, coins):
    table = explore(token)
    assert (table.ann.culture, table.ann.coin_tokens, table.ann.hand) == (culture, coins, ())
    assert FAME_CARDS.name(token) in " ".join(table.game.log(1))


@card("village-wealth-ff")
def test_wealth_can_be_the_fifteenth_coin():
    assert explore("village-wealth-ff", coins=14).game.result.victory == "economic"


@card("hut-friendly-barbarian")
def test_a_friendly_barbarian_can_be_an_unlocked_unit():
    table = explore("hut-friendly-barbarian", units=[])
    items = ("infantry", "mounted", "artillery", "army", "scout")
    assert set(table.offered) == {f"build:{item}" for item in items}
    assert [FAME_CARDS[unit].type for unit in table.play("build:mounted").ann.units] == ["mounted"]
    assert FAME_CARDS["hut-friendly-barbarian"].copies == 2


@card("hut-friendly-barbarian")
def test_a_friendly_barbarians_figure_appears_there_and_cannot_move():
    table = explore("hut-friendly-barbarian").play("build:scout")
    assert (table.figures("h9"), table.offered) == (("Ann", 1, 1), ["done"])


@card("hut-friendly-barbarian")
def test_a_friendly_barbarians_figure_needs_room_and_a_spare_figure():
    full = explore("hut-friendly-barbarian", armies=["h8", "h8"])
    assert not {"build:army", "build:scout"} & set(full.offered)
    assert "build:scout" not in explore("hut-friendly-barbarian", scouts=["a1", "a2"]).offered


@card("hut-teacher")
def test_the_teacher_is_kept_for_a_level_one_tech_at_a_start_of_turn():
    table = explore("hut-teacher", techs=["pottery", "writing"])
    assert "play:hut-teacher" not in table.offered
    table.next_turn().play("play:hut-teacher")
    assert {FAME_CARDS[option.removeprefix("learn:")].level for option in table.offered} == {1}
    table.play("learn:code-of-laws", "government:republic")
    assert (table.ann.government, table.ann.hand) == ("republic-government", ())


@card("village-friendly-workers")
def test_friendly_workers_are_kept_for_four_production():
    table = explore("village-friendly-workers", cities=["f2"]).next_turn()
    table.pass_until("city-management", "Ann").play("play:village-friendly-workers", "city:f2")
    assert (table.productions(table.ann), table.ann.hand) == ([0, 4], ())


@card("hut-teacher", "village-friendly-workers")
def test_the_teacher_and_the_workers_are_no_resources():
    hand = ["hut-teacher", "village-friendly-workers"]
    assert "use:pottery" not in FameTable().player("Ann", techs=["pottery"], hand=hand).offered


def relic(name, civilization="", variants=("investments",), **holdings):
    table = FameTable("movement", variants=variants).player("Ann", civilization, **holdings)
    return table.landmark("h9", name)


def claim(name, civilization="", **holdings):
    return relic(name, civilization, armies=["h8"], **holdings).play("move:h8", "square:h9")


@pytest.mark.parametrize(
    ("name", "terrain"),
    [
        pytest.param(name, terrain, marks=card(name))
        for name, terrain in (
            ("atlantis", "W"),
            ("school-of-confucius", "M"),
            ("seven-cities-of-gold", "F"),
        )
    ],
)
def test_a_relic_is_placed_when_its_tile_is_discovered(name, terrain):
    tile = next(tile.id for tile in FAME_CARDS.tiles.values() if tile.relic == name)
    table = FameTable("movement", facedown=["i5"]).player("Ann", armies=["h6"]).deck("tile", tile)
    board = table.play("move:h6", "discover:i6-from-h6").state.board
    ((square, marker),) = board.markers.items()
    assert (marker, board.land[square][0]) == (name, terrain)
    if name == "seven-cities-of-gold":
        icons = FAME_CARDS.icons[board.land[square]]
        assert (icons.production, icons.coins) == (2, 1)


def test_an_army_that_only_passes_leaves_the_relic():
    table = relic("atlantis", armies=["h8"]).play("move:h8", "via", "square:h9", "square:h10")
    assert table.marker("h9") == "atlantis"


def test_a_scout_may_stand_on_a_relic_but_not_claim_it_even_in_a_republic():
    table = relic("atlantis", scouts=["h8"], government="republic", techs=["code-of-laws"])
    table.play("move:h8", "square:h9")
    assert (table.figures("h9"), table.marker("h9")) == (("Ann", 0, 1), "atlantis")


def test_an_army_that_takes_the_square_from_a_scout_claims_the_relic():
    table = relic("atlantis", armies=["h8"]).player("Bo", scouts=["h9"])
    assert table.play("move:h8", "square:h9").marker("h9") is None


def test_no_city_is_founded_on_or_beside_a_relic_until_it_is_claimed():
    table = FameTable("start-of-turn").player("Ann", scouts=["g8", "h9"], armies=["h10"])
    assert not [o for o in table.landmark("h9", "atlantis").offered if o.startswith("found:")]
    table.pass_until("movement").play("move:h10", "square:h9").next_turn()
    table.play("learn:writing")
    assert {"found:g8", "found:h9"} <= set(table.offered)


@pytest.mark.parametrize("event", ["deforestation", "drought"])
def test_no_event_alters_a_relics_square(event):
    table = FameTable("start-of-turn", land={"h9": "F", "a1": "F", "a2": "F"})
    table.player("Ann", hand=[event]).landmark("h9", "seven-cities-of-gold").play(f"play:{event}")
    assert "h9" not in table.squares
    assert "a1" in table.squares


@card("atlantis")
def test_atlantis_teaches_one_tech_that_fits_at_the_next_start_of_turn():
    table = claim("atlantis", techs=["pottery", "writing"])
    assert (len(table.ann.techs), sq("h9") in table.state.board.markers) == (2, False)
    table.next_turn()
    assert {FAME_CARDS[option.removeprefix("learn:")].level for option in table.offered} == {1, 2}
    assert "sailing" in table.play("learn:sailing").ann.techs
    assert table.next_turn().decision.kind == "start-of-turn"


@card("atlantis")
def test_atlantis_can_teach_space_flight():
    techs = "pottery writing masonry currency navigation sailing monarchy chivalry democracy"
    techs += " banking biology theology flight computers"
    table = claim("atlantis", techs=techs.split()).next_turn().play("learn:space-flight")
    assert table.game.result.victory == "technology"


@card("school-of-confucius")
def test_the_school_of_confucius_gives_one_great_person_at_once():
    table = claim("school-of-confucius").play("pass")
    assert (len(table.ann.reserve), table.decision.kind) == (1, "movement")


@card("school-of-confucius", "greece")
def test_greece_picks_the_schools_great_person_from_two():
    table = relic("school-of-confucius", "greece", ["great-person-deck"], armies=["h8"])
    assert len(table.play("move:h8", "square:h9").offered) == 2
    table.play(table.offered[0], "pass")
    assert (len(table.ann.hand), table.decision.kind) == (1, "movement")


@card("seven-cities-of-gold")
def test_the_seven_cities_make_two_free_investments_beside_the_turns_own():
    table = claim("seven-cities-of-gold", coins=1)
    assert table.ann.counters == {}
    table.next_turn().play("invest:infrastructure", "invest:public-education")
    assert table.ann.counters == {"infrastructure": 1, "public-education": 1}
    assert (table.coins(table.ann), INVEST in table.offered) == (1, True)


@card("seven-cities-of-gold", "arabia")
def test_the_seven_cities_give_arabia_two_steps():
    table = claim("seven-cities-of-gold", "arabia").next_turn()
    assert table.play("invest:infrastructure", "invest:infrastructure").ann.track == 2


@card("seven-cities-of-gold")
def test_without_investments_the_seven_cities_give_nothing():
    table = claim("seven-cities-of-gold", variants=[]).next_turn()
    assert (table.decision.kind, table.ann.cards, table.coins(table.ann)) == (
        "start-of-turn",
        (),
        0,
    )
