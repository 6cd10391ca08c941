"""Counts the key presses of a recorded four-player game, played by four people.

    python -m benchmarks.key_presses [--game clash [--looks]]

The record, in `tests/tui/civilization/`, is the choices of four computer players from seed 1. Each
figure is counted by pressing the keys in the real screens, and the game must come out
the same.

The "plain" figure is the same record worked out for a plain interface: only
arrows and Enter (down a list or across the map, whichever is shorter), a curtain at every change
of seat where secrets are involved, and one prompt for each chance to respond.

For Clash of Cultures the record is a whole game with the expansion, made by four `normal` computer
players from seed 1, and typed with shortcuts. A turn's keys include those that others press in it.
Declining to lay a card in a battle or to complete an objective counts as a declined response.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
from collections import Counter
from pathlib import Path

from civboard import games
from civboard.api import start
from civboard.civilization.state.squares import steps_between
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.game import GAME
from civboard.engine.decision import Secrecy
from civboard.engine.responses import RESPOND
from civboard.tui.play.session import ScreenState
from tests.tui.civilization.recorded import PLAYERS, count_presses, recorded_game
from tests.tui.civilization.typist import record
from tests.tui.clash import typist as clash
from tests.tui.sitting import sit
from tests.tui.user import LARGE, SMALL


def plain_presses(driver, choices):
    presses, unveiled = Counter(), None
    for choice in choices:
        decision = driver.decision
        if decision.seat != unveiled:
            secret = decision.secrecy is not Secrecy.OPEN
            presses["curtain"] += secret
            unveiled = decision.seat if secret else None
        option = decision.find(choice.option)
        index = decision.options.index(option)
        arrows = min(index, len(decision.options) - index)
        if None not in (option.place, decision.place):
            arrows = min(arrows, steps_between(option.place, decision.place))
        presses["declined" if choice.kind == RESPOND and choice.passes else "play"] += arrows + 1
        driver.choose(choice.option)
    return presses


def report(name, presses):
    total, idle = presses.total(), presses["curtain"] + presses["declined"]
    print(
        f"{name:52}{total:6} keys {presses['curtain']:5} curtains {presses['declined']:5} declined"
        f"   together {idle / total:.0%}"
    )


def clash_game(seed=1):
    driver = start(PLAYERS, seed=seed, game="clash", expansions=["civilizations"])
    return driver, record(driver, lambda twin: GAME.decide(twin, "normal"))


async def clash_presses(driver, choices, size=LARGE, **habits):
    """The keys by their purpose, and those of each turn."""
    presses, turns = Counter(), Counter()
    with tempfile.TemporaryDirectory() as folder:
        async with sit(driver, Path(folder), size) as table:
            typist = clash.Typist(table.play, choices, **habits)
            while typist.to_come:
                curtain, state = table.session.screen_state is ScreenState.CURTAIN, driver.state
                turn = (state.turn, state.active) if state.phase == "turns" else None
                waiting, keys = typist.to_come, typist.next_keys()
                await table.press(*keys)
                asked = waiting[0].kind in (RESPOND, DecisionKind.TACTIC, DecisionKind.CLAIM)
                declined = asked and waiting[0].passes and len(typist.to_come) < len(waiting)
                presses["curtain" if curtain else "declined" if declined else "play"] += len(keys)
                turns[turn] += len(keys)
            assert table.chosen == [choice.option for choice in choices]
    return presses, [keys for turn, keys in turns.items() if turn]


def count_clash(looks):
    driver, choices = clash_game()
    print(f"{len(choices)} choices in {choices[-1].phase[0]} rounds")
    presses, turns = asyncio.run(clash_presses(driver, choices, SMALL, looks=looks))
    report("with shortcuts", presses)
    print(f"a turn: median {statistics.median(turns):g} keys, at most {max(turns)}")


def count_civilization():
    driver, choices = recorded_game()
    print(f"{len(choices)} choices in {choices[-1].phase[0]} turns")
    report("plain", plain_presses(driver.copy(), choices))
    for name, habits in {
        "arrows and Enter only": {"shortcuts": False},
        "with shortcuts": {},
        "with standing answers where nobody responds": {"waives": True},
    }.items():
        report(name, asyncio.run(count_presses(driver.copy(), choices, **habits)))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default=games.DEFAULT, type=lambda name: games.find(name).id)
    parser.add_argument("--looks", action="store_true", help="look at the hand at every chance")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CIVBOARD_CONFIG"] = str(Path(folder) / "settings.toml")
        if args.game == GAME.id:
            count_clash(args.looks)
        else:
            count_civilization()


if __name__ == "__main__":
    main()
