"""The base game's variants. The original loot table is with the rest of the loot."""

import pytest

import civboard
from tests.civilization.scenes import FOURTEEN_TECHS
from tests.civilization.table import Table

CULTURED = {"track": 20, "culture": 7, "trade": 6}


def play_out(table):
    while table.decision:
        assert table.game.turn == 2
        table.choose(next(option.id for option in table.decision.options if option.passes))
    return table.game.result.winners, table.game.result.victory


def storming(variant):
    table = Table("movement", variants=[variant])
    return table.player("Ann", armies=["n15"], units=["aircraft-7"] * 2)


@pytest.mark.card("learning")
def test_a_learning_game_leaves_out_egypt_rome_and_the_wonders():
    state = civboard.new_game(["Ann", "Bo", "Cy", "Di"], 1, variants=["learning"]).view(None).state
    assert {p.civilization for p in state.players} == {"america", "china", "germany", "russia"}
    assert (state.market.wonders, state.market.wonder_deck) == ((), ())
    with pytest.raises(civboard.SetupError, match="Rome"):
        civboard.new_game(["Ann:rome", "Bo"], variants=["learning"])


@pytest.mark.card("learning")
def test_a_learning_game_ends_without_a_winner_at_a_third_city():
    table = Table("start-of-turn", variants=["learning"])
    table.player("Ann", techs=["irrigation"], scouts=["f6", "j6"])
    assert table.choose("found:f6").game.result is None
    result = table.choose("found:j6").game.result
    assert (result.winners, result.victory) == ((), None)


def test_a_learning_game_has_no_winner_even_if_a_capital_falls():
    result = storming("learning").march("n15", "o15").stand_off().game.result
    assert (result.winners, result.victory) == ((), None)


@pytest.mark.card("tie-breaker")
def test_with_the_tie_breaker_the_turn_is_finished_and_the_last_space_draws_an_event():
    table = Table(variants=["tie-breaker"]).player("Ann", **CULTURED).choose("advance")
    assert table.game.view(None).state.players[0].hand == ("event-3",)
    assert "advance" not in table.offered
    table.pass_until("research", "Bo")
    assert play_out(table) == ((0,), "culture")


@pytest.mark.card("tie-breaker")
@pytest.mark.parametrize(
    ("track", "result"),
    [(4, ((0,), "culture")), (5, ((0, 1), "culture")), (6, ((1,), "technology"))],
)
def test_techs_steps_and_coins_decide_among_those_who_won(track, result):
    """Ann has 21 steps. Bo has 15 techs, a coin and some steps. Cy has more, but no victory."""
    table = Table(variants=["tie-breaker"]).player("Ann", **CULTURED)
    table.player("Bo", techs=FOURTEEN_TECHS, trade=26, coins=1, track=track)
    table.player("Cy", track=20, coins=14).choose("advance")
    table.pass_until("research", "Bo").choose("research:space-flight")
    assert play_out(table) == result


def test_a_victory_once_reached_stands_even_if_the_coin_is_lost_again():
    table = Table("movement", land={"h9": "M$"}, variants=["tie-breaker"])
    table.player("Ann", coins=14, scouts=["h8"]).player("Bo", armies=["h10"])
    table.march("h8", "h9").choose("done").march("h10", "h9")
    assert play_out(table) == ((0,), "economic")


def test_a_military_victory_ends_the_game_at_once_and_beats_one_reached_earlier():
    table = storming("tie-breaker").player("Bo", coins=15)
    table.edit(lambda state: setattr(state.players[1], "won", "economic"))
    result = table.march("n15", "o15").stand_off().game.result
    assert (result.winners, result.victory) == ((0,), "military")


@pytest.mark.card("advanced-setup")
def test_in_the_advanced_set_up_each_player_in_turn_keeps_one_of_two_civilizations():
    game = civboard.new_game(["Ann", "Bo", "Cy"], 1, variants=["advanced-setup"])
    seen, kept = set(), []
    for seat in range(3):
        assert (game.decision.seat, len(game.decision.options)) == (seat, 2)
        seen.update(option.id for option in game.decision.options)
        kept.append(game.decision.options[1].id)
        game.choose(kept[-1])
    assert len(seen) == 6
    assert [f"civilization:{p.civilization}" for p in game.view(None).state.players] == kept


def test_naming_a_civilization_skips_the_draw_and_four_cannot_all_draw():
    game = civboard.new_game(["Ann:rome", "Bo"], 1, variants=["advanced-setup"])
    assert (game.decision.seat, game.decision.kind) == (1, "civilization")
    with pytest.raises(civboard.SetupError, match="advanced-setup"):
        civboard.new_game(["Ann", "Bo", "Cy", "Di"], variants=["advanced-setup"])


@pytest.mark.card("advanced-egypt")
@pytest.mark.parametrize(("variants", "exposed"), [([], {"oracle"}), (["advanced-egypt"], set())])
def test_advanced_egypt_keeps_egypts_wonders_from_becoming_obsolete(variants, exposed):
    table = Table(variants=variants, wonders=["colossus"])
    table.player("Ann", techs=["monarchy"], resources=["silk"])
    table.player("Bo", "egypt", markers={"n14": "oracle"}).player(
        "Cy", markers={"n1": "stonehenge"}
    )
    assert table.choose("use:monarchy").named("obsolete") == {"colossus", "stonehenge"} | exposed
