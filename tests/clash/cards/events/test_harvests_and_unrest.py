import pytest

from tests.clash.cards.scenes import ann, army, discards, draws, moods, past_the_icon

card = pytest.mark.card


def cases(*rows):
    """The first value of each row is an event's id."""
    return [pytest.param(*row, marks=card(row[0])) for row in rows]


def three_granaries(bo=0, cy=0):
    table = ann(advances=["storage"]).player("Bo", advances=["storage"], food=bo)
    return table.player("Cy", advances=["storage"], food=cy)


def food(table):
    return [player.goods["food"] for player in table.state.players]


@pytest.mark.parametrize(
    ("event", "shares", "after"),
    cases(
        ("fine-year-everyone", [], [1, 1, 1]),
        ("fine-year-you", [], [1, 0, 0]),
        ("fine-year-shared", [2], [1, 0, 1]),
        ("good-year-you", [], [2, 0, 0]),
        ("good-year-everyone", [], [2, 2, 2]),
        ("good-year-shared", [2, 2], [2, 0, 2]),
        ("splendid-year-everyone", [], [3, 3, 3]),
        ("splendid-year-shared", [1, 2, 2], [3, 1, 2]),
        ("splendid-year-you", [], [3, 0, 0]),
    ),
)
def test_good_harvests(event, shares, after):
    table = draws(three_granaries(), event)
    if shares:
        table.pick(*(f"player:{seat}" for seat in shares))
    assert (food(table), discards(table, "event"), table.decision.kind) == (after, [event], "turn")


@card("splendid-year-shared")
@pytest.mark.parametrize(
    ("before", "after"), [((7, 0), [3, 7, 3]), ((6, 6), [3, 7, 7]), ((7, 7), [3, 7, 7])]
)
def test_shared_food_goes_to_those_who_can_take_it(before, after):
    assert food(draws(three_granaries(*before), "splendid-year-shared")) == after


@pytest.mark.parametrize(
    ("event", "before", "after", "mood"),
    cases(
        ("famine", 1, 0, "happy"),
        ("famine", 0, 0, "angry"),
        ("severe-famine", 2, 0, "happy"),
        ("severe-famine", 1, 0, "angry"),
    ),
)
def test_a_famine_takes_food_and_never_gold(event, before, after, mood):
    table = draws(ann(food=before, gold=3, cities={"d2": "happy", "d1": "angry"}), event)
    assert (table.ann.goods["food"], table.ann.goods["gold"], moods(table, "d2")) == (
        after,
        3,
        mood,
    )


@card("famine")
def test_irrigation_as_the_third_advance_stops_the_famine_but_not_the_barbarians():
    table = ann(food=2, tracker=1).barbarians(units={"d4": army(1)}).top("event", "famine")
    table.choose("advance", "advance:irrigation")
    assert (moods(table, "d2"), table.units("d3")) == ("happy", ["infantry"])


@card("myths")
@pytest.mark.parametrize(("answer", "mood", "left"), [("yes", "happy", 0), ("no", "angry", 1)])
def test_with_myths_1_mood_prevents_a_drop_of_two_steps(answer, mood, left):
    table = draws(ann(advances=["myths"], mood=1), "famine").choose(answer)
    assert (moods(table, "d2"), table.ann.goods["mood"]) == (mood, left)


@card("myths")
def test_myths_is_paid_for_each_city():
    table = draws(
        ann(advances=["myths", "roads"], mood=1, cities={"d2": "temple", "d1": ""}), "plague"
    )
    assert (moods(table.choose("yes"), "d2", "d1"), table.decision.kind) == (
        "neutral angry",
        "turn",
    )


@card("myths")
def test_myths_is_no_help_against_a_repeated_activation():
    table = ann(advances=["myths"], mood=1).choose("collect").default().choose("collect").default()
    assert (moods(table, "d2"), table.decision.kind) == ("neutral", "turn")


@card("marqzen")
def test_marqzen_answers_after_myths_and_saves_the_infantry_too():
    led = {"leader": "marqzen", "cities": ["d2"], "units": {"d2": army(1, "leader")}}
    table = draws(ann(civilization="aztecs", advances=["myths"], mood=1, **led), "civil-war")
    assert table.default().decision.topic == "myths"
    table.choose("no", "yes")
    assert (moods(table, "d2"), table.units("d2")) == ("neutral", ["infantry", "leader"])


@pytest.mark.parametrize("event", cases(["population-boom-spawn"], ["population-boom-move"]))
def test_population_boom_gives_the_drawer_and_one_other_a_settler(event):
    table = draws(ann().player("Bo").player("Cy", cities=["b6", "b8"]), event).choose("player:2")
    assert table.deciding == "Cy"
    table.choose("city:b8")
    assert [table.units(space) for space in ("e3", "g7", "b8")] == [["settler"], [], ["settler"]]


@card("migration")
def test_migration_sends_a_settler_to_a_player_who_has_one_left_and_lowers_a_city():
    table = ann().player("Bo", units={"g7": "settler " * 4}).player("Cy")
    draws(table, "migration")
    assert (table.units("b6"), moods(table, "e3"), table.goods()) == (
        ["settler"],
        "neutral",
        {"gold": 2},
    )


@card("civil-war")
def test_civil_war_strikes_a_city_with_infantry_that_is_not_happy():
    cities = {"d2": "happy", "d1": "", "c1": ""}
    table = draws(ann(cities=cities, units={"d2": army(1), "d1": army(2)}), "civil-war")
    assert (moods(table, *cities), table.units("d1")) == ("happy angry neutral", ["infantry"])


@card("civil-war")
def test_otherwise_civil_war_lowers_any_city():
    table = draws(ann(cities={"d2": "happy", "d1": ""}, units={"d2": army(1)}), "civil-war")
    assert (moods(table.choose("city:d2"), "d2"), table.units("d2")) == ("neutral", ["infantry"])


@card("civil-war", "myths")
def test_in_a_civil_war_myths_saves_the_mood_but_not_the_infantry():
    table = ann(advances=["myths"], mood=1, cities=["d2"], units={"d2": army(1)})
    draws(table, "civil-war").choose("yes")
    assert (moods(table, "d2"), table.units("d2")) == ("neutral", [])


@card("revolution")
@pytest.mark.parametrize(("actions", "now", "next_turn"), [(2, 1, 3), (0, 0, 2)])
def test_revolution_takes_an_action_now_or_else_next_turn(actions, now, next_turn):
    table = draws(ann().edit(lambda state: setattr(state, "actions", actions)), "revolution")
    assert table.state.actions == now
    assert table.choose("end-turn", "end-turn").state.actions == next_turn


@card("revolution")
def test_a_revolution_in_the_status_phase_takes_an_action_from_the_next_turn():
    table = ann(tracker=1).top("event", "revolution").status_phase().choose("advance:myths")
    assert past_the_icon(table).pass_until("turn", "Ann").state.actions == 2


@card("revolution")
@pytest.mark.parametrize(
    ("answers", "actions", "government", "infantry"),
    [
        (["lose-action", "government:category-autocracy"], 2, "nationalism", 2),
        (["resist", "government:category-autocracy"], 3, "nationalism", 1),
        (["resist", "resist"], 3, "voting", 0),
    ],
)
def test_an_infantry_avoids_either_part_of_a_revolution(answers, actions, government, infantry):
    table = ann(advances=["voting", "draft"], units={"d2": army(2)})
    draws(table, "revolution").choose(*answers)
    assert (table.state.actions, table.ann.owns(government)) == (actions, True)
    assert (len(table.units("d2")), table.goods()) == (infantry, {"gold": 2})
