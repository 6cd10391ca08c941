"""Where the order of a player's own effects matters they choose it, and nowhere else."""

import pytest

from tests.civilization.scenes import (
    BELOW_IV,
    BOTH,
    INVEST,
    LEVEL_1,
    TWO_GENERALS,
    FameTable,
    WisdomTable,
    card,
    facedown,
    faceup,
)
from tests.civilization.table import Table

SOT, MOVES = "start-of-turn", "movement"


def with_atlantis(**holdings):
    return FameTable(SOT).player("Ann", techs=["pottery"], cards=["atlantis"], **holdings)


@card("atlantis", "hut-teacher")
def test_the_teacher_can_come_first_so_that_atlantis_gives_a_level_two_tech():
    table = with_atlantis(hand=["hut-teacher"])
    assert table.offered == ["play:hut-teacher", "collect:atlantis"]
    table.choose("play:hut-teacher", "learn:writing", "learn:irrigation")
    assert table.ann.techs == ("pottery", "writing", "irrigation")


@card("atlantis")
def test_atlantis_can_also_come_first():
    table = with_atlantis(hand=["hut-teacher"]).choose("collect:atlantis")
    assert "learn:irrigation" not in table.offered
    assert "play:hut-teacher" in table.choose("learn:writing").offered


@card("atlantis")
def test_atlantis_waits_for_any_hut_so_that_waiting_betrays_nothing():
    assert with_atlantis(hand=["hut-silk"]).offered == ["collect:atlantis"]


@card("atlantis")
def test_atlantis_does_not_wait_when_nothing_could_help_it():
    assert with_atlantis(scouts=["h8"], coins=1).decision.kind == "learn"


@card("sydney-opera-house")
def test_a_full_hand_can_be_played_before_a_free_step_draws():
    ann = {
        "markers": {"a1": "sydney-opera-house"},
        "hand": ["the-citizens-are-revolting-1", "lost"],
    }
    table = Table(SOT).player("Ann", **ann).play("play:the-citizens-are-revolting-1")
    assert (table.ann.track, len(table.ann.hand), table.offered[-1]) == (1, 2, "done")
    assert table.discards("event-1") == ("the-citizens-are-revolting-1",)


@card("sydney-opera-house")
def test_a_city_can_be_founded_before_a_free_step_brings_a_great_person():
    table = Table(SOT).player("Ann", markers={"a1": "sydney-opera-house"}, track=2, scouts=["h8"])
    assert table.offered == ["found:h8", "collect:sydney-opera-house"]
    assert "g7" in table.choose("found:h8").squares


@card("cristo-redentor")
def test_cristo_redentor_waits_only_for_a_hand_that_would_overflow():
    def asked(hand):
        table = FameTable(SOT).player("Ann", markers={"a1": "cristo-redentor"}, hand=hand)
        return table.decision.kind

    four = ["drought", "drought", "defection", "defection"]
    assert (asked(four), asked([*four, "lost"])) == ("deck", SOT)


@card("seven-cities-of-gold", "a-p-giannini")
def test_giannini_can_be_revealed_before_the_seven_cities_invest():
    ann = {"cards": ["seven-cities-of-gold"], "techs": ["writing"], **facedown("a-p-giannini")}
    table = FameTable(SOT).player("Ann", **ann)
    assert (
        "build:library" in table.choose("play:a-p-giannini:reveal", "invest:infrastructure").offered
    )


@card("public-education", "a-p-giannini")
def test_public_educations_tech_is_the_default_before_gianninis_building():
    ann = {"cards": ["a-p-giannini", "public-education"], "counters": {"public-education": 2}}
    table = FameTable(SOT).player("Ann", coins=1, markers={"a1": "industrialist"}, **ann)
    table.choose(INVEST, "invest:public-education")
    assert table.offered == ["collect:public-education", "collect:a-p-giannini"]
    assert "build:library" in table.choose(table.offered[0], "learn:writing").offered


@card("rome", "organized-religion")
def test_a_new_citys_policy_can_come_before_romes_great_person():
    table = WisdomTable(SOT).player("Ann", "rome", track=2, scouts=["h8"])
    table.deck("great-person", "artist", "general").choose("found:h8")
    assert table.offered == ["collect:wisdom-and-warfare", "collect:rome"]
    table.choose(table.offered[0], "adopt:organized-religion")
    assert table.named("keep") == {"artist", "general"}


@card("agriculture")
def test_a_late_metropolis_waits_for_a_city_that_it_could_crowd_out():
    table = FameTable(SOT).player("Ann", techs=["agriculture"], scouts=["e2"])
    assert table.offered == ["found:e2", "collect:agriculture"]


@card("lorenzo-de-medici")
def test_medici_counts_the_most_coins_that_the_phase_saw():
    ann = faceup("lorenzo-de-medici") | {"coins": 1, "scouts": ["h8"]}
    table = FameTable(SOT, land={"g7": "G$"}).player("Ann", **ann)
    assert table.ann.culture == 0
    assert table.choose("found:h8").ann.culture == 1
    assert table.choose(INVEST, "invest:infrastructure").ann.culture == 1


