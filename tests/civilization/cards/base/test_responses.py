"""Cancelling with the base game's techs and events: what is undone, refunded, and who is asked."""

import pytest

from tests.civilization.scenes import duel, proving
from tests.civilization.table import Table

card = pytest.mark.card
REVOLT = "the-citizens-are-revolting-1"
PARTY = "we-love-the-despot-day"
WRITING = {"techs": ["writing"], "hand": ["hut-spy"]}
MASS_MEDIA = {"techs": ["mass-media"], "hand": ["hut-spy"]}


@card("writing")
@pytest.mark.parametrize(
    "action", [["arts"], ["harvest:wheat"], ["build:infantry"], ["build:army", "square:a1"]]
)
def test_writing_cancels_a_city_action_and_the_city_takes_no_other(action):
    table = Table(land="Fw F").player("Ann", trade=3).player("Bo", **WRITING)
    table.choose("city:b2", *action).use("writing", "hut-spy")
    ann = table.ann
    assert (ann.culture, ann.resources, ann.units, ann.trade) == (0, (), (), 3)
    assert (table.figures("a1"), table.bo.hand, table.offered) == (None, (), ["done"])


@card("writing", "construction", "banking", "animal-husbandry", PARTY, "a-generous-gift")
def test_writing_refunds_the_tokens_trade_and_events_spent_on_the_action():
    hand = ("a-generous-gift", "hut-wheat", PARTY)
    techs = ["construction", "banking", "animal-husbandry"]
    table = Table(wonders=["united-nations"])
    table.player("Ann", techs=techs, resources=["wheat"], hand=hand, trade=3)
    table.player("Bo", **WRITING).choose(f"play:{PARTY}")
    for tech, item in zip(techs, ("wheat", "hut-wheat", "a-generous-gift"), strict=True):
        table.use(tech, item)
    table.choose("city:b2", "build:united-nations", "square:a1").use("writing", "hut-spy")
    assert (table.ann.hand, table.ann.resources, table.ann.trade) == (hand, ("wheat",), 3)
    assert (table.state.market.wonders, table.marker("a1")) == (("united-nations",), None)
    assert table.state.market.resources["wheat"] == 1


@card("writing", "construction")
def test_a_refunded_ability_has_still_been_used_this_turn():
    table = Table().player("Ann", cities=["f2"], techs=["construction"], resources=["wheat"])
    table.player("Bo", **WRITING).choose("use:construction", "city:b2", "city:b2", "build:infantry")
    assert table.use("writing", "hut-spy").offered == ["city:f2", "done"]


@card("writing")
def test_writing_works_once_a_turn():
    table = Table().player("Ann", cities=["f2"])
    table.player("Bo", techs=["writing"], hand=["hut-spy"] * 2).devote()
    assert table.use("writing", "hut-spy").devote("f2").ann.culture == 1


@card("writing")
def test_writing_cannot_cancel_a_resource_ability_or_a_culture_step():
    table = Table().player("Ann", techs=["currency"], resources=["incense"]).player("Bo", **WRITING)
    assert table.choose("use:currency", "advance").ann.track == 1
    assert table.asked == ("Ann", "city-management")


@card("writing", "engineering")
def test_writing_cancels_both_halves_of_a_split():
    table = Table(land="F F F\nF G F").player("Ann", techs=["engineering"]).player("Bo", **WRITING)
    table.choose("city:b2", "build:infantry", "build:mounted")
    assert "an infantry unit and a mounted unit" in table.decision.prompt
    table.use("writing", "hut-spy")
    assert (table.ann.units, table.offered) == ((), ["done"])


@card("writing", "mass-media")
def test_mass_media_cancels_writing_and_the_action_goes_ahead():
    table = Table().player("Ann", **MASS_MEDIA).player("Bo", **WRITING).devote()
    table.use("writing", "hut-spy").use("mass-media", "hut-spy")
    assert (table.ann.culture, table.ann.hand, table.bo.hand) == (1, (), ())


