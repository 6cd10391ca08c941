"""Clash of Cultures counts ages of three rounds."""

from civboard.clash.state.game import ROUNDS, Phase
from civboard.clash.where import where
from civboard.tui.play.turn_names import Calendar


class Ages(Calendar):
    STEP, PERIOD, STEPS_IN_PERIOD = "round", "age", ROUNDS

    def name(self, turn: int) -> str:
        return where(turn, Phase.TURNS)

    def tag(self, turn: int) -> str:
        earlier_ages, earlier_rounds = divmod(turn - 1, ROUNDS)
        return f"{earlier_ages + 1}.{earlier_rounds + 1}"
