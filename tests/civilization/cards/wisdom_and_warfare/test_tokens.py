"""The new huts and villages, the city-states and the relics."""

from collections import Counter

import pytest

from civboard.civilization.content.catalog import catalog
from tests.civilization.scenes import BOTH, WisdomTable, card, proving
from tests.civilization.table import WISDOM, sq

CITY_STATES = [f"city-state-{kind}" for kind in ("coin", "combat", "culture", "resource", "trade")]
RELICS = [proving("ark-of-the-covenant"), proving("attilas-village")]


def test_the_five_new_huts_and_the_five_new_villages():
    tokens = catalog((WISDOM,)).tokens.values()
    assert {token.id: token.copies for token in tokens if token.set == WISDOM} == {
        "hut-city-state": 2,
        "hut-spy-ww": 2,
        "hut-uranium-ww": 1,
        "village-city-state": 3,
        "village-wealth-ww": 1,
        "village-uranium-ww": 1,
    }


def test_the_huts_and_villages_of_all_three_boxes():
    decks = WisdomTable(expansions=BOTH).state.market.decks

    def mix(deck):
        names = [token.removeprefix(f"{deck}-") for token in decks[deck]]
        return Counter(name.removesuffix("-ff").removesuffix("-ww") for name in names)

    assert mix("hut") == {
        "wheat": 7,
        "incense": 6,
        "silk": 6,
        "spy": 6,
        "iron": 3,
        "uranium": 1,
        "city-state": 2,
        "friendly-barbarian": 2,
        "native-art": 1,
        "teacher": 1,
    }
    assert mix("village") == {
        "spy": 4,
        "uranium": 4,
        "iron": 3,
        "city-state": 3,
        "great-person": 2,
        "wealth": 2,
        "friendly-workers": 1,
        "native-art": 1,
    }


def take(token, **holdings):
    """An army takes the token at H9. Its bonus beats any three barbarians."""
    bonus = {"a1": "statue-of-zeus", "b1": "general"}
    table = WisdomTable("movement").player("Ann", armies=["h8"], markers=bonus, **holdings)
    return table.token("h9", token).move("h8", "h9").fight()


@pytest.mark.parametrize(
    ("token", "ability"),
    [
        proving("hut-spy-ww", "use:communism"),
        proving("hut-uranium-ww", "use:atomic-theory:strike"),
        proving("village-uranium-ww", "use:atomic-theory:strike"),
    ],
)
def test_a_resource_token_is_kept_and_pays_as_that_resource(token, ability):
    assert take(token).ann.hand == (token,)
    table = WisdomTable("movement").player(
        "Ann", hand=[token], techs=["communism", "atomic-theory"]
    )
    table.player("Bo", cities=["k8"])
    assert [option for option in table.offered if option.startswith("use:")] == [ability]


@card("village-wealth-ww")
def test_wealth_is_a_coin_on_the_sheet_at_once():
    table = take("village-wealth-ww")
    assert (table.ann.coin_tokens, table.ann.hand) == ({"sheet": 1}, ())
    assert take("village-wealth-ww", coins=14).game.result.victory == "economic"


@pytest.mark.parametrize("token", [proving("hut-city-state"), proving("village-city-state")])
def test_a_city_state_token_puts_one_of_the_five_markers_under_the_finder(token):
    table = take(token)
    assert sorted([table.marker("h9"), *table.state.market.decks["city-state"]]) == CITY_STATES
    assert (table.figures("h9"), table.ann.hand) == (("Ann", 1, 0), ())


@pytest.mark.parametrize("figure", ["armies", "scouts"])
@pytest.mark.parametrize(
    ("marker", "production", "trade", "culture", "coins", "combat"),
    [
        proving("city-state-trade", 0, 3, 0, 0, 0),
        proving("city-state-culture", 0, 0, 3, 0, 0),
        proving("city-state-coin", 1, 0, 0, 1, 0),
        proving("city-state-combat", 0, 0, 1, 0, 2),
        proving("city-state-resource", 1, 1, 0, 0, 0),
    ],
)
def test_a_held_city_state_yields_its_icons_once_to_the_capital(
    figure, marker, production, trade, culture, coins, combat
):
    table = WisdomTable("start-of-turn", land={"k8": "Fw"}, begin=True).landmark("k8", marker)
    holdings = {"armies": ["h8"], "scouts": []}
    holdings[figure].append("k8")
    table.player("Ann", cities=["f2"], **holdings).player("Bo", armies=["h9"])
    table.pass_until("city-management")
    assert (table.production("b2"), table.production("f2")) == (1 + production, 1)
    assert (table.ann.trade, table.coins(table.ann)) == (trade, coins)
    assert table.choose("city:b2", "arts").ann.culture == 1 + culture
    assert table.pass_until("movement").move("h8", "h9").outcome[1:] == (combat, 0)


