"""Arabia, Greece, India and Spain, and setting up with the expansion."""

from collections import Counter

import pytest

import civboard
from civboard.civilization.rules import figures, units
from tests.civilization.scenes import FAME_CARDS, INVEST, FameTable
from tests.civilization.table import FAME

card = pytest.mark.card
MARKET = ("incense", "iron", "silk", "wheat")
FIVE = ["Ann:arabia", "Bo:greece", "Cy:india", "Di:spain", "Ed:rome"]


def set_up(*players, variants=(), seed=1):
    """The state when set-up is over, with the first option taken each time."""
    game = civboard.new_game(players, seed=seed, expansions=[FAME], variants=variants)
    while game._driver.state.phase == "setup":
        game.choose(game.decision.options[0].id)
    return game._driver.state


@card("arabia")
def test_arabia_starts_with_mathematics_and_one_of_each_market_resource():
    state = set_up("Ann:arabia", "Bo:rome")
    ann = state.players[0]
    assert (ann.techs, ann.government) == (("mathematics",), "despotism-government")
    assert units.rank(state, ann, "artillery") == 2
    assert ann.resources == MARKET
    assert state.market.resources == dict.fromkeys(MARKET, 1)


@card("arabia", "investments")
def test_arabia_brings_investments_into_the_game():
    assert set_up("Ann:rome", "Bo:arabia").variants == ("investments",)
    assert set_up("Ann:rome", "Bo:greece").variants == ()


@pytest.mark.parametrize(
    ("variants", "culture"),
    [
        pytest.param([], 4, marks=card("arabia")),
        pytest.param(["advanced-arabia"], 2, marks=card("advanced-arabia")),
    ],
)
def test_arabia_gains_culture_for_each_resource_spent(variants, culture):
    table = FameTable(variants=variants)
    table.player("Ann", "arabia", techs=["pottery"], resources=["iron", "iron"]).play("use:pottery")
    assert table.ann.culture == culture


@card("arabia")
def test_an_event_played_as_a_resource_counts_for_arabia():
    table = FameTable().player("Ann", "arabia", techs=["construction"], hand=["a-generous-gift"])
    table.play("use:construction", "pay:a-generous-gift")
    assert table.ann.culture == 2


@card("arabia")
def test_arabia_keeps_the_culture_when_the_ability_is_cancelled():
    table = FameTable().player("Ann", "arabia", techs=["currency"], resources=["incense"])
    table.player("Bo", hand=["primetime-tv"]).play("use:currency", "play:primetime-tv")
    assert (table.ann.culture, table.ann.resources) == (2, ())


@card("arabia")
def test_an_arabian_investment_is_a_free_step_with_its_reward():
    table = FameTable("start-of-turn").player("Ann", "arabia", coins=1, track=7)
    table.play(INVEST, "invest:infrastructure")
    assert table.ann.track == 8
    assert [FAME_CARDS[event].level for event in table.ann.hand] == [2]


@card("greece")
def test_greece_starts_as_a_democracy_with_better_infantry():
    state = set_up("Ann:greece", "Bo:rome")
    ann = state.players[0]
    assert (ann.techs, ann.rows, ann.government) == (("democracy",), (1,), "democracy-government")
    assert (units.rank(state, ann, "infantry"), ann.culture) == (2, 0)


@card("greece")
def test_greece_picks_a_great_person_marker_from_two():
    table = FameTable(variants=[]).player("Ann", "greece", track=2, culture=3)
    table.deck("great-person", "artist", "general").play("advance")
    assert set(table.offered) == {"keep:artist", "keep:general"}
    table.play("keep:general", "pass")
    assert table.ann.reserve == ("general",)
    assert table.state.market.decks["great-person"] == ("artist",)


@card("greece", "great-person-deck")
def test_greece_draws_until_it_has_two_cards_with_a_marker_left():
    table = FameTable().player("Ann", "greece", track=2, culture=3)
    table.deck("great-person", "artist", "general")
    table.deck("great-person-card", "adam-smith", "hannibal", "marie-curie", "valmiki")
    table.play("advance")
    assert table.offered == ["keep:hannibal", "keep:valmiki"]
    table.play("keep:valmiki", "pass")
    assert (table.ann.hand, table.ann.reserve) == (("valmiki",), ("artist",))
    assert "hannibal" in table.discards("great-person-card")


