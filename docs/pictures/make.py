"""Draws the pictures in this folder from the real program: `python docs/pictures/make.py`.

Computers play a seeded game of each kind, and the application opens it at a few telling moments.
Name `civilization`, `clash`, `hosting`, `phones` or `review` to draw only those. The phones need
Chromium.
"""

import asyncio
import os
import re
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parents[1]))

from civboard import api  # noqa: E402
from civboard.civilization.bots import decide  # noqa: E402
from civboard.civilization.ruleset import RULES  # noqa: E402
from civboard.civilization.state.game import State  # noqa: E402
from civboard.clash.content.kinds import DecisionKind as Kind  # noqa: E402
from civboard.clash.game import GAME as CLASH  # noqa: E402
from civboard.clash.state.game import State as ClashState  # noqa: E402
from civboard.cli.review import complete  # noqa: E402
from civboard.engine.driver import Driver  # noqa: E402
from civboard.host import Host  # noqa: E402
from civboard.review.background import BackgroundReview  # noqa: E402
from civboard.review.review import Review  # noqa: E402
from civboard.storage.journal import Journal  # noqa: E402
from civboard.storage.replay import Replay  # noqa: E402
from civboard.storage.writing import save  # noqa: E402
from civboard.tui.app import CivboardApp  # noqa: E402
from civboard.tui.guest_app import GuestApp  # noqa: E402
from civboard.tui.hosting.doors import Invitation  # noqa: E402
from docs.pictures.phones import phones  # noqa: E402

PLAYERS = ("Ada:rome", "Ben:egypt", "Cleo:germany", "Dev:china")
SEED = 5
CLASH_PLAYERS = ("Ada:rome", "Ben:greece", "Cleo:japan", "Dev:china")
CLASH_SEEDS = range(1, 21)
LARGE, SMALL = (120, 40), (80, 24)
FONTS = '"DejaVu Sans Mono", Menlo, Consolas'


def asked(kind: str, turn: int, options: int) -> Callable[[Driver[State]], bool]:
    def fits(game: Driver[State]) -> bool:
        decision, battle = game.decision, game.state.battle
        if decision is None or (battle and not (battle.attacker.fronts or battle.defender.fronts)):
            return False
        return (
            decision.kind == kind and game.state.turn >= turn and len(decision.options) >= options
        )

    return fits


def producing(game: Driver[State]) -> bool:
    """A city in mid-game that can afford several things."""
    options = game.decision.options if game.decision else ()
    return game.state.turn >= 6 and sum(option.section == "Produce" for option in options) >= 6


MOMENTS = {
    "city-management": (producing, LARGE),
    "battle": (asked("battle-turn", 5, 6), LARGE),
    "research": (asked("research", 7, 12), LARGE),
    "small": (asked("moving", 5, 10), SMALL),
}


def turn_begins(round_number: int) -> Callable[[Driver[ClashState]], bool]:
    def fits(game: Driver[ClashState]) -> bool:
        decision, state = game.decision, game.state
        if decision is None or decision.kind != Kind.TURN or state.turn < round_number:
            return False
        offered = {option.id for option in decision.options}
        return state.actions == 3 and {"advance", "collect", "construct", "move"} <= offered

    return fits


def dice_are_down(game: Driver[ClashState]) -> bool:
    """Two players have rolled at least five dice between them, and the attacker may retreat."""
    battle = game.state.battle if game.decision and game.decision.kind == Kind.RETREAT else None
    sides = [side for side in battle.sides if game.state.player(side.seat)] if battle else []
    return len(sides) == 2 and sum(len(side.roll.dice) for side in sides if side.roll) >= 5


CLASH_MOMENTS = {
    "clash-turn": (turn_begins(15), LARGE, ["down"]),
    "clash-battle": (dice_are_down, LARGE, []),
    "clash-advances": (turn_begins(10), LARGE, ["1", "B", "4"]),
    "clash-small": (turn_begins(13), SMALL, ["2"]),
}


async def draw(
    name: str, app: CivboardApp | GuestApp, size: tuple[int, int], keys: Sequence[str] = ()
) -> None:
    async with app.run_test(size=size) as pilot:
        await pilot.pause()
        await pilot.press(*keys)
        await pilot.pause()
        picture = app.export_screenshot(simplify=True)
        if isinstance(app, CivboardApp) and app.journal:
            app.journal.close()
    # A picture should fetch no font when it is shown.
    picture = re.sub(r"\s*@font-face \{.*?}", "", picture, flags=re.DOTALL)
    # Viewers other than browsers drop leading spaces, and do not stretch text to fit its cells.
    picture = picture.replace("<text ", '<text xml:space="preserve" ')
    picture = picture.replace("font-size: 20px", "font-size: 20.26px").replace("Fira Code", FONTS)
    (HERE / f"{name}.svg").write_text(picture, "utf-8", newline="\n")
    print(f"{name}.svg")