@pytest.mark.parametrize(
    ("canceller", "bo", "answers"),
    [
        proving("mass-media", MASS_MEDIA, ["use:mass-media", "pay:hut-spy"]),
        proving("primetime-tv", {"hand": ["primetime-tv"]}, ["play:primetime-tv"]),
    ],
)
class TestCancellingAResourceAbility:
    def test_its_tokens_stay_spent_and_it_counts_as_used(self, canceller, bo, answers):
        table = Table().player("Ann", techs=["currency"], resources=["incense"] * 2)
        table.player("Bo", **bo).choose("use:currency", *answers)
        assert (table.ann.culture, table.ann.resources, table.bo.hand) == (0, ("incense",), ())
        assert "use:currency" not in table.offered

    def test_no_production_is_added(self, canceller, bo, answers):
        table = Table().player("Ann", techs=["banking"], resources=["wheat"])
        assert table.player("Bo", **bo).choose("use:banking", *answers).production() == 0

    def test_no_coin_is_gained(self, canceller, bo, answers):
        table = Table().player("Ann", techs=["pottery"], resources=["silk"] * 2, coins=14)
        table.player("Bo", **bo).choose("use:pottery", *answers)
        assert (table.coins(table.ann), table.game.result) == (14, None)

    def test_neither_player_gains_trade_from_silk(self, canceller, bo, answers):
        table = Table("trade").player("Ann", techs=["horseback-riding"], resources=["silk"])
        table.player("Bo", **bo).choose("use:horseback-riding", *answers)
        assert (table.ann.trade, table.bo.trade) == (0, 0)

    def test_the_wonder_stays_in_force(self, canceller, bo, answers):
        table = Table().player("Ann", techs=["monarchy"], resources=["silk"])
        table.player("Bo", markers={"n14": "colossus"}, **bo).choose("use:monarchy", *answers)
        assert table.pass_until("trade").bo.trade == 3

    def test_it_works_in_the_rivals_battle_turn(self, canceller, bo, answers):
        ann = {"techs": ["metalworking"], "resources": ["iron"], "units": ["infantry-2"]}
        table = duel(ann, bo).unopposed().choose("use:metalworking", *answers)
        assert table.stand_off().score == (2, 0)

    def test_a_coin_bought_with_trade_is_no_resource_ability(self, canceller, bo, answers):
        table = Table().player("Ann", techs=["democracy"], trade=6).player("Bo", **bo)
        assert table.choose("use:democracy").coins(table.ann) == 1


@card("mass-media", "communism")
def test_a_move_goes_on_when_the_halt_is_cancelled():
    table = Table("movement").player("Ann", armies=["h8"], **MASS_MEDIA)
    table.player("Bo", techs=["communism"], hand=["hut-spy"]).choose("move:h8", "square:h10")
    table.choose("use:communism", "square:h9", "pay:hut-spy").use("mass-media", "hut-spy")
    assert table.choose("square:h10").figures("h10") == ("Ann", 1, 0)


EVENT_CANCELLERS = [
    proving("bread-and-circuses", {"hand": ["bread-and-circuses"]}, ["play:bread-and-circuses"]),
    proving("jousting-tourney", {"hand": ["jousting-tourney"]}, ["play:jousting-tourney"]),
    proving("primetime-tv", {"hand": ["primetime-tv"]}, ["play:primetime-tv"]),
    proving(
        "civil-service",
        {"techs": ["civil-service"], "hand": ["hut-spy"]},
        ["use:civil-service", "pay:hut-spy"],
    ),
]


@pytest.mark.parametrize(("canceller", "bo", "answers"), EVENT_CANCELLERS)
class TestCancellingAnEvent:
    def test_both_cards_are_spent_and_nothing_happens(self, canceller, bo, answers):
        table = Table("start-of-turn").player("Ann", hand=[REVOLT]).player("Bo", **bo)
        table.choose(f"play:{REVOLT}", *answers)
        assert (table.bo.government, table.ann.hand) == ("despotism-government", ())
        assert table.bo.hand == ()

    def test_only_bread_and_circuses_needs_to_be_the_target(self, canceller, bo, answers):
        table = Table().player("Ann", hand=[PARTY]).player("Bo", **bo).choose(f"play:{PARTY}")
        if canceller == "bread-and-circuses":
            assert table.production() == 4
        else:
            assert table.choose(*answers).production() == 0

    def test_mass_media_makes_it_impossible(self, canceller, bo, answers):
        table = Table("start-of-turn").player("Ann", hand=[REVOLT], techs=["mass-media"])
        table.player("Bo", **bo).choose(f"play:{REVOLT}")
        assert table.bo.government == "anarchy-government"

    def test_bread_and_circuses_cancels_the_cancel_if_it_is_an_event(self, canceller, bo, answers):
        table = Table("start-of-turn").player("Ann", hand=[REVOLT, "bread-and-circuses"])
        table.player("Bo", **bo).choose(f"play:{REVOLT}", *answers)
        if canceller == "civil-service":
            assert (table.bo.government, table.decision.kind) == (
                "despotism-government",
                "start-of-turn",
            )
        else:
            assert table.choose("play:bread-and-circuses").bo.government == "anarchy-government"


