"""`civboard check`: whether a save is whole, and whether today's rules agree with it."""

from argparse import Namespace

from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import State
from civboard.cli import console
from civboard.storage.errors import DamagedSave
from civboard.storage.replay import Replay
from civboard.storage.rerun import first_difference
from civboard.storage.text import printable


def run(args: Namespace) -> int:
    try:
        replay = Replay.open(RULES, args.file)
    except DamagedSave as damage:
        console.complain(damage)
        if damage.recoverable:
            console.complain("`civboard load` offers to go on from the last good position.")
        return 1
    console.complain(*replay.notices)
    verdict = "loads" if replay.notices else "is whole"
    print(f"{printable(args.file)} {verdict}: {_summary(replay)}.", flush=True)
    if args.rerun:
        if difference := first_difference(replay):
            choice, line, what = difference
            console.complain(
                f"{args.file}, line {line}: today's rules differ at choice {choice}: {what}."
            )
            return 1
        print("Today's rules play it the same way.")
    return 0


def _summary(replay: Replay[State]) -> str:
    last = replay.moments[-1]
    standing = f"turn {last.turn}, {last.phase.replace('-', ' ')}"
    if result := replay.result:
        winners = " and ".join(replay.names[seat] for seat in result.winners)
        standing = f"won by {winners}" if winners else "over"
        standing += f" in turn {result.turn}" + (f" ({result.victory})" if result.victory else "")
    return f"{', '.join(replay.names)}; {console.counted(replay.choices, 'choice')}; {standing}"