async def clash(folder: Path) -> None:
    """Not every game has a large battle, so it plays on until one does."""
    waiting = dict(CLASH_MOMENTS)
    for seed in CLASH_SEEDS:
        game = api.start(CLASH_PLAYERS, seed=seed, game="clash", expansions=["civilizations"])
        while game.decision and waiting:
            for name, (fits, size, keys) in list(waiting.items()):
                if fits(game):
                    del waiting[name]
                    shown = game.copy()
                    if name == "clash-turn":
                        # The README shows this one as a game against the computer.
                        for seat in {*range(len(CLASH_PLAYERS))} - {game.decision.seat}:
                            shown.hand_over(seat, "normal")
                    journal = Journal.create(shown, folder / f"{name}.jsonl")
                    await draw(name, CivboardApp(folder, journal=journal), size, keys)
            game.choose(CLASH.decide(game, "normal"))
    if waiting:
        sys.exit(f"These games had no moment for: {', '.join(waiting)}. Try other CLASH_SEEDS.")


async def civilization(folder: Path) -> None:
    game, waiting = api.start(PLAYERS, seed=SEED), dict(MOMENTS)
    while game.decision:
        for name, (fits, size) in list(waiting.items()):
            if fits(game):
                del waiting[name]
                journal = Journal.create(game.copy(), folder / f"{name}.jsonl")
                await draw(name, CivboardApp(folder, journal=journal), size)
        game.choose(decide(game, "normal"))
    await draw("menu", CivboardApp(folder), LARGE)
    save(game, folder / "Friday night.jsonl")
    replay = Replay.open(RULES, folder / "Friday night.jsonl")
    complete(Review(replay), (), Namespace(jobs=None, saves_dir=folder))
    await draw("replay", CivboardApp(folder, replay=replay), LARGE, ["end", *["pageup"] * 3])
    if waiting:
        sys.exit(f"This game had no moment for: {', '.join(waiting)}. Try another SEED.")


async def review(folder: Path) -> None:
    replay = Replay.open(CLASH.rules, HERE.parents[1] / "saves" / "clash-base-game.jsonl")
    whole = Review(replay)
    complete(whole, whole.seats, Namespace(jobs=None, saves_dir=folder))
    await draw("victory", CivboardApp(folder, replay=replay), LARGE, ["s", "down", "down"])
    mistakes = sorted(one for seat in whole.seats for one in whole.mistakes(seat))
    on_the_map = [one for one in mistakes if one.played.deed.places and one.other.deed.places]
    keys = ["n"] * (1 + mistakes.index(max(on_the_map, key=lambda one: one.gap)))
    await draw("mistake", CivboardApp(folder, replay=replay), LARGE, keys)


class PicturedDoors:
    """Invitations that lead nowhere, so that drawing them starts no server."""

    fingerprint = "SHA256:x1YQn7cJ0m3o1uPzVq8kTtGe5LwB2aHs9dRfK4yNiEo"
    addresses = ("192.168.1.20",)
    notices = ()

    def __init__(self, host: Host, tell: object) -> None:
        host.set_remote([1, 2, 3])

    async def open(self) -> None: ...

    def close(self) -> None: ...

    async def wait_closed(self) -> None: ...

    def invitation(self, seat: int | None, address: str = "") -> Invitation:
        code, site = "k7m2-x9qp-4hd8", f"http://{address}:8424"
        ssh = f"ssh -p 2424 {code}@{address}"
        return Invitation(code, ssh, f"{site}/#{code}", f"{site}/phone#{code}")

    def connections(self, seat: int | None) -> Sequence[str]:
        return {1: ["ssh"], 2: ["browser"], None: ["browser"]}.get(seat, [])


async def hosting(folder: Path) -> None:
    game = api.start(PLAYERS, seed=SEED)
    while game.decision and not producing(game):
        game.choose(decide(game, "normal"))
    journal = Journal.create(game.copy(), folder / "hosting.jsonl")
    app = CivboardApp(folder, journal=journal, doors=PicturedDoors)
    await draw("hosting", app, SMALL, ["f", "up", "up", "enter"])

    host = Host(Journal.create(game, folder / "guest.jsonl"))
    guests = [host.join(seat) for seat in range(len(PLAYERS))]
    deciding = game.decision.seat if game.decision else 0
    waiting = (deciding + 1) % len(PLAYERS)
    guests[deciding].say(deciding, "Leave my scouts alone, and I will sell you iron.", waiting)
    await draw("guest", GuestApp(guests[waiting]), LARGE, ["escape"])
    host.close()


GAMES = {
    "civilization": civilization,
    "clash": clash,
    "hosting": hosting,
    "phones": phones,
    "review": review,
}


def main(names: Sequence[str]) -> None:
    if not GAMES.keys() >= set(names):
        sys.exit(f"The sets of pictures are: {', '.join(GAMES)}.")
    os.environ.pop("NO_COLOR", None)
    BackgroundReview.most_jobs = 0
    for name in names or GAMES:
        with tempfile.TemporaryDirectory() as scratch:
            settings = Path(scratch) / "settings.toml"
            settings.write_text("open_hands = true\n")
            os.environ.update(COLORTERM="truecolor", CIVBOARD_CONFIG=str(settings))
            os.environ["CIVBOARD_CACHE"] = str(Path(scratch) / "cache")
            asyncio.run(GAMES[name](Path(scratch)))


if __name__ == "__main__":
    main(sys.argv[1:])