@card("greece")
def test_advanced_greece_gains_culture_for_each_rival_without_the_tech_it_researches():
    table = FameTable("research", variants=["advanced-greece"])
    table.player("Ann", "greece", trade=6).player("Bo", techs=["writing"])
    table.player("Cy", trade=6).player("Di", trade=6).player("Ed")
    table.play("research:writing", "pass", "research:writing", "research:masonry", "pass")
    assert (table.ann.culture, table.ann.trade) == (2, 0)


@card("greece")
def test_advanced_greece_also_gains_culture_for_a_tech_that_it_is_given():
    table = FameTable("start-of-turn", variants=["advanced-greece"])
    table.player("Ann", "greece", hand=["hut-teacher"])
    assert table.play("play:hut-teacher", "learn:writing").ann.culture == 1


@card("india")
@pytest.mark.parametrize("site", range(4))
def test_india_starts_with_a_metropolis_on_two_centre_squares_side_by_side(site):
    game = civboard.new_game(["Ann:india", "Bo:rome"], seed=1, expansions=[FAME])
    centre = {option.place for option in game.decision.options}
    game.choose(game.decision.options[site].id)
    assert len(centre) == 4
    assert len(game.decision.options) == 2
    game.choose(game.decision.options[0].id)
    ann = game._driver.state.players[0]
    assert (ann.techs, ann.government) == (("agriculture",), "despotism-government")
    assert len(centre & set(ann.capital.centres)) == 2
    assert len(ann.capital.outskirts) == 10


@card("india")
@pytest.mark.parametrize("token", ["hut-spy", "village-uranium", "hut-iron", "a-generous-gift"])
def test_india_spends_any_resource_as_a_market_resource(token):
    table = FameTable().player("Ann", "india", techs=["currency"], hand=[token])
    assert table.play("use:currency", f"pay:{token}").ann.culture == 3


@card("india")
def test_india_cannot_make_a_spy_or_uranium():
    table = FameTable().player(
        "Ann", "india", techs=["mysticism", "atomic-theory"], resources=MARKET
    )
    table.player("Bo", coins=1)
    assert not [option for option in table.offered if option.startswith("use:")]


@card("india")
def test_indias_arts_count_resources_that_are_gathered_but_not_blockaded_or_covered():
    land = {"a1": "Gw", "b1": "Gs", "c1": "Gi", "a2": "Gn", "h8": "Gw"}
    table = FameTable("start-of-turn", land=land, begin=True)
    table.player("Ann", "india", scouts=["h8"], markers={"a2": "granary"})
    table.player("Bo", armies=["c1"]).pass_until("city-management").play("city:b2", "arts")
    assert table.ann.culture == 1 + 3


@card("spain")
def test_spain_starts_with_an_army_and_two_scouts_that_cannot_all_share_a_square():
    state = set_up("Ann:spain", "Bo:rome")
    ann = state.players[0]
    assert (ann.techs, ann.government) == (("navigation",), "despotism-government")
    assert figures.on_map(state, ann) == (1, 2)
    assert sorted(stack.size for stack in figures.stacks_of(state, ann).values()) == [1, 2]


@card("spain")
@pytest.mark.parametrize(("civilization", "third"), [("spain", True), ("", False)])
def test_spain_can_build_a_third_scout(civilization, third):
    table = FameTable(land="F F F").player("Ann", civilization, scouts=["h8", "h9"]).play("city:b2")
    assert ("build:scout" in table.offered) is third


@card("spain")
@pytest.mark.parametrize(("techs", "last", "beyond"), [([], "h5", "h4"), (["sailing"], "h3", "h2")])
def test_spain_travels_one_square_further(techs, last, beyond):
    table = FameTable("movement").player("Ann", "spain", techs=techs, armies=["h8"]).play("move:h8")
    assert last in table.squares
    assert beyond not in table.squares


def discovering(**holdings):
    table = FameTable("movement", facedown=["i5"], land={"a1": "W", "b1": "D", "c1": "M"})
    table.player("Ann", "spain", armies=["h6"], **holdings)
    return table.play("move:h6", "discover:i6-from-h6")


@card("spain")
def test_a_discovery_gives_spain_any_basic_building_or_none():
    table = discovering()
    basic = "harbor trading-post workshop library granary market temple barracks city-walls"
    assert set(table.offered) == {"pass", *(f"build:{building}" for building in basic.split())}
    assert table.play("build:temple", "square:a2").marker("a2") == "temple"


