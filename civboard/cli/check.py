"""`civboard check`: whether a save is whole, and whether today's rules agree with it."""

from argparse import Namespace
from typing import Any

from civboard import games
from civboard.cli import console
from civboard.kit.wording import because
from civboard.storage.errors import DamagedSave
from civboard.storage.replay import Replay
from civboard.storage.rerun import first_difference
from civboard.storage.text import printable


def run(args: Namespace) -> int:
    try:
        replay = Replay.open(games.of_save(args.file).rules, args.file, every_state=True)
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


def _summary(replay: Replay[Any]) -> str:
    last, game = replay.moments[-1], games.BY_ID[replay.rules.name]
    standing = game.where(last.turn, last.phase).lower()
    if result := replay.result:
        winners = " and ".join(replay.names[seat] for seat in result.winners)
        standing = f"won by {winners}" if winners else "over"
        standing += f" in {game.ended(result.turn)}{because(result.victory or '')}"
        if result.scores:
            standing += f", {' to '.join(f'{score:g}' for score in result.scores)}"
    return f"{', '.join(replay.names)}; {console.counted(replay.choices, 'choice')}; {standing}"