@card("hanging-gardens", "fundamentalism-government", "pacifism")
@pytest.mark.parametrize(("figure", "culture"), [("army", 2), ("scout", 2)])
def test_a_free_figure_counts_for_this_turns_income(figure, culture):
    ann = {"government": "fundamentalism", "techs": ["theology"], "cards": ["pacifism"]}
    table = WisdomTable(SOT).player("Ann", markers={"a1": "hanging-gardens"}, **ann)
    assert table.ann.culture == 1
    assert table.choose("use:hanging-gardens", f"build:{figure}").ann.culture == culture


@card("alan-turing")
def test_turing_counts_an_army_that_founds_a_city():
    ann = {"government": "republic", "techs": ["code-of-laws"], "armies": ["h8"]}
    table = FameTable(SOT).player("Ann", **ann, **faceup("alan-turing"))
    assert (table.ann.culture, table.choose("found:h8").ann.culture) == (2, 3)


@card("colossus", "rationalism")
def test_trade_that_overflowed_the_dial_is_paid_once_there_is_room():
    table = WisdomTable(SOT).player("Ann", markers={"a1": "colossus"}, trade=26)
    assert table.ann.trade == 27
    assert table.choose("use:rationalism:level-1", "learn:writing").ann.trade == 26 - 6 + 3


@card("big-ben", "ecology")
def test_big_ben_takes_the_last_wheat_when_it_is_spent():
    ann = {"markers": {"a1": "big-ben"}, "techs": ["ecology"], "resources": ["wheat"] * 2}
    table = FameTable(SOT).player("Ann", **ann).choose("use:ecology", "square:h8", "terrain:forest")
    assert table.ann.resources == ("incense", "iron", "silk", "wheat", "wheat")


@card("bureaucracy", "organized-religion")
def test_a_policy_can_be_switched_after_its_coin_has_kept_trade():
    ann = {"techs": ["bureaucracy"], "cards": ["organized-religion"], "trade": 9}
    table = WisdomTable("research").player("Ann", **ann).choose("research:writing", "pass")
    table.choose("use:bureaucracy", "adopt:pacifism")
    assert table.policies(table.ann) == {"pacifism"}
    assert table.ann.trade == 2


@card("bureaucracy")
@pytest.mark.parametrize(
    ("known", "tech", "asked"), [([], "bureaucracy", True), (["bureaucracy"], "navy", False)]
)
def test_bureaucracy_is_offered_in_the_research_that_brings_it(known, tech, asked):
    table = WisdomTable("research").player("Ann", techs=[*LEVEL_1, *known], trade=11)
    assert (table.choose(f"research:{tech}", "pass").decision.kind == "respond") == asked


def conquest(civilization="", **holdings):
    """Ann takes Bo's empty city. Her coin for the battle is her fifth, which Computers counts."""
    table = Table(MOVES).player(
        "Ann",
        civilization,
        techs=[*BELOW_IV, "code-of-laws", "computers"],
        coins=3,
        armies=["h8"],
        markers=TWO_GENERALS,
        hand=["drought", "drought", "sabotage"],
        **holdings,
    )
    return table.player("Bo", cities=["h9"], hand=["lost"]).march("h8", "h9").stand_off()


@card("code-of-laws", "computers", "rome")
def test_the_coin_for_a_battle_makes_room_before_rome_draws_an_event():
    table = conquest("rome").choose("pass")
    assert (len(table.ann.hand), table.decision.kind) == (4, MOVES)


@card("code-of-laws", "computers")
def test_the_coin_for_a_battle_makes_room_for_a_looted_event():
    table = conquest().choose("take:event-2")
    assert (len(table.ann.hand), table.decision.kind) == (4, MOVES)


@card("zulu", "military-tradition", "hut-friendly-barbarian")
@pytest.mark.parametrize(("first", "units"), [("wisdom-and-warfare", 1), ("zulu", 0)])
def test_the_zulu_choose_whether_a_new_citys_policy_comes_before_its_huts(first, units):
    table = WisdomTable(SOT, BOTH).player("Ann", "zulu", scouts=["h8"])
    table.token("h9", "hut-friendly-barbarian").choose("found:h8", f"collect:{first}")
    while table.decision.kind != SOT:
        wanted = ("adopt:military-tradition", "build:army", "unit:infantry")
        table.choose(next(option for option in wanted if option in table.offered))
    assert (table.figures("h9"), len(table.ann.units)) == (("Ann", 1, 0), units)


@card("feudalism-government")
@pytest.mark.parametrize(("first", "second"), [("b2", "j2"), ("j2", "b2")])
def test_after_feudalisms_harvest_either_city_can_take_the_icon_that_is_left(first, second):
    table = WisdomTable(SOT, land={"a1": "Gs", "i1": "Gs"})
    table.player("Ann", cities=["j2"], government="feudalism", techs=["chivalry"])
    table.player("Bo").player("Cy")
    table.choose("use:feudalism-government").pass_until("city-management")
    assert table.play(f"city:{first}", "harvest:silk").ann.resources == ("silk", "silk")
    assert "harvest:silk" not in table.choose(f"city:{second}").offered