@card("spain")
def test_spains_building_is_flipped_if_its_upgrade_is_known():
    table = discovering(techs=["engineering"]).play("build:granary", "square:a2")
    assert table.marker("a2") == "aqueduct"


@card("fame-and-fortune")
def test_five_players_have_five_of_each_resource_and_all_take_a_turn():
    state = set_up(*FIVE)
    assert state.market.resources == dict.fromkeys(MARKET, 5 - 1)  # Arabia took one of each.
    assert len(state.board.facedown) == 17
    assert [len(player.cities) for player in state.players] == [1] * 5


@card("fame-and-fortune")
def test_the_fifth_player_passes_the_first_player_marker_back_to_the_first():
    table = FameTable("research").player("Ann").player("Bo").player("Cy").player("Di").player("Ed")
    table.edit(lambda state: setattr(state, "first", 4))
    assert table.deciding == "Ed"
    assert table.pass_until("start-of-turn").deciding == "Ann"


@pytest.mark.parametrize(
    ("players", "variants"),
    [
        (["Ann", "Bo", "Cy", "Di", "Ed"], []),
        *((["Ann", f"Bo:{name}"], []) for name in ("arabia", "Greeks", "INDIA", "spanish")),
        *((["Ann", "Bo"], [v]) for v in ("great-person-deck", "investments", "advanced-arabia")),
    ],
)
def test_a_set_up_that_needs_the_expansion_names_it(players, variants):
    with pytest.raises(civboard.SetupError, match=FAME):
        civboard.new_game(players, variants=variants)


def test_six_players_are_too_many():
    with pytest.raises(civboard.SetupError, match="2 to 5 players"):
        civboard.new_game([*FIVE, "Flo"], expansions=[FAME])


@card("great-person-deck")
def test_america_starts_with_a_card_for_its_great_person():
    state = set_up("Ann:america", "Bo:rome", variants=["great-person-deck"])
    (person,) = state.players[0].hand
    assert list(state.board.markers.values()) == [FAME_CARDS.people[person].marker]


@card("fame-and-fortune")
def test_the_box_holds_what_its_list_says():
    added = [component for component in FAME_CARDS.cards.values() if component.set == FAME]
    copies = Counter()
    for component in added:
        copies[component.kind] += component.copies
    listed = {"civilization": 4, "tech": 4, "wonder": 9, "event": 10, "investment": 4, "tile": 11}
    listed |= {"hut": 10, "village": 5, "relic": 3}
    assert {kind: copies[kind] for kind in listed} == listed
    assert (
        sorted(Counter(person.marker for person in FAME_CARDS.people.values()).values()) == [7] * 6
    )


def test_what_no_source_settles_is_marked_unconfirmed():
    assert all(FAME_CARDS[c].unconfirmed for c in ("angkor-wat", "seven-cities-of-gold"))


@card("fame-and-fortune")
def test_a_base_game_has_none_of_the_expansion():
    game = civboard.new_game(["Ann", "Bo"], seed=1)
    assert not [c for c in game._driver.state.catalog.cards.values() if c.set == FAME]


@card("greece")
@pytest.mark.parametrize(
    ("known", "researched", "kept"),
    [("masonry", "pottery", 14), ("writing", "pottery", 1), ("masonry", "writing", 1)],
    ids=["new", "a rival knows it", "a rival researches it"],
)
@pytest.mark.parametrize("greek_seat", [0, 1])
def test_greece_keeps_its_trade_for_a_tech_that_is_new(known, researched, kept, greek_seat):
    seats = [
        ("Ann", "greece", {"trade": 14, "coins": 1}),
        ("Bo", "", {"trade": 6, "techs": [known]}),
    ]
    picks = ["research:writing", f"research:{researched}"]
    table = FameTable("research")
    for name, civilization, holdings in seats[:: -1 if greek_seat else 1]:
        table.player(name, civilization, **holdings)
    table.play(*picks[:: -1 if greek_seat else 1])
    assert (table.ann.trade, table.ann.culture) == (kept, 0)


@card("greece")
def test_greece_still_needs_the_trade_and_its_preview_keeps_a_rivals_pick_secret():
    assert FameTable("research").player("Ann", "greece", trade=5).offered == ["pass"]
    previews = []
    for pick in ("writing", "pottery"):
        table = FameTable("research").player("Bo", trade=6).player("Ann", "greece", trade=9)
        decision = table.choose(f"research:{pick}").decision
        previews.append(decision.preview(decision.find("research:writing")))
    assert previews[0] == previews[1]
