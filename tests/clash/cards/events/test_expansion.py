from functools import partial

import pytest

from tests.clash.cards import scenes
from tests.clash.cards.scenes import army, attack, discards, draws, front, rolls

card = pytest.mark.card
ann = partial(scenes.ann, expansion=True)


def event_points(player):
    return sum(award.halves for award in player.awards) / 2


@card("uprising")
def test_an_uprising_takes_1_to_4_tokens_for_half_a_point_each():
    table = draws(ann(mood=4, culture=1), "uprising")
    assert not table.allows() and not table.allows("lose:culture", *["lose:mood"] * 4)
    table.pick("lose:culture", "lose:mood", "lose:mood")
    assert (table.goods(), event_points(table.ann), discards(table, "event")) == (
        {"mood": 2},
        1.5,
        [],
    )


@card("uprising")
def test_an_uprising_passes_a_player_with_no_tokens():
    assert discards(draws(ann(), "uprising"), "event") == ["uprising"]


@card("envoys-meet")
def test_envoys_bring_gifts_and_a_wonder_that_anyone_may_draw():
    table = ann().player("Bo").player("Cy", food=2).top("wonder", "great-wall")
    draws(table, "envoys-meet").choose("player:2")
    assert (table.goods(), table.cy.goods["culture"]) == ({"ideas": 1, "culture": 1}, 1)
    table.choose("end-turn", "end-turn", "advance", "advance:engineering", "take:great-wall")
    assert table.cy.hand["wonder"] == ("great-wall",)


@card("solar-eclipse")
@pytest.mark.parametrize(
    ("dice", "points", "back"),
    [("6 1", (1, 0), []), ("1 1", (0, 1), ["infantry"]), ("6 6", (0, 1), [])],
    ids=["a win", "a stalemate", "both die"],
)
def test_a_solar_eclipse_ends_a_battle_after_one_round(dice, points, back):
    table = attack(draws(front(army(1), army(1), expansion=True), "solar-eclipse"), dice)
    assert (event_points(table.ann), event_points(table.bo)) == points
    assert (table.units("d4"), table.state.in_play, table.state.battle) == (back, (), None)


@card("solar-eclipse")
def test_a_solar_eclipse_waits_for_two_players_armies():
    table = front(army(1), "settler", expansion=True, ann={"units": {"b4": army(1)}})
    draws(table.barbarians(units={"b5": army(1)}), "solar-eclipse")
    attack(attack(table), "1 1", "b4", "b5")
    assert (table.decision.kind, table.state.in_play) == ("retreat", ("solar-eclipse",))


def before_troy(defenders, city):
    hers, his = {"wood": 1, "culture": 1}, {"hand": ["high-morale"]}
    table = front(army(1), defenders, city=city, ann=hers, bo=his, expansion=True)
    return attack(draws(table, "trojan-horse", seat=1), "1 1")


@card("trojan-horse")
def test_the_trojan_horse_bars_the_defenders_card_in_round_1_and_scores_1():
    table = before_troy(army(1), "").choose("yes")
    assert (len(rolls(table)), table.goods(), event_points(table.ann)) == (2, {}, 1)
    assert (table.choose("fight-on").decision.kind, table.state.in_play) == ("tactic", ())


@card("trojan-horse")
@pytest.mark.parametrize(
    ("defenders", "city", "offered"),
    [("", "fortress", True), ("", "", False), (army(1), None, False)],
)
def test_the_trojan_horse_needs_a_defended_city(defenders, city, offered):
    assert (before_troy(defenders, city).decision.topic == "trojan-horse") == offered


def betrayed():
    return draws(ann(civilization="rome", leader="caesar", units={"d2": "leader"}), "et-tu-brute")


@card("et-tu-brute")
def test_et_tu_brute_kills_the_leader_and_offers_another_for_free():
    table = betrayed().choose("city:d2", "leader:augustus")
    assert (table.ann.leader, table.ann.past_leaders) == ("augustus", ("caesar",))
    assert (table.units("d2"), table.bo.awards) == (["leader"], ())


@card("et-tu-brute")
def test_et_tu_brute_may_be_kept_for_2_points_and_no_more_leaders():
    table = betrayed().choose("pass")
    assert (table.units("d2"), table.ann.leaders, event_points(table.ann)) == ([], (), 2)


@card("et-tu-brute")
def test_with_no_leader_left_et_tu_brute_scores_nothing():
    table = ann().edit(lambda state: setattr(state.players[0], "leaders", ()))
    assert (discards(draws(table, "et-tu-brute"), "event"), table.ann.awards) == (
        ["et-tu-brute"],
        (),
    )


@card("anarchy")
def test_anarchy_scores_its_cubes_and_gives_them_to_any_later_government():
    holdings = {"advances": ["separation-of-power", "draft"], "gold": 4}
    before, table = ann(**holdings).score(), draws(ann(**holdings), "anarchy")
    assert (table.ann.owns("voting"), table.score()) == (False, before - 1 + 2)
    table.choose("advance", "advance:nationalism")
    assert (table.ann.tracker, table.score()) == (3, before - 0.5 + 1)
    table.choose("advance", "advance:forced-labor")
    assert (table.ann.tracker, table.ann.cards, discards(table, "event")) == (3, (), ["anarchy"])


@card("anarchy")
def test_anarchy_with_no_government_is_discarded():
    assert discards(draws(ann(), "anarchy"), "event") == ["anarchy"]


@pytest.mark.parametrize(
    ("event", "buildings", "good", "least", "for_four"),
    [
        pytest.param(*row, marks=card(row[0]))
        for row in (
            ("meeting-of-academics", ("academy", "observatory"), "ideas", 2, 4),
            ("brisk-trade", ("port", "market"), "gold", 1, 3),
            ("era-of-stability", ("temple", "obelisk"), "mood", 1, 3),
        )
    ],
)
def test_everyone_gains_by_their_cities_and_the_drawer_has_a_floor(
    event, buildings, good, least, for_four
):
    one, other = buildings
    table = ann().player("Bo", cities={"g7": one, "g8": other, "h6": one, "h7": other})
    table.player("Cy", cities={"b6": f"{one} {other}"})
    draws(table, event)
    while table.decision.kind == "gain-mix":
        table.choose("gain:mood")
    assert [player.goods[good] for player in table.state.players] == [least, for_four, 1]


@card("prosperous-year")
@pytest.mark.parametrize(
    ("his", "food"), [(["g7", "g8", "h7"], [2, 0, 2]), (["g7"], [1, 1, 1]), ([], [0, 1, 0])]
)
def test_a_prosperous_year_feeds_those_with_the_fewest_cities(his, food):
    table = draws(ann().player("Bo", cities=his).player("Cy"), "prosperous-year")
    assert [player.goods["food"] for player in table.state.players] == food


@card("reformation")
def test_in_a_reformation_the_named_player_picks_a_temple_whatever_protects_it():
    table = ann(
        cities={"e3": "temple", "e2": "temple great-wall", "f2": "temple@1"}, advances=["monuments"]
    )
    draws(table.player("Bo").player("Cy"), "reformation").choose("player:2")
    assert (table.deciding, table.offered) == ("Cy", ["city:e3", "city:e2"])
    assert table.choose("city:e2").city("e2").colour_of("temple") == 2


@card("reformation")
def test_a_reformation_passes_clockwise_to_a_player_with_a_temple():
    table = ann().player("Bo").player("Cy", cities={"b6": "temple"})
    assert draws(table, "reformation").deciding == "Cy"
    assert table.choose("player:0").city("b6").colour_of("temple") == 0
