"""Winning the game."""

from typing import Final, NoReturn

from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.rules import yields
from civboard.civilization.rules.yields import coins, production
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.ruleset import GameOver, Result
from civboard.kit.log import tell
from civboard.kit.wording import listing

COINS_TO_WIN: Final = 15
TECHS_TO_WIN: Final = 15
VICTORIES: Final = ("culture", "technology", "economic", "military")


def win(state: State, player: Player, victory: str) -> None:
    """End the game with this victory, unless a variant says otherwise."""
    if text := triggers.NO_WINNER.first(state, player):
        end_without_a_winner(state, text)
    if not triggers.POSTPONES_VICTORY.first(state, player, victory):
        end_game(state, [player], victory)


def check_coins(state: State, *players: Player) -> None:
    # Most players could not win with every coin on the map, and that is quick to see.
    short = COINS_TO_WIN - yields.coins_on_the_map(state)
    for player in players:
        held = sum(player.coin_tokens.values()) + stats.COINS(state, player)
        if held >= short and coins(state, player) >= COINS_TO_WIN:
            win(state, player, "economic")


def check_all_coins(state: State) -> None:
    check_coins(state, *state.in_turn_order())


def end_game(state: State, winners: list[Player], victory: str) -> NoReturn:
    names = listing(player.name for player in winners)
    text = f"{names} {'wins' if len(winners) == 1 else 'share'} the {victory} victory!"
    _end(state, winners, victory, text)


def end_without_a_winner(state: State, text: str) -> NoReturn:
    _end(state, [], None, text)


def _end(state: State, winners: list[Player], victory: str | None, text: str) -> NoReturn:
    record_standings(state)
    state.result = Result(tuple(player.seat for player in winners), victory, state.turn)
    tell(
        state, winners[0] if winners else None, EventKind.VICTORY, text, barrier="the game is over"
    )
    raise GameOver


def record_standings(state: State) -> None:
    """Log each player's figures for the charts: culture steps, techs, coins, production, units."""
    for player in state.players:
        made = sum([production(state, player, city) for city in player.cities])
        side = state.battle.side_of(player.seat) if state.battle else None
        units = len(player.units) + (len(side.hand) + len(side.fronts) if side else 0)
        data = (player.track, len(player.techs), coins(state, player), made, units)
        tell(state, player, EventKind.STANDING, "", data=data)
