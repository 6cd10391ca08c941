"""What a preview says is what then happens, apart from chance, secrets and rivals' responses."""

import random
import re
from collections import Counter
from itertools import takewhile

import pytest

from civboard import api
from civboard.civilization.content.kinds import Verb, verb_of
from civboard.civilization.game import GAME
from civboard.civilization.queries import battles, obstacles
from civboard.civilization.state.squares import square_name
from civboard.engine.glimpse import glimpses
from tests.civilization.scenes import (
    ADDITIONS,
    BOTH,
    LEVEL_1,
    TWO_GENERALS,
    FameTable,
    card,
    faceup,
    making,
)
from tests.civilization.table import Table, sq

CHOICES = 1100
GAINS = ("culture", "trade", "coin", "destroyed", "resource")


def followed(driver, option):
    """A copy after the choice and its square, if nobody responds, and the deed's own events."""
    twin, first = driver.copy(), len(driver.steps)
    twin.choose(option.id)
    while (decision := twin.decision) and not decision.rest:
        if decision.kind == "respond":
            twin.choose("pass")
        elif decision.topic == option.topic and decision.kind.startswith("place-"):
            twin.choose(min(decision.options, key=lambda square: square.attack).id)
        else:
            break
    events = [event for step in twin.steps[first:] for event in step.events]
    return twin, list(takewhile(lambda event: event.kind not in ("phase", "battle-hand"), events))


def check(driver, option, met):
    """Each figure in the option's preview against the game, counting in `met` what was checked."""
    decision, state = driver.decision, driver.state
    said, seat = " ".join(decision.preview(option)), decision.seat
    assert said == " ".join(driver.redeal(seat, 1).decision.preview(option)), "a secret shows"
    twin, events = followed(driver, option)
    later = [e for step in twin.steps[len(driver.steps) :] for e in step.events]
    told = " ".join(event.text for event in events)
    if found := re.search(r"Route: ([\w ]+)\.", said):
        met["route"] += 1
        assert found[1].split() == [*map(square_name, events[0].places)]
    if found := re.search(r"(\d+) culture =", said):
        met["arts"] += 1
        assert f"devoted to the arts, for {found[1]} culture" in told
        assert f"gains {found[1]} culture (the arts)" in told or found[1] == "0"
    if (found := re.search(r"trade from \d+ to (\d+)", said)) and "produces" in told:
        met["rush"] += 1
        assert f"(rushing), now {found[1]}." in told
    hands = [event.text for event in later if event.kind == "battle-hand"]
    for (size, bonus), drawn in zip(re.findall(r"of (\d+), bonus \+(\d+)", said), hands):  # noqa: B905
        met["hand"] += 1
        assert f"draws {size} unit" in drawn
        assert f"bonus of {bonus} " in drawn or (bonus == "0" and "bonus" not in drawn)
    if found := re.search(r"now, (\d+) to (\d+) after", said):
        met["play"] += 1
        after = glimpses(driver.rules, driver.position, option.id, ["unit-played"])[0]
        scores = [side.score for side in battles.forces(GAME.view(after, None, reveal=True))]
        assert [int(found[1]), int(found[2])] == scores[:: 1 if state.battle.attackers_turn else -1]
    if len(twin.steps) == len(driver.steps) + 1 and verb_of(option) in (Verb.BUILD, Verb.PLACE):
        # Of two items, the first has had a preview of its own.
        first = decision.kind == "second-item"
        for event in [event for event in events if event.kind == "replaced" and not first]:
            met["replaced"] += 1
            assert f"replaces {state.catalog.name(event.topic)}" in said
    if decision.kind == "city-action" or (verb_of(option) is Verb.SQUARE and state.move):
        for event in events:
            if event.kind in GAINS and event.seat != seat and option.id[:4] not in ("use:", "play"):
                met["rival"] += 1
                assert event.text in said or "loot" in event.text