@card("city-state-resource")
def test_the_question_mark_is_any_resource_of_the_market():
    table = WisdomTable().player("Ann", armies=["k8"]).landmark("k8", "city-state-resource")
    table.player("Bo", resources=["iron", "iron"]).choose("city:b2")
    harvests = [option for option in table.offered if option.startswith("harvest:")]
    assert harvests == ["harvest:incense", "harvest:silk", "harvest:wheat"]
    assert table.choose("harvest:silk").ann.resources == ("silk",)


@card("city-state-coin")
def test_control_comes_and_goes_with_the_figures_and_the_city_state_stays():
    table = WisdomTable("movement").landmark("h8", "city-state-coin")
    table.player("Ann", armies=["h8"]).player("Bo", scouts=["h9"])
    assert table.move("h8", "h6").coins(table.ann) == 0
    assert table.choose("done").move("h9", "h8").coins(table.bo) == 1


@card("city-state-culture")
@pytest.mark.parametrize("figure", ["armies", "scouts"])
def test_a_figure_led_off_a_city_state_takes_its_icons_away(figure):
    table = WisdomTable("start-of-turn", begin=True).landmark("h8", "city-state-culture")
    table.player("Ann", hand=["disoriented"]).player("Bo", **{figure: ["h8"]})
    table.pass_until("city-management").choose("play:disoriented", "square:h9", "done")
    assert table.choose("city:o15", "arts").bo.culture == 1


@pytest.mark.parametrize(
    ("city", "held", "allowed"),
    [("b2", 1, True), ("b2", 2, False), ("b2", 0, False), ("f2", 1, False)],
)
def test_the_capital_builds_figures_on_a_held_city_state_with_room(city, held, allowed):
    table = WisdomTable(land="F F F G F F F").landmark("k8", "city-state-trade")
    table.player("Ann", cities=["f2"], armies=["k8"] * held).choose(f"city:{city}", "build:scout")
    assert ("square:k8" in table.offered) == allowed


@card("city-state-culture")
def test_a_city_state_goes_to_the_capital_wherever_its_scout_last_sent_a_square():
    table = WisdomTable("start-of-turn", land={"h8": "F"}, begin=True)
    table.landmark("h9", "city-state-culture").player("Ann", cities=["f2"], scouts=["h8"])
    table.choose("send:h8").pass_until("movement").move("h8", "h9")
    table.pass_until("city-management", "Ann")
    assert table.choose("city:b2", "arts").ann.culture == 1 + 3


@card("hut-city-state")
def test_a_city_state_found_inside_outskirts_turns_into_three_culture_for_the_finder():
    table = WisdomTable("movement").token("h9", "hut-city-state").player("Ann", armies=["h8"])
    table.player("Bo", "zulu", cities=["h10"]).move("h8", "h9")
    assert (table.marker("h9"), table.ann.culture, table.bo.culture) == (None, 3, 0)


def test_no_building_goes_on_a_city_state():
    table = WisdomTable(land="F F F").landmark("k8", "city-state-trade")
    table.player("Ann", techs=["writing"], armies=["k8"]).choose("city:b2", "build:library")
    assert "square:k8" not in table.offered


@pytest.mark.parametrize("marker", [proving(marker) for marker in CITY_STATES])
def test_the_garrison_of_a_city_state_has_four_more(marker):
    table = WisdomTable("movement").landmark("h9", marker)
    table.player("Ann", armies=["h8"]).player("Bo", armies=["h9"]).move("h8", "h9")
    assert table.outcome == ("Bo", 4 + 2 * (marker == "city-state-combat"), 0)


@card("city-state-combat")
def test_an_army_that_attacks_out_of_a_city_state_has_left_its_bonuses_behind():
    table = WisdomTable("movement").landmark("h8", "city-state-combat")
    table.player("Ann", armies=["h8"]).player("Bo", armies=["h9"]).move("h8", "h9")
    assert table.outcome == ("Bo", 0, 0)


