"""The rules of the great person deck: drawing, secrecy, markers and deaths."""

import pytest

from tests.civilization.scenes import FAME_CARDS, FameTable, duel, facedown, faceup

pytestmark = pytest.mark.card("great-person-deck")
DECK = "great-person-card"
TYPES = {
    "artist": "akira-kurosawa frida-kahlo jerry-garcia mark-twain michelangelo valmiki "
    "william-shakespeare",
    "builder": "ada-lovelace archimedes frank-lloyd-wright henry-ford nikola-tesla orville-wright "
    "thomas-edison",
    "general": "georgy-zhukov gustavus-adolphus hannibal joan-of-arc khalid-ibn-al-walid leonidas "
    "sun-tzu",
    "humanitarian": "martin-luther-king florence-nightingale jacques-cousteau jim-henson "
    "mother-teresa st-francis-of-assisi susan-b-anthony",
    "industrialist": "a-p-giannini adam-smith andrew-carnegie captain-james-cook "
    "lorenzo-de-medici marco-polo zheng-he",
    "scientist": "alan-turing albert-einstein charles-darwin galileo-galilei louis-pasteur "
    "marie-curie sir-isaac-newton",
}
KEPT = (
    "akira-kurosawa valmiki william-shakespeare archimedes henry-ford georgy-zhukov leonidas "
    "sun-tzu martin-luther-king jim-henson mother-teresa susan-b-anthony a-p-giannini adam-smith "
    "lorenzo-de-medici alan-turing charles-darwin louis-pasteur"
)
PEOPLE = [(person, marker) for marker, people in TYPES.items() for person in people.split()]


def earning():
    """Ann is one step away from a great person."""
    return FameTable().player("Ann", track=2, culture=3)


@pytest.mark.parametrize(("person", "marker"), PEOPLE)
def test_a_card_brings_its_marker_and_stays_secret_until_it_is_used(person, marker):
    table = earning().deck(DECK, person).play("advance", "square:a1")
    assert (table.ann.hand, table.marker("a1")) == ((person,), marker)
    name = FAME_CARDS.name(person)
    assert name in " ".join(table.game.log(0))
    assert name not in " ".join(table.game.log(1))
    assert person not in str(table.game.view(1).to_dict())
    assert (f"play:{person}:reveal" in table.offered) is (person in KEPT.split())


@pytest.mark.parametrize("person", KEPT.split())
def test_a_kept_card_lies_faceup_once_it_is_revealed(person):
    table = FameTable().player("Ann", **facedown(person)).play(f"play:{person}:reveal")
    assert (table.ann.cards, table.ann.hand) == ((person,), ())


@pytest.mark.parametrize("person", ["georgy-zhukov", "leonidas", "sun-tzu"])
def test_a_general_can_be_revealed_as_a_battle_starts(person):
    units = {"units": ["infantry-1", "infantry-2"]}
    table = duel(units, units | facedown(person, "n14"), FameTable)
    while not (table.state.battle and table.state.battle.attacker.hand):
        table.choose("pass")
    assert table.choose(f"play:{person}:reveal").bo.cards == (person,)


def test_without_the_variant_a_great_person_has_no_card():
    table = FameTable(variants=[]).player("Ann", track=2, culture=3).play("advance", "pass")
    assert (len(table.ann.reserve), table.ann.hand) == (1, ())


@pytest.mark.parametrize("seed", range(4))
def test_a_card_whose_markers_are_gone_is_discarded_and_another_drawn(seed):
    table = FameTable(seed=seed).player("Ann", track=2, culture=3)
    table.deck(DECK, "marie-curie", "albert-einstein", "st-francis-of-assisi")
    table.deck("great-person", "humanitarian", "humanitarian").play("advance", "pass")
    assert (table.ann.hand, table.ann.reserve) == (("st-francis-of-assisi",), ("humanitarian",))
    assert len(table.state.market.decks[DECK] + table.discards(DECK)) == 2


def test_with_no_marker_left_nothing_is_gained():
    table = earning().deck("great-person").play("advance")
    assert (table.ann.track, table.ann.hand, table.ann.reserve) == (3, (), ())


def test_the_discards_become_the_deck_when_it_runs_out():
    table = FameTable().player("Ann", track=2, culture=3, **facedown("marco-polo")).deck(DECK)
    assert table.play("play:marco-polo", "advance", "pass").ann.hand == ("marco-polo",)


def test_cards_do_not_count_against_the_culture_hand():
    table = FameTable().player("Ann", culture=3, **facedown("mark-twain", hand=["drought"]))
    assert (len(table.play("advance").ann.hand), table.decision.kind) == (3, "city-management")