def check_reasons(driver, met):
    """Every square that is not on offer has a reason of its own."""
    decision, view = driver.decision, driver.view(None)
    for square in view.state.board.land.keys() - {option.place for option in decision.options}:
        if decision.kind == "moving":
            reason = obstacles.to_moving(view, square)
            assert not re.search(r": \.|, [.;]", reason), reason
            met["barred"] += "barred" in reason
        elif decision.kind == "place-marker" and decision.topic in view.state.catalog.buildings:
            assert obstacles.to_placing(view, decision, square), (decision, square_name(square))


def play_and_check(seed, expansions, variants, choices=CHOICES):
    driver = api.start(["Ann", "Bo", "Cy"], seed=seed, expansions=expansions, variants=variants)
    driver.checks_rest_points = False
    chance, met = random.Random(seed), Counter()
    while (decision := driver.decision) and len(driver.steps) < choices:
        options = [option for option in decision.options if option.id != "deal"]
        weights = [50 if o.attack else 0.2 if o.passes else 1 + 2 * o.final for o in options]
        (option,) = chance.choices(options, weights)
        if decision.preview(option) and decision.kind != "research":
            check(driver, option, met)
        if chance.random() < 0.1:
            check_reasons(driver, met)
        driver.choose(option.id)
    return met


@pytest.mark.parametrize(("seed", "expansions", "variants"), [(1, (), ()), (2, BOTH, ADDITIONS)])
def test_a_preview_equals_what_then_happens(seed, expansions, variants):
    met = play_and_check(seed, expansions, variants)
    assert all(met[kind] for kind in ("route", "arts", "rush", "hand", "play", "barred")), met


def previewed(table, option_id):
    """The preview of an option, which is also checked against the game."""
    option = table.decision.find(option_id)
    check(table.game._driver, option, Counter())
    return " ".join(table.decision.preview(option))


@card("akira-kurosawa")
def test_the_arts_show_what_a_rival_gains_by_them():
    table = FameTable(land="F F F").player("Ann").player("Bo", **faceup("akira-kurosawa", "n14"))
    assert "Bo gains 1 culture (Akira Kurosawa)" in previewed(table.choose("city:b2"), "arts")


@card("combustion")
def test_an_attack_counts_no_walls_that_will_fall_first():
    table = Table("movement").player("Ann", techs=["combustion"], armies=["h8"])
    table.player("Bo", cities=["h10"], walls=["h10"], units=["infantry-1"]).choose("move:h8")
    said = previewed(table, "square:h10")
    assert "Bo loses the walls" in said
    assert "Bo: hand of 1, bonus +6." in said


@card("combustion")
def test_a_move_shows_its_blockade_and_the_card_that_it_sets_off():
    table = Table("movement").player("Ann", techs=["combustion"], armies=["m14"])
    table.player("Bo", markers={"n14": "library"}).choose("move:m14")
    said = previewed(table, "square:n14")
    assert "It blockades this square of Bo's capital" in said
    assert "Combustion: " in said and "may destroy a building" in said


@pytest.mark.parametrize(
    ("square", "stakes"),
    [
        ("n13", "Win: 1 loot, and their figures die."),
        ("l13", "Win: 2 loot, and the city falls."),
        ("o14", "Win: the military victory."),
    ],
)
def test_an_attack_shows_what_is_at_stake(square, stakes):
    table = Table("movement").player("Ann", techs=["sailing"], armies=["m14"], markers=TWO_GENERALS)
    table.player("Bo", capital="o14", cities=["l13"], armies=["n13"]).choose("move:m14")
    said = previewed(table, f"square:{square}")
    assert f"{stakes} Lose: your 1 army and 1 loot." in said


def test_barbarians_draw_no_more_units_than_are_left():
    table = Table("movement").player("Ann", armies=["h8"]).token("h9", "village-iron")
    table.deck("infantry", "infantry-1").deck("mounted").deck("artillery").choose("move:h8")
    assert "The barbarian side: hand of 1," in previewed(table, "square:h9")


def test_an_army_built_onto_a_blockade_has_odds_too():
    table = Table(land="F F F").player("Ann", units=["infantry-3"]).player("Bo", armies=["c3"])
    said = previewed(table.choose("city:b2", "build:army"), "square:c3")
    assert "You win over 95%" in said


