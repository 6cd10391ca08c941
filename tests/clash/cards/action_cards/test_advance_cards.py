import pytest

from tests.clash.cards.scenes import ann, army, attack, front

card = pytest.mark.card


@card("advance")
def test_advance_costs_1_culture_and_no_action_and_its_cube_brings_no_event():
    table = ann(hand=["advance"], culture=1, tracker=1).choose("play:advance")
    assert not table.offers("advance:rituals")
    table.choose("advance:myths")
    assert (table.ann.owns("myths"), table.goods()) == (True, {"mood": 1})
    assert (table.ann.tracker, table.state.actions, table.decision.kind) == (1, 3, "turn")


@card("advance")
def test_advance_needs_its_culture():
    assert not ann(hand=["advance"], gold=3).offers("play:advance")


@card("inspiration", "tech-exchange")
@pytest.mark.parametrize("name", ["inspiration", "tech-exchange"])
@pytest.mark.parametrize(("space", "near"), [("d4", True), ("d5", False)])
def test_a_nearby_player_is_within_2_spaces(name, space, near):
    table = ann(hand=[name]).player("Bo", advances=["myths"], units={space: "settler"})
    assert table.offers(f"play:{name}") == near


@card("inspiration")
def test_inspiration_copies_only_what_the_prerequisites_allow():
    table = ann(hand=["inspiration"], advances=["voting", "state-religion"])
    table.player("Bo", "rome", advances=["dogma", "roads", "astronomy"], units={"d3": "settler"})
    assert table.choose("play:inspiration").offered == ["advance:roads", "advance:math"]
    table.choose("advance:roads")
    assert (table.goods(), table.ann.tracker, table.state.actions) == ({"culture": 1}, 3, 3)


@card("tech-exchange")
def test_in_a_tech_exchange_the_partner_picks_their_own_advance():
    table = ann(hand=["tech-exchange"], advances=["arts", "math"])
    table.player("Bo", advances=["myths"], units={"d3": "settler"}).choose("play:tech-exchange")
    assert (table.ann.owns("myths"), table.deciding) == (True, "Bo")
    assert table.offered == ["advance:arts", "advance:math"]
    table.choose("advance:math")
    assert (table.bo.owns("math"), table.goods("Bo"), table.bo.tracker) == (True, {"culture": 1}, 3)


@card("tech-exchange")
def test_a_tech_exchange_works_although_the_partner_can_gain_nothing():
    table = ann(hand=["tech-exchange"]).player("Bo", advances=["myths"], units={"d3": "settler"})
    assert table.choose("play:tech-exchange").ann.owns("myths")
    assert table.decision.kind == "turn"


@card("teach-us-now")
def test_one_capture_allows_one_teach_us_now():
    hand, bo = {"hand": ["teach-us-now"] * 2}, {"advances": ["myths", "arts"]}
    table = attack(front(army(1), "", city="", ann=hand, bo=bo)).choose("play:teach-us-now")
    assert table.offered == ["advance:myths", "advance:arts"]
    table.choose("advance:arts").pass_until()
    assert (table.ann.owns("arts"), table.ann.owns("myths")) == (True, False)
    assert (len(table.ann.hand["action"]), table.offers("play:teach-us-now")) == (1, False)


@card("teach-us-now")
def test_barbarians_teach_nothing():
    table = ann(hand=["teach-us-now"], advances=["tactics"], units={"d4": army(1)})
    assert attack(table.barbarians(["d5"])).decision.kind == "turn"


@card("idea-synergy")
def test_idea_synergy_buys_an_advance_and_then_gives_2_ideas():
    assert not ann(hand=["idea-synergy"], food=1).offers("play:idea-synergy")
    table = ann(hand=["idea-synergy"], food=2, tracker=1).choose("play:idea-synergy")
    table.choose("advance:engineering")
    assert (table.goods(), table.state.actions, table.ann.tracker) == ({"ideas": 2}, 2, 1)


@card("tech-synergy")
def test_tech_synergy_buys_two_of_one_category_and_the_first_opens_the_second():
    table = ann(hand=["tech-synergy"], food=2, gold=2).choose("play:tech-synergy", "advance:arts")
    assert table.offered == [
        f"advance:{name}" for name in ("circus-and-sports", "monuments", "drama-and-music")
    ]
    table.choose("advance:drama-and-music")
    assert table.goods() == {"mood": 1, "culture": 1}
    assert (table.state.actions, table.ann.tracker) == (2, 3)


@card("tech-synergy")
def test_tech_synergy_needs_the_price_of_both():
    assert not ann(hand=["tech-synergy"], food=2, gold=1).offers("play:tech-synergy")


@card("tech-synergy")
def test_the_idea_from_philosophy_can_pay_for_the_second_advance():
    table = ann(hand=["tech-synergy"], advances=["writing"], food=2, gold=1)
    table.choose("play:tech-synergy", "advance:public-education")
    assert (table.ann.owns("philosophy"), table.goods()) == (True, {"mood": 2})


@card("tech-synergy")
def test_priesthood_waives_only_one_of_two_science_advances():
    assert not ann(hand=["tech-synergy"], advances=["priesthood"]).offers("play:tech-synergy")
    table = ann(hand=["tech-synergy"], advances=["priesthood"], food=2)
    assert table.choose("play:tech-synergy", "advance:medicine").goods() == {"culture": 2}


@card("leap-of-knowledge")
def test_leap_of_knowledge_counts_academies_of_any_colour():
    assert not ann(hand=["leap-of-knowledge"]).offers("play:leap-of-knowledge")
    table = ann(hand=["leap-of-knowledge"], cities={"d2": "academy", "d4": "academy@1", "b2": ""})
    assert (table.choose("play:leap-of-knowledge").goods(), table.state.actions) == (
        {"ideas": 2},
        3,
    )
