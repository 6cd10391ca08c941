"""What brings a civilization advance, and the abilities that several leaders share."""

import pytest

from tests.clash.cards.civilizations.scenes import led
from tests.clash.cards.scenes import ann, army, attack, front, moods
from tests.clash.rules.scenes import (
    buy,
    collect,
    values,
)

card = pytest.mark.card

LINKS = {
    "babylonia": "engineering writing astronomy dogma",
    "china": "irrigation husbandry metallurgy voting",
    "greece": "public-education draft arts dogma",
    "india": "husbandry state-religion trade-routes drama-and-music",
    "maya": "irrigation arts circus-and-sports astronomy",
    "persia": "husbandry draft priesthood currency",
    "phoenicia": "fishing warships writing trade-routes",
    "rome": "engineering roads bartering nationalism",
    "aztecs": "tactics rituals arts voting",
    "carthage": "husbandry cartography navigation draft",
    "celts": "tactics draft priesthood trade-routes",
    "egypt": "irrigation engineering rituals priesthood",
    "huns": "storage husbandry tactics dogma",
    "japan": "storage husbandry tactics nationalism",
    "vikings": "fishing warships trade-routes rituals",
}
BROUGHT = {
    "babylonia": "canals code-of-laws star-catalogues ziggurats",
    "china": "rice-paddies sprawling fireworks fighting-bands",
    "greece": "formal-training spartans hellenization city-states",
    "india": "indian-elephants proselytism prosperity peace-and-poetry",
    "maya": "terracing stelas ballcourts calendar",
    "persia": "persian-elephants immortals zoroastrianism banking",
    "phoenicia": "city-independence biremes alphabet cedars-and-dyes",
    "rome": "aqueducts imperial-roads slave-economy provinces",
    "aztecs": "captives human-sacrifice aztec-gold tribute-empire",
    "carthage": "warbeasts hegemony pirate-allies carthage-mercenaries",
    "celts": "tribal-warfare tribal-allies druidic-influence tribal-trade",
    "egypt": "flood-plains architecture embalming man-god",
    "huns": "nomads mounted-archers raiders hunnic-tribes",
    "japan": "pottery horsemanship subterfuge shogunate",
    "vikings": "shipcraft longships marauders runestones",
}


@pytest.mark.parametrize("name", [pytest.param(name, marks=card(name)) for name in LINKS])
def test_each_civilization_advance_comes_with_its_link(name):
    links = dict(zip(BROUGHT[name].split(), LINKS[name].split(), strict=True))
    for link in links.values():
        held = set(ann(civilization=name, advances=[link]).ann.advances)
        assert held & set(links) == {own for own in links if links[own] in held}


PATRONS = {
    "wu-zetian": ["storage", "irrigation", "husbandry"],
    "sun-tzu": ["tactics"],
    "pericles": ["writing"],
    "hiram": ["engineering", "sanitation", "roads"],
}


@pytest.mark.parametrize("leader", [pytest.param(one, marks=card(one)) for one in PATRONS])
@pytest.mark.parametrize("token", ["mood", "culture"])
def test_a_patron_in_a_happy_city_gains_an_advance_for_a_token_and_an_action(leader, token):
    table = led(leader, **{token: 1}).choose(f"use:{leader}:patron")
    if len(PATRONS[leader]) > 1:
        assert table.offered == [f"advance:{one}" for one in PATRONS[leader]]
        table.default()
    assert (table.ann.owns(PATRONS[leader][0]), table.ann.tracker, table.state.actions) == (
        True,
        2,
        2,
    )
    assert f"Ann pays 1 {token}" in " ".join(table.log())
    assert moods(collect(table), "d2") == "happy"
    assert not led(leader, "neutral", mood=1).offers(f"use:{leader}:patron")


CHAMPIONS = [
    pytest.param("nebuchadnezzar", "great-gardens", marks=card("nebuchadnezzar")),
    pytest.param("qin-shi-huang", "great-wall", marks=card("qin-shi-huang")),
]


@pytest.mark.parametrize(("leader", "wonder"), CHAMPIONS)
def test_a_champion_draws_their_wonder_from_the_deck_or_a_hand_unless_it_is_built(leader, wonder):
    assert buy(led(leader, food=2), "engineering").ann.hand["wonder"] == (wonder,)
    table = buy(led(leader, food=2).player("Bo", hand=[wonder]), "engineering")
    assert (table.ann.hand["wonder"], len(table.bo.hand["wonder"])) == ((wonder,), 1)
    table = buy(led(leader, food=2).player("Bo", cities={"d7": wonder}), "engineering")
    assert len(set(table.ann.hand["wonder"]) - {wonder}) == 1


@pytest.mark.parametrize("pile", ["discards", "faceup"])
def test_a_champion_takes_their_wonder_from_the_discards_or_the_table(pile):
    def lay(state):
        deck = state.decks["wonder"]
        state.decks["wonder"] = deck._replace(cards=deck.cards[:-1], **{pile: ("great-wall",)})

    table = buy(led("qin-shi-huang", food=2).edit(lay), "engineering")
    assert table.ann.hand["wonder"] == ("great-wall",)
    assert len(table.state.decks["wonder"].faceup) == (pile == "faceup")


@pytest.mark.parametrize(("leader", "wonder"), CHAMPIONS)
def test_a_champion_builds_any_wonder_for_no_action_and_their_own_for_2_less(leader, wonder):
    advances = ["engineering", "storage", "irrigation", "siegecraft", "rituals"]
    for built, left in ((wonder, 2), ("great-pyramid", 0)):
        table = led(
            leader,
            cities={"a2": ""},
            advances=advances,
            hand=[built],
            food=7,
            wood=7,
            ore=7,
            culture=5,
        )
        table.choose(f"use:{leader}:build", f"build:{built}")
        assert (table.ann.wonders, table.ann.goods["culture"], table.state.actions) == (
            (built,),
            left,
            3,
        )
        assert moods(collect(table), "d2") == "neutral"


@pytest.mark.parametrize("champion", ["qin-shi-huang", "nebuchadnezzar"])
@pytest.mark.parametrize(("city", "actions"), [("d2", 3), ("a2", 2)])
def test_the_usual_wonder_action_is_free_in_a_champions_city_too(champion, city, actions):
    hers = {"advances": ["engineering", "rituals"], "hand": ["great-pyramid"], "culture": 5}
    table = led(champion, cities={"a2": "happy"}, food=2, wood=3, ore=7, **hers)
    assert table.choose("wonder", "build:great-pyramid", f"city:{city}").state.actions == actions


def test_a_leaders_bonus_needs_them_alive_and_in_the_battle():
    hers = {"leader": "sri-gupta"}
    table = attack(front("leader infantry", army(2), ann=hers), "2E 2E 4 1 1 1").pick("unit:leader")
    assert values(table.choose("fight-on"), 3) == [4 + 2, 5, 1]
    table = front(army(1), army(1), ann=hers | {"units": {"d2": "leader"}})
    assert values(attack(table, "1 1")) == [1, 1]
