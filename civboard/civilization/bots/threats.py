"""What the rivals' armies could do, next move, to figures that stop on a square."""

from typing import Final

from civboard.civilization.bots import forces
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.distances import Pathfinder
from civboard.civilization.state.game import Move
from civboard.civilization.state.squares import steps_between

ATTACKED: Final = 0.6
"""How often a rival takes a good chance to attack."""


class Threats:
    def __init__(self, bot: Bot, move: Move) -> None:
        state, me = bot.state, bot.me
        self._state, self._me, self._move = state, me, move
        self._loot = 3 + (bot.prices.coin if me.coin_tokens else 0)
        if any(bot.earns_by_battle(rival) for rival in bot.rivals):
            self._loot += 6
        self._armies = []
        for rival in bot.rivals if bot.level.plans else ():
            speed = bot.forecast(rival).powers.speed
            for square, stack in state.board.stacks.items():
                near = steps_between(square, move.square) <= 2 * (speed + move.left)
                if stack.seat == rival.seat and stack.armies and near:
                    attack = forces.force_of(state, rival).score(stack.armies)
                    self._armies.append(
                        (Pathfinder(state, rival).steps_from(square), speed, attack)
                    )

    def __bool__(self) -> bool:
        return bool(self._armies)

    def risk(self, square: int) -> float:
        """The loss to expect, in points."""
        attacks = [attack for steps, speed, attack in self._armies if steps.to(square) <= speed]
        if not attacks:
            return 0
        move, there = self._move, self._state.board.stacks.get(square)
        guards = 0 if there is None else there.armies - move.armies * (square == move.square)
        armies = move.armies + guards
        beaten = (
            forces.chance(max(attacks), forces.force_of(self._state, self._me).score(armies))
            if armies
            else 1
        )
        loss = self._loot + 4 * move.armies + 9 * move.scouts
        return ATTACKED * loss * max(0, 2 * beaten - 1)
