"""The ten culture events."""

import pytest

from tests.civilization.scenes import FAME_CARDS, FameTable, invested

card = pytest.mark.card
PRINTED = [
    ("counterfeiters", 1, 2),
    ("duty-and-honor", 1, 2),
    ("depression", 2, 1),
    ("flooding", 2, 1),
    ("nationalism", 2, 2),
    ("bank-scandal", 3, 1),
    ("patriotism", 3, 1),
]
RALLIES = [
    pytest.param(event, most, marks=card(event))
    for event, most in (("duty-and-honor", 1), ("nationalism", 2), ("patriotism", 3))
]


@pytest.mark.parametrize(("event", "level", "copies"), PRINTED)
def test_each_event_is_shuffled_into_its_deck(event, level, copies):
    assert FameTable().state.market.decks[f"event-{level}"].count(event) == copies


def four_treasuries(event, **bo):
    table = FameTable("start-of-turn").player("Ann", hand=[event], coins=2)
    return table.player("Bo", coins=2, **bo).player("Cy", coins=2).player("Di", coins=2)


def tokens(table):
    return [sum(player.coin_tokens.values()) for player in table.state.players]


@pytest.mark.parametrize(
    ("event", "picks", "left"),
    [
        pytest.param("counterfeiters", ["player:2"], [2, 2, 1, 2], marks=card("counterfeiters")),
        pytest.param(
            "depression", ["player:1", "player:3"], [2, 1, 2, 1], marks=card("depression")
        ),
        pytest.param("depression", ["player:1", "pass"], [2, 1, 2, 2], marks=card("depression")),
        pytest.param("bank-scandal", [], [2, 1, 1, 1], marks=card("bank-scandal")),
    ],
)
def test_rivals_lose_a_coin_token_each(event, picks, left):
    table = four_treasuries(event).play(f"play:{event}", *picks)
    assert (tokens(table), table.decision.kind) == (left, "start-of-turn")
    assert table.discards(FAME_CARDS[event].deck) == (event,)


@card("depression")
def test_depression_cannot_hit_one_rival_twice():
    table = four_treasuries("depression").play("play:depression", "player:1")
    assert table.offered == ["player:2", "player:3", "pass"]


@card("counterfeiters")
def test_the_cards_player_picks_the_coin_and_the_tech_can_earn_it_again():
    table = FameTable("start-of-turn").player("Ann", hand=["counterfeiters"])
    table.player("Bo", techs=["democracy"], coins={"democracy": 4, "sheet": 1}, trade=6)
    assert table.play("play:counterfeiters").deciding == "Ann"
    table.play("coin:democracy").pass_until("city-management", "Bo").play("use:democracy")
    assert table.bo.coin_tokens == {"democracy": 4, "sheet": 1}


@pytest.mark.parametrize("event", ["counterfeiters", "depression", "bank-scandal"])
def test_printed_coins_and_investments_are_safe(event):
    table = FameTable("start-of-turn").player("Ann", hand=[event])
    table.player("Bo", techs=["railroad"], markers={"n14": "bank"}, **invested("infrastructure", 2))
    assert f"play:{event}" not in table.offered


@card("bank-scandal")
def test_the_united_nations_are_spared_the_bank_scandal():
    table = four_treasuries("bank-scandal", markers={"n14": "united-nations"})
    assert tokens(table.play("play:bank-scandal")) == [2, 2, 1, 1]


@card("bank-scandal")
def test_one_victims_bread_and_circuses_cancels_the_scandal_for_all():
    table = four_treasuries("bank-scandal", hand=["bread-and-circuses"])
    assert tokens(table.play("play:bank-scandal", "play:bread-and-circuses")) == [2, 2, 2, 2]


@card("flooding")
def test_flooding_spares_mountains_figures_cities_buildings_wonders_and_relics():
    table = FameTable("start-of-turn", land={"e5": "M", "e6": "F", "e7": "D"})
    table.player("Ann", hand=["flooding"]).landmark("g7", "seven-cities-of-gold")
    table.player("Bo", scouts=["f6"], markers={"n14": "library", "o14": "oracle", "p14": "artist"})
    table.token("h8", "hut-spy").token("h9", "village-iron").play("play:flooding")
    assert not {"e5", "f6", "g7", "n14", "o14", "o15"} & table.squares
    assert {"e6", "e7", "h8", "h9", "p14", "a1"} <= table.squares
    table.play("square:p14")
    assert (table.ground("p14"), table.marker("p14")) == ("W", "artist")


@card("flooding")
def test_a_flooded_square_yields_one_trade_and_stops_figures():
    table = FameTable("start-of-turn", land="Fw").player("Ann", hand=["flooding"], armies=["a2"])
    table.play("play:flooding", "square:a1").pass_until("movement").play("move:a2")
    assert (table.ann.trade, table.productions(table.ann)) == (1, [0])
    assert "a1" not in table.squares


@pytest.mark.parametrize(("event", "most"), RALLIES)
def test_a_rally_builds_free_units_in_time_for_the_draw(event, most):
    table = (
        FameTable("movement").player("Ann", armies=["h8"]).player("Bo", armies=["h9"], hand=[event])
    )
    table.play("move:h8", "square:h9", f"play:{event}")
    assert table.offered == ["unit:infantry", "unit:mounted", "unit:artillery"]
    table.play(*["unit:infantry"] * most).stand_off()
    assert len(table.bo.units) == most
    assert table.score == (0, sum(FAME_CARDS[unit].strength[0] for unit in table.bo.units))


@card("patriotism")
def test_an_attacker_may_rally_fewer_units_and_aircraft_with_flight():
    table = FameTable("movement").player(
        "Ann", armies=["h8"], hand=["patriotism"], techs=["flight"]
    )
    table.token("h9", "village-iron").play("move:h8", "square:h9", "play:patriotism")
    table.play("unit:aircraft", "pass")
    assert [FAME_CARDS[unit].type for unit in table.state.battle.attacker.hand] == ["aircraft"]


@card("duty-and-honor")
def test_whoever_leads_the_barbarians_cannot_rally_and_nor_can_a_bystander():
    table = FameTable("movement").player("Ann", armies=["h8"]).player("Bo", hand=["duty-and-honor"])
    table.player("Cy", hand=["nationalism"]).token("h9", "village-iron")
    table.choose("move:h8", "square:h9")
    while table.decision.kind == "respond":
        assert table.offered == ["pass"]
        table.choose("pass")
    assert table.decision.kind == "battle-turn"


@card("nationalism")
def test_a_cancelled_rally_builds_nothing():
    table = FameTable("movement").player("Ann", armies=["h8"], hand=["nationalism"])
    table.player("Bo", armies=["h9"], hand=["jousting-tourney"])
    table.play("move:h8", "square:h9", "play:nationalism", "play:jousting-tourney").stand_off()
    assert (table.score, table.ann.units, table.ann.hand) == ((0, 0), (), ())