@pytest.mark.parametrize(
    ("holdings", "blockade", "works"),
    [
        ({"markers": {"a1": "industrialist"}}, [], True),
        ({"markers": {"a1": "industrialist"}}, ["a1"], False),
        ({"markers": {"a1": "industrialist", "a2": "industrialist"}}, ["a1"], True),
        ({"markers": {"a1": "artist"}, "reserve": ["industrialist"]}, [], False),
    ],
    ids=["on-the-map", "blockaded", "one-of-two-blockaded", "in-reserve"],
)
def test_a_card_needs_an_unblockaded_marker_of_its_type(holdings, blockade, works):
    table = FameTable().player("Ann", hand=["marco-polo"], **holdings).player("Bo", scouts=blockade)
    assert ("play:marco-polo" in table.offered) is works


@pytest.mark.parametrize(
    ("person", "number", "off", "on"),
    [
        pytest.param("valmiki", FameTable.hand_size, 2, 4, marks=pytest.mark.card("valmiki")),
        pytest.param("henry-ford", FameTable.speed, 2, 3, marks=pytest.mark.card("henry-ford")),
        # Both markers show a coin or a production of their own.
        pytest.param("adam-smith", FameTable.coins, 1, 2, marks=pytest.mark.card("adam-smith")),
        pytest.param(
            "susan-b-anthony",
            FameTable.productions,
            [1, 0],
            [3, 2],
            marks=pytest.mark.card("susan-b-anthony"),
        ),
    ],
)
def test_a_constant_card_works_from_its_reveal_until_a_blockade(person, number, off, on):
    table = FameTable(variants=["great-person-deck"]).player(
        "Ann", cities=["f2"], **facedown(person)
    )
    assert number(table, table.ann) == off
    assert number(table.play(f"play:{person}:reveal"), table.ann) == on
    assert table.game.view(1).state.players[0].cards == (person,)
    blockaded, bare = (
        FameTable().player("Ann", cities=["f2"], **holdings).player("Bo", armies=["a1"])
        for holdings in (faceup(person), {})
    )
    assert number(blockaded, blockaded.ann) == number(bare, bare.ann)


def kill_an_artist(seed=1, **holdings):
    table = FameTable("movement", seed=seed).player("Ann", hand=["wholesale-defection"])
    table.player("Bo", markers={"n14": "artist", "o14": "artist"}, **holdings)
    return table.play("play:wholesale-defection", "square:n14")


def test_when_one_of_two_artists_is_killed_either_card_may_go():
    lost = set()
    for seed in range(8):
        table = kill_an_artist(seed, cards=["william-shakespeare"], hand=["michelangelo"])
        assert len(table.bo.cards + table.bo.hand) == 1
        lost.update(table.discards(DECK))
    assert lost == {"william-shakespeare", "michelangelo"}


def test_a_marker_in_reserve_keeps_a_card_alive():
    table = kill_an_artist(hand=["mark-twain", "michelangelo"], reserve=["artist"])
    assert table.bo.hand == ("mark-twain", "michelangelo")


def test_a_conquered_citys_great_person_takes_its_card_along_but_no_card_is_loot():
    table = FameTable("movement").player("Ann", armies=["h7"], units=["aircraft-7"])
    markers = {"g9": "artist", "n14": "builder"}
    table.player("Bo", cities=["h8"], trade=1, markers=markers, hand=["valmiki", "henry-ford"])
    table.play("move:h7", "square:h8").stand_off()
    assert (table.bo.hand, table.offered) == (("henry-ford",), ["loot:trade", "pass"])


def asked(table, *option_ids):
    """Who is asked what, up to the next menu."""
    table.choose(*option_ids)
    questions = []
    while table.decision.kind == "respond":
        questions.append((table.deciding, table.decision.prompt))
        table.choose("pass")
    return questions, table.game.log(0), table.game.view(0).to_dict()


@pytest.mark.parametrize(
    ("phase", "moves", "answer", "blank"),
    [
        ("city-management", ["city:b2"], "mark-twain", "michelangelo"),
        ("city-management", ["city:b2"], "akira-kurosawa", "valmiki"),
        ("movement", ["move:h8", "square:h9"], "joan-of-arc", "hannibal"),
        (
            "start-of-turn",
            ["play:the-citizens-are-revolting-1"],
            "martin-luther-king",
            "jim-henson",
        ),
    ],
)
def test_being_asked_to_respond_does_not_betray_the_card(phase, moves, answer, blank):
    def seen_by_ann(person):
        table = FameTable(phase).player("Ann", armies=["h8"], hand=["the-citizens-are-revolting-1"])
        table.player("Bo", armies=["h9"], culture=1, **facedown(person, "n14"))
        return asked(table, *moves)

    assert seen_by_ann(answer) == seen_by_ann(blank)
    assert seen_by_ann(blank)[0]


def test_a_redeal_keeps_a_rivals_card_true_to_its_marker():
    game = FameTable().player("Ann", **facedown("mark-twain")).game
    dealt = {game.redeal(1, seed=seed).view(0).state.players[0].hand[0] for seed in range(8)}
    assert len(dealt) > 1
    assert dealt <= set(TYPES["artist"].split())