@card("city-state-coin")
def test_a_lone_scout_loses_a_city_state_without_a_battle():
    table = WisdomTable("movement").landmark("h9", "city-state-coin")
    table.player("Ann", armies=["h8"]).player("Bo", scouts=["h9"]).move("h8", "h9")
    assert not table.said("battle")
    assert (table.coins(table.ann), table.coins(table.bo)) == (1, 0)


@pytest.mark.parametrize("marker", [proving(marker) for marker in CITY_STATES])
def test_a_city_goes_on_a_city_state_for_three_culture_but_never_next_to_one(marker):
    table = WisdomTable("start-of-turn", begin=True).landmark("h8", marker)
    table.player("Ann", scouts=["h8", "i9"])
    assert "found:i9" not in table.offered
    table.choose("found:h8", "adopt:natural-religion").pass_until("city-management")
    assert (table.marker("h8"), table.ann.culture, table.ann.trade) == (None, 3, 0)


def shrine(relic, **holdings):
    return WisdomTable("movement").landmark("h9", relic).player("Ann", **holdings)


@card("ark-of-the-covenant")
def test_the_ark_gives_two_free_steps_with_their_rewards():
    table = shrine("ark-of-the-covenant", armies=["h8"], track=1).move("h8", "h9").choose("pass")
    assert (table.ann.track, len(table.ann.hand), len(table.ann.reserve)) == (3, 1, 1)
    assert table.marker("h9") is None


@card("ark-of-the-covenant")
def test_the_ark_can_win_the_game():
    table = shrine("ark-of-the-covenant", armies=["h8"], track=20).move("h8", "h9")
    assert table.game.result.victory == "culture"


@card("attilas-village")
def test_attilas_village_gives_two_unlocked_units():
    table = shrine("attilas-village", armies=["h8"]).move("h8", "h9")
    assert table.offered == ["unit:infantry", "unit:mounted", "unit:artillery"]
    table.choose("unit:mounted", "unit:mounted")
    assert (table.types(table.ann), table.marker("h9")) == (["mounted", "mounted"], None)


@pytest.mark.parametrize(
    ("relic", "terrain"), [proving("ark-of-the-covenant", "D"), proving("attilas-village", "G")]
)
def test_a_relic_comes_with_its_tile(relic, terrain):
    (tile,) = [tile.id for tile in catalog((WISDOM,)).tiles.values() if tile.relic == relic]
    table = WisdomTable("movement", facedown=["e9"]).deck("tile", tile).player("Ann", armies=["h8"])
    board = table.choose("move:h8", "discover:h9-from-h8").state.board
    assert [(marker, board.land[s][0]) for s, marker in board.markers.items()] == [(relic, terrain)]


@pytest.mark.parametrize("relic", RELICS)
def test_an_army_may_pass_through_a_relic_and_leave_it(relic):
    assert shrine(relic, armies=["h8"]).move("h8", "h10").marker("h9") == relic


@pytest.mark.parametrize("relic", RELICS)
def test_a_scout_enters_a_relic_only_with_an_army_even_under_pacifism(relic):
    def offered(group):
        table = shrine(relic, armies=["h8"], scouts=["h8"], cards=["pacifism"])
        return set(table.choose("move:h8", group).offered)

    assert {"square:h9", "square:h10"}.isdisjoint(offered("group:0-armies-1-scouts"))
    assert {"square:h9", "square:h10"} <= offered("group:1-armies-1-scouts")


@pytest.mark.parametrize("relic", RELICS)
def test_nothing_alters_a_relic_and_no_city_goes_next_to_it(relic):
    table = (
        WisdomTable("start-of-turn")
        .landmark("h9", relic)
        .player("Ann", scouts=["g8"], hand=["drought"])
    )
    assert "found:g8" not in table.offered
    assert "square:h9" not in table.choose("play:drought").offered


@card("attilas-village")
def test_the_square_of_a_relic_is_ordinary_once_it_is_taken():
    table = shrine("attilas-village", armies=["h8"], scouts=["g8"]).move("h8", "h9")
    table.choose("unit:mounted", "unit:mounted").pass_until("start-of-turn", "Ann")
    assert table.choose("found:g8").ann.cities[1].square == sq("g8")