@card("jousting-tourney", "primetime-tv", "bread-and-circuses")
def test_a_cancel_of_a_cancel_of_a_cancel_leaves_the_event_cancelled():
    table = Table("start-of-turn").player("Ann", hand=[REVOLT, "primetime-tv"])
    table.player("Bo", hand=["jousting-tourney", "bread-and-circuses"]).choose(f"play:{REVOLT}")
    table.choose("play:jousting-tourney", "play:primetime-tv", "play:bread-and-circuses")
    assert (table.bo.government, table.state.table) == ("despotism-government", ())
    assert sum(map(len, table.state.market.discards.values())) == 4


@card("jousting-tourney")
def test_a_player_whose_cancel_failed_may_try_another():
    table = Table("start-of-turn").player("Ann", hand=[REVOLT, "primetime-tv"])
    table.player("Bo", hand=["jousting-tourney"] * 2).choose(f"play:{REVOLT}")
    table.choose("play:jousting-tourney", "play:primetime-tv", "pass", "play:jousting-tourney")
    assert table.bo.government == "despotism-government"


@card("primetime-tv", "civil-service")
def test_primetime_tv_cancels_civil_service():
    table = Table().player("Ann", hand=[PARTY, "primetime-tv"])
    table.player("Bo", techs=["civil-service"], hand=["hut-spy"]).choose(f"play:{PARTY}")
    assert table.use("civil-service", "hut-spy").choose("play:primetime-tv").production() == 4


@card("bread-and-circuses")
@pytest.mark.parametrize(
    ("phase", "event", "aim"),
    [
        ("start-of-turn", "sabotage", []),
        ("start-of-turn", "disaster", []),
        ("start-of-turn", "drought", ["square:p14"]),
        ("start-of-turn", "deforestation", []),
        ("start-of-turn", "exchange-of-ideas", []),
        ("city-management", "disoriented", ["square:l12"]),
        ("movement", "defection", ["square:l13"]),
        ("movement", "mass-defection", ["square:o14"]),
    ],
)
def test_bread_and_circuses_guards_a_players_figures_squares_and_buildings(phase, event, aim):
    table = Table(phase, land={"p14": "F"}).player("Ann", hand=[event], scouts=["m13"])
    markers = {"n14": "library", "o14": "artist"}
    table.player(
        "Bo", hand=["bread-and-circuses"], armies=["l13"], markers=markers, techs=["pottery"]
    )
    before = table.state.board.copy()
    table.choose(f"play:{event}", *aim, "play:bread-and-circuses")
    assert (table.state.board, table.ann.techs, table.ann.hand) == (before, (), ())


@card("bread-and-circuses", "exchange-of-ideas", "a-gift-from-afar")
def test_only_the_chosen_player_may_answer_an_exchange_or_a_gift_with_bread_and_circuses():
    rival = {"hand": ["bread-and-circuses"], "techs": ["pottery"]}
    table = Table("start-of-turn")
    table.player("Ann", hand=["exchange-of-ideas", "a-gift-from-afar"], techs=["banking"])
    table.player("Bo", **rival).player("Cy", **rival).choose("play:exchange-of-ideas", "player:2")
    assert (table.asked, table.decision.waiting) == (("Cy", "respond"), ())
    table.pass_until("city-management").use("banking", "a-gift-from-afar").choose("player:1")
    assert (table.asked, table.decision.waiting) == (("Bo", "respond"), ())


@card("a-gift-from-afar", "jousting-tourney")
def test_a_cancelled_gift_pays_nothing_and_the_player_may_pay_otherwise_or_give_up():
    for answer, made, left in (("pay:wheat", 7, ()), ("pass", 0, ("wheat",))):
        table = Table().player(
            "Ann", hand=["a-gift-from-afar"], techs=["banking"], resources=["wheat"]
        )
        table.player("Bo", hand=["jousting-tourney"]).use("banking", "a-gift-from-afar")
        table.choose("play:jousting-tourney", answer)
        assert (table.production(), table.ann.resources, table.ann.hand) == (made, left, ())
        assert table.coins(table.bo) == 0


@card("a-generous-gift", "jousting-tourney", "pottery")
def test_giving_up_after_a_cancelled_gift_returns_the_tokens_laid_down():
    table = Table().player("Ann", hand=["a-generous-gift"], techs=["pottery"], resources=["silk"])
    table.player("Bo", hand=["jousting-tourney"]).use("pottery", "silk", "a-generous-gift")
    table.choose("play:jousting-tourney", "pass")
    assert (table.ann.resources, table.ann.coin_tokens, table.state.table) == (("silk",), {}, ())


