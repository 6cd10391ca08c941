"""The assets against the rulebook's counts and the printed components."""

import shutil
from collections import Counter

import pytest

from civboard.clash.content.catalog import GAME, Catalog, catalog, expansion_ids
from civboard.engine.errors import CivboardError
from civboard.kit import assets
from civboard.resources import shipped

BASE = catalog()
FULL = catalog(("civilizations",))


def copies(cards, key):
    counts = Counter()
    for card in cards:
        counts[key(card)] += card.copies
    return counts


def test_the_box_holds_what_the_rulebook_lists():
    shared = {"advance": 48, "wonder": 8, "action": 42, "region": 16}
    base, full = (copies(each.components(), lambda card: card.kind) for each in (BASE, FULL))
    del base["home-region"], full["home-region"]
    assert base == {**shared, "objective": 32, "event": 38, "unit": 24, "building": 20}
    assert full == {
        **shared,
        "objective": 38,
        "event": 58,
        "unit": 33,
        "building": 35,
        "civilization": 15,
        "civilization-advance": 60,
        "leader": 45,
    }
    assert expansion_ids() == ("civilizations",)


def test_the_decks_hold_every_copy():
    sizes = [{deck: len(ids) for deck, ids in each.decks.items()} for each in (BASE, FULL)]
    assert sizes == [
        {"action": 42, "objective": 32, "wonder": 8, "event": 38},
        {"action": 42, "objective": 38, "wonder": 8, "event": 58},
    ]


@pytest.mark.parametrize(
    ("piece", "supply", "barbarian", "price", "building"),
    [
        ("settler", 4, 0, {"food": 2}, ""),
        ("infantry", 16, 20, {"food": 1, "ore": 1}, ""),
        ("ship", 4, 4, {"wood": 2}, "port"),
        ("cavalry", 4, 4, {"food": 1, "wood": 1}, "market"),
        ("elephant", 4, 4, {"food": 2}, "market"),
        ("leader", 1, 0, {"mood": 1, "culture": 1}, ""),
    ],
)
def test_units(piece, supply, barbarian, price, building):
    unit = FULL.units[piece]
    assert (unit.copies, unit.barbarian) == (supply, barbarian)
    assert (unit.price, unit.building) == (price, building)


def test_city_pieces():
    assert {key: each.needs for key, each in FULL.buildings.items()} == {
        "academy": "writing",
        "fortress": "tactics",
        "port": "fishing",
        "temple": "myths",
        "market": "bartering",
        "obelisk": "arts",
        "observatory": "math",
    }
    for building in FULL.buildings.values():
        assert (building.copies, building.price) == (5, {"food": 1, "wood": 1, "ore": 1})
    assert (BASE.pieces["settlement"].copies, BASE.pieces["settlement"].barbarian) == (7, 10)


def test_twelve_categories_of_four_advances():
    assert [len(advances) for advances in BASE.in_category.values()] == [4] * 12
    assert " ".join(advances[0].id for advances in BASE.in_category.values()) == (
        "farming mining fishing writing tactics myths bartering arts math voting nationalism dogma"
    )
    assert [key for key, each in BASE.advances.items() if each.starting] == ["farming", "mining"]
    bonuses = Counter(each.bonus for each in BASE.advances.values())
    assert bonuses == {"mood": 13, "culture": 13, None: 22}


def test_only_a_government_needs_another_advance():
    needs = {key: each.needs for key, each in BASE.advances.items() if each.needs}
    assert needs == {"voting": "philosophy", "nationalism": "draft", "dogma": "state-religion"}
    governments = [key for key, each in BASE.categories.items() if each.government]
    assert [BASE.in_category[key][0].id for key in governments] == list(needs)


def test_a_wonder_costs_twelve_resources_and_five_culture():
    for wonder in BASE.wonders.values():
        assert (sum(wonder.price.values()), wonder.price["culture"]) == (17, 5)
        assert wonder.points == (5 if wonder.id == "great-pyramid" else 4)


def test_66_objectives_on_76_halves():
    for components, halves in ((BASE, 64), (FULL, 76)):
        printed = Counter(goal for card in components.objectives.values() for goal in card.goals)
        assert (printed.total(), set(printed)) == (halves, set(components.goals))
    assert Counter(printed.values()) == {1: 56, 2: 10}


def test_action_cards_pair_21_effects_with_16_tactics():
    assert copies(BASE.actions.values(), lambda card: card.effect) == dict.fromkeys(BASE.effects, 2)
    assert len(BASE.effects) == 21
    assert copies(BASE.actions.values(), lambda card: card.tactic) == {
        **dict.fromkeys(["high-morale", "high-ground"], 5),
        **dict.fromkeys(["peltasts", "archers", "routing", "prepared-defenses"], 4),
        "defiant-stand": 3,
        **dict.fromkeys(["tactical-surprise", "wedge-formation", "flanking"], 2),
        "tactical-retreat": 2,
        **dict.fromkeys(["scouts", "martyr", "the-siege", "for-the-people"], 1),
        "upgraded-defenses": 1,
    }


