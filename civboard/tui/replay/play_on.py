"""Starts a new game from a moment of a replay, with the recorded choice open or made anew."""

from dataclasses import dataclass
from typing import Any

from textual.content import Content
from textual.message import Message
from textual.screen import Screen

from civboard import games
from civboard.engine.driver import Driver
from civboard.engine.errors import SaveError
from civboard.kit.setup import check_seed
from civboard.storage.replay import Replay
from civboard.tui.play.scene import Scene
from civboard.tui.replay.play_on_seats import Seating, SeatLevels
from civboard.tui.shell.app import shell_of


@dataclass
class PlayOn(Message):
    driver: Driver[Any]
    name: str


def ask_to_play_on(
    screen: Screen[Any], replay: Replay[Any], scene: Scene[Any], index: int, choice: str | None
) -> None:
    """With the `choice` of a second try, its seat plays on against the strongest computers."""
    levels, seated = games.load(replay.rules.name).levels, replay.controllers
    begun = replay.steps[index - len(replay.moments[index].answers) : index]
    answers: list[str] = []
    start = "where this action began" if begun else "from this moment"
    if choice is not None:
        seat = replay.steps[index].seat
        seated = tuple(None if s == seat else level or levels[-1] for s, level in enumerate(seated))
        # An action that has already drawn something would go another way with new draws.
        if not any(step.barrier for step in begun):
            answers, start = [*(step.option for step in begun), choice], "after your new choice"

    def play(controllers: SeatLevels | None) -> None:
        if controllers is None:
            return
        try:
            driver = replay.play_on(index, check_seed(None))
        except SaveError as error:
            screen.notify(str(error), severity="error")
            return
        driver.controllers = controllers
        for answer in answers:
            if driver.decision is None or driver.decision.find(answer) is None:
                break
            driver.choose(answer)
        name = f"{replay.path.stem[:36]} from {scene.turn_name.lower()}"
        screen.post_message(PlayOn(driver, name))

    text = f"A new game starts {start}, with new draws. The recorded one stays as it is."
    if replay.result is None:
        text += " Since that one is not over, all hidden cards and tokens are dealt anew."
    names = [Content.assemble(scene.letter(s), " ", n) for s, n in enumerate(replay.names)]
    shell_of(screen).open(Seating(text, names, seated, levels), play)