@card("a-generous-gift", "writing")
def test_a_gift_serves_as_a_spy_in_a_rivals_turn():
    table = Table().player("Ann").player("Bo", techs=["writing"], hand=["a-generous-gift"])
    table.devote().choose("use:writing").pay("a-generous-gift")
    assert (table.ann.culture, table.bo.hand) == (0, ())


@card("defection", "bread-and-circuses")
def test_a_move_goes_on_when_a_defection_on_the_way_is_cancelled():
    table = Table("movement").player("Ann", armies=["o11"], hand=["bread-and-circuses"])
    table.player("Bo", hand=["defection"]).choose("move:o11", "square:o13")
    table.choose("play:defection", "square:o12", "play:bread-and-circuses")
    assert "o14" not in table.squares
    assert table.choose("square:o13").unopposed().figures("o13") == ("Ann", 1, 0)


ARTS = ("city-management", {"trade": 12}, ["city:b2", "arts"])
MOVE = ("movement", {"armies": ["o11"]}, ["move:o11", "square:o13"])
PARTYING = ("city-management", {"hand": [PARTY]}, [f"play:{PARTY}"])
REVOLTING = ("start-of-turn", {"hand": [REVOLT]}, [f"play:{REVOLT}"])
INCENSE = ("city-management", {"techs": ["currency"], "resources": ["incense"]}, ["use:currency"])


@pytest.mark.parametrize(
    ("scene", "techs", "useful", "useless"),
    [
        (ARTS, ["writing"], "hut-spy", "hut-silk"),
        (ARTS, ["writing"], "village-spy", "village-iron"),
        (ARTS, ["writing"], "a-generous-gift", "lost"),
        (MOVE, ["communism"], "hut-spy", "hut-wheat"),
        (MOVE, [], "defection", "drought"),
        (MOVE, [], "wholesale-defection", "disaster"),
        (PARTYING, [], "jousting-tourney", "lost"),
        (PARTYING, ["civil-service"], "hut-spy", "hut-iron"),
        (REVOLTING, [], "bread-and-circuses", "sabotage"),
        (INCENSE, [], "primetime-tv", "think-tank"),
        (INCENSE, ["mass-media"], "a-gift-from-afar", "drought"),
    ],
)
def test_a_rival_who_might_hold_an_answer_is_asked_whether_or_not_they_do(
    scene, techs, useful, useless
):
    phase, ann, choices = scene
    held, lacking = (
        Table(phase).player("Ann", **ann).player("Bo", techs=techs, hand=[item]).choose(*choices)
        for item in (useful, useless)
    )
    assert held.asked == lacking.asked == ("Bo", "respond")
    assert held.game.log(0) == lacking.game.log(0)
    assert held.game.view(0) == lacking.game.view(0)
    assert lacking.offered == ["pass"]
    assert [option.secret for option in held.decision.options] == [False, True]


@pytest.mark.parametrize(
    ("scene", "bo"),
    [
        (ARTS, {"hand": ["hut-spy", "primetime-tv"]}),
        (ARTS, {"techs": ["writing"], "resources": ["iron", "silk"]}),
        (MOVE, {"capital": "b15", "hand": ["defection", "mass-defection"]}),
        (PARTYING, {"hand": ["drought", "hut-spy"]}),
        (INCENSE, {"hand": ["jousting-tourney", "bread-and-circuses"]}),
    ],
)
def test_a_rival_who_plainly_cannot_answer_is_not_asked(scene, bo):
    phase, ann, choices = scene
    table = Table(phase).player("Ann", **ann).player("Bo", **bo).choose(*choices)
    assert table.asked == ("Ann", phase)


@card("writing", "engineering")
def test_writing_can_answer_a_wonder_that_is_the_second_item_of_a_split():
    table = Table(land="F F F\nF G F\nF F F", wonders=["stonehenge"])
    table.player("Ann", techs=["engineering"]).player("Bo", **WRITING)
    table.choose("city:b2", "build:infantry", "build:stonehenge")
    assert table.asked == ("Bo", "respond")
    table.use("writing", "hut-spy")
    assert (table.ann.wonders, table.ann.units, table.offered) == ({}, (), ["done"])


@card("defection", "united-nations")
def test_a_defection_is_not_offered_at_a_step_that_would_leave_it_no_target():
    table = Table("movement").player("Ann", armies=["n3"]).player("Bo", hand=["defection"])
    table.player("Cy", markers={"n3": "united-nations"}, armies=["o12"])
    table.choose("move:n3", "square:l3")
    assert "play:defection" not in table.offered
    assert table.figures("l3") == ("Ann", 1, 0)