def test_event_icons():
    icons = copies(FULL.events.values(), lambda card: (card.set, card.icon))
    kinds = ("barbarians-move", "barbarians-spawn", "exhausted-land", "gold-mine", "pirates", None)
    assert [icons["base", icon] for icon in kinds] == [14, 8, 4, 3, 0, 9]
    assert [icons["civilizations", icon] for icon in kinds] == [3, 3, 1, 1, 7, 5]


def test_event_families():
    families = copies(FULL.events.values(), lambda card: card.family)
    del families[""]
    assert families == {"famine": 8, "plague": 1, "epidemic": 2, "great-person": 13}


def test_each_civilization_has_four_advances_and_three_leaders():
    for cards, each in ((FULL.civilization_advances, 4), (FULL.leaders, 3)):
        counts = copies(cards.values(), lambda card: card.civilization)
        assert counts == dict.fromkeys(FULL.civilizations, each)


def test_regions():
    tiles = [region.terrain for region in BASE.regions.values()]
    assert Counter("".join(tiles)) == {"P": 17, "S": 16, "M": 14, "F": 12, "B": 5}
    assert Counter(tile.count("S") for tile in tiles) == {2: 4, 1: 8, 0: 4}


def test_a_land_explorer_always_has_an_orientation_that_keeps_it_dry():
    for region in BASE.regions.values():
        assert ("S", "S") not in zip(region.terrain, reversed(region.terrain), strict=True)


def test_home_regions():
    assert [each.terrain for each in BASE.home_regions.values()] == ["PMFB", "PFMB"]
    homes = {key: each.home for key, each in FULL.civilizations.items() if each.home}
    assert {key: FULL.home_regions[home].terrain for key, home in homes.items()} == {
        **dict.fromkeys(["carthage", "phoenicia", "vikings"], "PMFS"),
        "egypt": "PMBB",
        "maya": "PMFM",
    }


def test_variants_exclude_each_other_both_ways():
    assert set(FULL.rules) - set(BASE.rules) == {
        "civilizations",
        "random-leaders",
        "alternate-history",
    }
    pairs = {(rule.id, other) for rule in FULL.rules.values() for other in rule.excludes}
    assert pairs == {(other, rule) for rule, other in pairs}
    assert {("no-events", "optional-events"), ("variable-end-roll", "variable-end-wonder")} < pairs


def test_ziggurats_come_after_dogma_so_that_their_cap_wins():
    order = list(FULL.cards)
    assert order[: len(BASE.cards)] == list(BASE.cards)
    assert order.index("dogma") < order.index("ziggurats")


def test_a_card_of_two_parts_gives_the_text_of_both():
    assert FULL["militia-high-morale"].text.endswith("High Morale: +2 combat value.")
    assert FULL["academic-conqueror"].text.startswith("Academic: ")
    assert "At the Gates: " in FULL["hannibal"].text


def test_whatever_is_unconfirmed_says_what_the_doubt_is():
    assert [card.id for card in FULL.cards.values() if card.unconfirmed and not card.note] == []


def test_a_word_that_is_no_component_is_its_own_name():
    assert (BASE.name("circus-and-sports"), BASE.name("food")) == ("Circus & Sports", "food")


@pytest.mark.parametrize(
    ("added", "message"),
    [
        ('[wonder.x]\nname="X"\ntext="X."\nneeds="port"', "x names port, but there is none"),
        ('[action.x]\nname="X"\neffect="spies"\ntactic="y"', "x names y, but there is none"),
        ('[action.x]\nname="X"\neffect="scouts"\ntactic="scouts"', "x names scouts, but"),
        ('[effect.x]\nname="X"\ntext="X."\nimmune=["flu"]', "x names flu, but"),
        ('[effect.roads]\nname="X"\ntext="X."', "mine.toml: roads: another component has this id"),
        ('[effect.x]\nname="X"', "mine.toml: x: text"),
        ('[spell.x]\nname="X"', r"mine.toml: \[spell\] is not a kind of component"),
    ],
)
def test_a_slip_in_an_asset_is_named(added, message, tmp_path, monkeypatch):
    shutil.copytree(shipped("assets") / GAME, tmp_path / GAME)
    (tmp_path / GAME / "base" / "mine.toml").write_text(added)
    monkeypatch.setattr(assets, "shipped", lambda _: tmp_path)
    monkeypatch.setattr(assets, "read_set", assets.read_set.__wrapped__)
    with pytest.raises(CivboardError, match=message):
        Catalog(())
