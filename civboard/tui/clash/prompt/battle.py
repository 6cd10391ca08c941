"""The choices within a battle."""

from collections.abc import Sequence

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.rules import odds
from civboard.tui.clash.panels.battle import forecast
from civboard.tui.clash.previews import forecasts
from civboard.tui.clash.previews.forecasts import percent
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell.drawing.canvas import Line


class BattlePointer(ClashPointer):
    """Chooses a card, a paid ability or a retreat, and shows the odds of fighting on."""

    def start(self) -> None:
        self._odds = forecasts.battle(self.state, self.seat)
        super().start()

    def preview(self, row: MenuRow) -> Sequence[Line]:
        if self.question.decision.kind == DecisionKind.TACTIC:
            return [*self._chance(), *forecasts.leaders_at_risk(self.state)]
        if self.question.decision.kind == DecisionKind.RETREAT:
            return self._odds
        return [*super().preview(row), *self._odds]

    def _chance(self) -> list[Line]:
        """The chance to win with the highlighted card, in one line to leave the list room.

        It repeats the battle panel's odds, since the hand may be covering that panel.
        """
        (chances, heading), battle = forecast(self.scene), self.state.battle
        if chances is None or battle is None or self.scene.view.seat != self.seat:
            return []
        side = odds.side_laying(battle, self.seat)
        wins = chances.win if side is battle.attacker else chances.lose
        told = heading or "With no card:"
        aim = "win" if side is battle.attacker or not chances.retreat else "hold"
        within = " in one round" if chances.retreat else ""
        ending = f" to {aim}{within}."
        return [[(f"{told} ", "muted"), (percent(wins), "success bold"), (ending, "muted")]]