def test_a_second_wonder_says_that_it_replaces_the_first():
    table = Table(land=making(14), wonders=["stonehenge"]).player("Ann", markers={"c3": "oracle"})
    said = previewed(table.choose("city:b2"), "build:stonehenge")
    assert re.search(r"It goes on C3, and replaces (The )?Oracle\.", said)


def test_an_army_that_can_only_go_on_a_blockade_is_final():
    table = Table(land="F F W / W G W / W W W").player("Ann", armies=["a1", "a1", "b1", "b1"])
    table.edit(lambda state: state.board.land.update({sq("c3"): "G"})).player("Bo", armies=["c3"])
    assert "It goes on C3, and attacks the blockade." in previewed(
        table.choose("city:b2"), "build:army"
    )
    assert table.decision.find("build:army").final


def test_research_shows_the_trade_that_is_left():
    table = Table("research").player("Ann", techs=["pottery", "writing"], trade=18, coins=4)
    assert "from 18 to 4" in " ".join(
        table.decision.preview(table.decision.find("research:sailing"))
    )
    assert table.choose("research:sailing").pass_until("start-of-turn").ann.trade == 4


def test_research_says_when_a_tech_brings_the_victory_no_nearer():
    decision = Table("research").player("Ann", "germany", techs=LEVEL_1, trade=11).decision
    sixth, second_row = (
        " ".join(decision.preview(decision.find(f"research:{tech}")))
        for tech in ("navigation", "chivalry")
    )
    assert ("already holds" in sixth, "already holds" in second_row) == (True, False)
    assert "Germany may take effect." in second_row


def test_passing_says_that_a_new_government_will_then_cost_anarchy():
    table = Table("start-of-turn").player("Ann", techs=["code-of-laws"])
    table.edit(
        lambda state: setattr(state.players[0], "fresh_governments", ("republic-government",))
    )
    said = " ".join(table.decision.preview(table.decision.find("done")))
    assert said == "After this turn, adopting Republic needs a turn of Anarchy."


@pytest.mark.parametrize(
    ("square", "reason"),
    [
        ("h9", "H9: joining your 1 army would break the stacking limit of 2."),
        ("h10", "barred: at H9, joining your 1 army would break the stacking limit of 2."),
        ("g8", "G8: stopping on water needs Sailing."),
        ("f8", "The way to F8 is barred: at G8, crossing water needs Navigation."),
        ("j8", "The way to J8 is barred: at I8, a hut ends the move."),
        ("h6", "H6: Democracy forbids attacking a city."),
        ("h11", "H11 is 3 steps away, and you have 2."),
    ],
)
def test_a_square_that_cannot_be_reached_has_its_nearest_reason(square, reason):
    table = Table("movement", land={"g8": "W"}).token("i8", "hut-silk")
    table.player("Ann", techs=["democracy"], government="democracy", armies=["h8", "h8", "h9"])
    table.player("Bo", cities=["h6"]).choose("move:h8", "group:2-armies-0-scouts")
    assert obstacles.to_moving(table.game.view(None), sq(square)).endswith(reason)


def test_a_square_that_takes_no_building_has_its_reason():
    table = Table(land="F F F").player("Ann", techs=["writing"]).player("Bo", armies=["c3"])
    table.choose("city:b2", "build:library")
    names = "a1", "c3", "h8"
    assert [obstacles.to_placing(table.game.view(0), table.decision, sq(n)) for n in names] == [
        "A1: Library needs grassland, and this is forest.",
        "C3: it is blockaded.",
        "H8: it is not in the outskirts of a city of yours.",
    ]


def test_a_refusal_counts_rushing_and_names_what_the_city_lacks():
    table = Table(land="F M").player("Ann", techs=["currency", "navigation"], trade=5)
    refused = table.choose("city:b2").refused
    assert refused["Scout"].endswith("this city has 3; rushing takes 9 trade, you have 5")
    assert refused["Harbor"] == "this city has no water"
    assert refused["Harvest"] == "it has no resource"


def test_a_harvest_is_refused_for_the_markets_lack():
    table = Table(land="F F Fs").player("Ann").player("Bo", resources=["silk", "silk"])
    assert table.choose("city:b2").refused["Harvest"] == "the market has no silk left"
