"""Numbers, objectives, advances, reach and the facts of a space."""

from civboard.clash.content.terms import Row
from civboard.clash.game import GAME
from civboard.clash.queries import advances, battles, goals, numbers, reach, spaces
from civboard.clash.state.spaces import space_name
from tests.clash.table import Table, sp


def named(by_space):
    return {space_name(space): value for space, value in by_space.items()}


def test_a_city_collects_by_its_size_and_mood():
    cities = {"d2": "happy temple academy", "d4": "temple", "f4": "angry temple academy"}
    table = Table().player("Ann", cities=cities)
    counts = [numbers.count(table.state, table.city(space)) for space in cities]
    assert [(count.value, count.working) for count in counts] == [
        (4, "3 size + 1 Happy"),
        (2, "2 size"),
        (1, "1 Angry"),
    ]
    assert numbers.influence_range(table.state, table.city("f4")).value == 3


def test_the_score_by_source():
    cities = {"d2": "temple academy@1 great-wall", "d4": ""}
    state = Table().player("Ann", cities=cities, advances=["storage"]).state
    score = numbers.score(state, 0)
    assert score[Row.PIECES].working == "2 settlements + 1 buildings"
    assert (score[Row.ADVANCES].text, score[Row.WONDERS].working) == ("1½", "4 Great Wall")
    assert numbers.total_score(state, 0) == 8.5


def test_pieces_are_counted_against_the_supply():
    state = Table().player("Ann", units={"d2": "infantry infantry settler"}).state
    pieces = numbers.pieces(state, 0)
    assert [pieces[kind] for kind in ("settlement", "infantry", "ship")] == [
        (1, 7),
        (2, 16),
        (0, 4),
    ]


def test_an_objective_says_how_far_it_is_from_done():
    assert goals.progress(Table().player("Ann", wood=3).state, 0, "goal-wood") == (3, 5, "3 of 5")
    assert goals.progress(Table().player("Ann", wood=6).state, 0, "goal-wood").met
    assert goals.progress(Table().state, 0, "goal-conqueror") == (0, 1, "in a battle")


def test_every_objective_can_be_asked_about():
    state = Table(expansion=True).state
    found = {goal: goals.progress(state, 0, goal) for goal in state.catalog.goals}
    assert [goal for goal, far in found.items() if far.met or far.need < 1] == []


def test_only_its_holder_sees_how_far_an_objective_is():
    state = Table().player("Ann", hand=["goal-wood"]).state
    assert "goal-wood" in goals.in_hand(GAME.view(state, 0).state, 0)
    assert goals.in_hand(GAME.view(state, 1).state, 0) == {}


def test_what_an_advance_needs():
    state = Table().player("Ann", advances=["tactics"]).state
    assert advances.needs(state, 0, "civil-liberties") == ["writing", "philosophy", "voting"]
    assert advances.needs(state, 0, "nationalism") == ["draft"]
    assert advances.needs(state, 0, "storage") == []


def test_what_an_advance_would_allow_now():
    table = Table(land={"d3": "S"}).player("Ann", "rome", units={"d2": "infantry"})
    state = table.state
    assert {"build the Port", "collect more from D3"} <= set(advances.allows(state, 0, "fishing"))
    assert "hold 7 food" in advances.allows(state, 0, "storage")
    assert "units can go to 5 spaces" in advances.allows(state, 0, "tactics")
    assert "brings Aqueducts" in advances.allows(state, 0, "engineering")
    assert not table.ann.owns("engineering")


def test_where_a_group_can_go():
    table = Table(land={"d3": "S"}).player(
        "Ann", advances=["tactics"], units={"d4": "infantry", "b2": "settler"}
    )
    table.barbarians(units={"d5": "infantry", "a2": "infantry"})
    routes = named(reach.destinations(table.state, 0, sp("d4")))
    assert set(routes) == {"C3", "C4", "D5", "E3", "E4"}
    assert [name for name, route in routes.items() if route.attack] == ["D5"]
    assert set(named(reach.destinations(table.state, 0))) == {*routes, "B3", "C1", "C2"}


def test_city_sites_leave_out_barren_land_and_cities():
    table = Table(land={"d3": "F", "c3": "M", "e3": "B", "e4": "S"})
    sites = named(reach.sites(table.state, 0))
    assert not {"E3", "E4", "D2", "D7"} & set(sites)
    # Itself, C3, C4, D3 and D5. Barren land and the sea need advances.
    assert sites["D4"][:2] == (5, ("food", "ore", "wood"))
    assert sites["D4"].worth > sites["F6"].worth


def test_influence_reaches_as_far_as_a_city_is_large():
    state = Table().player("Ann", cities={"d2": "temple"}).state
    cost = named(reach.influence_reach(state, 0))
    assert [cost[name] for name in ("D2", "D4", "D5", "D7")] == [0, 0, 1, 3]


def test_a_city_under_a_rivals_influence_reaches_only_itself():
    state = Table().player("Ann", cities={"d2": "temple@1"}).state
    assert named(reach.influence_reach(state, 0)) == {"D2": 0}


def test_barbarians_threaten_the_nearest_city_within_two_spaces_by_land():
    def threatened(**setup):
        table = (
            Table(**setup).player("Ann", cities=["d2", "d1"]).barbarians(units={"d4": "infantry"})
        )
        return [(space_name(city.space), steps) for city, _, steps in reach.threats(table.state)]

    assert threatened() == [("D2", 2)]
    assert threatened(land={"d3": "S"}) == []


def test_the_facts_of_a_space():
    table = Table(land={"d3": "S"}).player(
        "Ann", cities={"d2": "happy port:d3 temple@1"}, units={"d2": "settler"}
    )
    told = {fact.subject: fact.text for fact in spaces.facts(table.state, sp("d2"), 0)}
    assert told["Ann's city"] == "size 3, Happy, Port on D3, Bo's Temple"
    assert (told["Units"], told["Collects"]) == ("1 settler", "4 = 3 size + 1 Happy")


def test_a_battle_lists_each_bonus_and_hides_a_facedown_card():
    table = Table().player(
        "Ann", advances=["tactics"], units={"d6": "infantry infantry"}, hand=["high-morale"]
    )
    table.player(
        "Bo",
        advances=["tactics"],
        cities={"d7": "fortress"},
        units={"d7": "infantry"},
        hand=["archers"],
    )
    table.dice("3I 2C", "1L 1L").choose("move").move("d6", "attack:d7", "tactic:high-morale")
    attacker, defender = battles.forces(GAME.view(table.state, 1).state)
    assert (attacker.facedown, attacker.tactic) == (True, None)
    assert defender.dice.working == "1 for units + 1 Fortress"
    attacker, defender = battles.forces(table.pass_until("retreat").state)
    assert attacker.value.working == "5 on the dice + 1 Infantry + 2 High Morale"
    assert (attacker.scored, attacker.landed, attacker.tactic.name) == (1, 0, "High Morale")
    assert defender.cancels.working == "1 Fortress"
