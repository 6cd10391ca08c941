"""The prompt that asks all who share a screen at once, such as whether anybody responds."""

from functools import partial
from typing import Any

from civboard.engine.decision import Decision
from civboard.engine.responses import RESPOND
from civboard.tui.play.prompt.prompts import Prompts
from civboard.tui.play.prompt.question import Commands, waivers
from civboard.tui.play.prompt.rows import Menu, MenuRow, numbered
from civboard.tui.play.scene import Scene
from civboard.tui.shell import keys


def round_menu(
    commands: Commands, scene: Scene[Any], decision: Decision, prompts: Prompts[Any]
) -> Menu:
    """The menu that asks several people at once, such as whether anybody responds."""
    session, responding = commands.session, decision.kind == RESPOND

    def row(label: str, seat: int | None, detail: str = "", key: str = "") -> MenuRow:
        take_up = partial(commands.change, partial(session.take_up, seat))
        return MenuRow(label, detail, key=key, action=take_up)

    nobody = "Nobody responds" if responding else "Nobody: go on"
    rows = [row(nobody, None, "! no undo" * session.round_is_final, commands.key_for(keys.PASS))]
    for seat in session.asked:
        detail = scene.hand_backs(seat) if responding else prompts.round_detail(scene, seat)
        rows.append(row(scene.view.state.names[seat], seat, detail))
    if responding:
        question = f"{decision.prompt} Does anybody respond?"
        return Menu([("Response", "accent bold")], question, numbered([*rows, *waivers(commands)]))
    title = [(scene.phase_name, "accent bold")]
    return Menu(title, prompts.round_question(scene, decision), numbered(rows))
