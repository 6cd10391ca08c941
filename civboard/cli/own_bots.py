"""Seats a user's function in `simulate`. It runs in a process of its own, so that it can be ended.

The two processes exchange lines of JSON: a position one way, and an option or a fault the other.
"""

import atexit
import json
import os
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any, Final

from civboard import api, games
from civboard.engine.chance import Chance
from civboard.engine.driver import Driver, Position
from civboard.engine.ruleset import Json
from civboard.kit.matches import Forfeit

SECONDS_TO_START: Final = 120
_LONGEST_QUOTE: Final = 200
_PACKAGE_PARENT: Final = str(Path(__file__).parents[2])
_START: Final = (
    "import sys; sys.path.append(sys.argv[2]); "
    "from civboard.cli.own_bots import serve; serve(sys.argv[1])"
)
"""With `-c`, as with `-m`, Python looks for modules in the current folder first."""


class OwnBot:
    """A user's bot, named `module:function`. Its process serves game after game until it fails."""

    def __init__(self, name: str) -> None:
        """Start the bot's process. Raises `Forfeit` if the function cannot be found."""
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, name, _PACKAGE_PARENT],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            # Ctrl+C is for `simulate`, which then ends this process.
            start_new_session=True,
        )
        self._replies: SimpleQueue[Json] = SimpleQueue()
        Thread(target=self._listen, daemon=True).start()
        self.running = True
        atexit.register(self.stop)
        self._reply(SECONDS_TO_START)

    def choose(self, driver: Driver[Any], seconds: float) -> str:
        """The id of one of the decision's options. Raises `Forfeit`."""
        decision, rules = driver.decision, driver.rules
        assert decision is not None and self._process.stdin is not None
        seed = Chance.seeded("own bot", len(driver.steps), driver.state.turn).below(10**9)
        position = driver.redeal(decision.seat, seed).position
        with suppress(OSError):  # If the process has ended, reading its reply reports that.
            _send(self._process.stdin, [rules.name, rules.dump(position.state), position.answers])
        reply = self._reply(seconds)
        if option := decision.find(reply["option"]):
            return option.id
        raise Forfeit(f"it returned {reply['quoted']}, which is not the id of an option")

    def stop(self) -> None:
        self.running = False
        atexit.unregister(self.stop)
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            assert self._process.stdin is not None
            self._process.stdin.close()

    def _listen(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as lines:
            for line in lines:
                self._replies.put(json.loads(line))
        self._replies.put({"fault": "its process ended"})

    def _reply(self, seconds: float) -> Json:
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            reply = {"fault": f"it gave no answer within {seconds:g} s"}
        if "fault" in reply:
            self.stop()
            raise Forfeit(reply["fault"])
        return reply


_STARTED: Final[dict[str, OwnBot]] = {}


def started(name: str) -> OwnBot:
    """The running bot of that name. One that has failed is started afresh."""
    if name not in _STARTED or not _STARTED[name].running:
        _STARTED[name] = OwnBot(name)
    return _STARTED[name]


def stop_all() -> None:
    while _STARTED:
        _STARTED.popitem()[1].stop()


def _send(stream: IO[str], message: object) -> None:
    stream.write(json.dumps(message) + "\n")
    stream.flush()


def serve(name: str) -> None:
    """Run in the bot's process: import the function, then answer each position."""
    replies, requests = os.fdopen(os.dup(1), "w"), os.fdopen(os.dup(0))
    # What the function prints goes to the error stream, and it finds no input to read.
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    sys.stdout = sys.stderr
    waiting: SimpleQueue[str] = SimpleQueue()

    def listen() -> None:
        for line in requests:
            waiting.put(line)
        # The run is over or was killed, and the function may be in an endless loop.
        os._exit(0)

    Thread(target=listen, daemon=True).start()
    try:
        function = _find(name)
        _send(replies, {})
        while True:
            game_id, state, answers = json.loads(waiting.get())
            rules = games.load(game_id).rules
            option = function(api.Game(Driver(rules, Position(rules.parse(state), tuple(answers)))))
            text = option if isinstance(option, str) else None
            _send(replies, {"option": text, "quoted": repr(option)[:_LONGEST_QUOTE]})
    except BaseException as error:
        _send(replies, {"fault": _described(error)})


def _find(name: str) -> Callable[[api.Game], object]:
    module, _, attribute = name.partition(":")
    try:
        function = getattr(import_module(module), attribute, None)
    except ModuleNotFoundError as error:
        raise Forfeit(f"there is no module {error.name!r} here or on Python's path") from None
    if not callable(function):
        raise Forfeit(f"{module} has no function {attribute!r}")
    found: Callable[[api.Game], object] = function
    return found


def _described(error: BaseException) -> str:
    if isinstance(error, Forfeit):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    ours = str(Path(__file__).parents[1])
    theirs = [frame for frame in frames if not frame.filename.startswith((ours, "<"))]
    place = f" at {Path(theirs[-1].filename).name}:{theirs[-1].lineno}" if theirs else ""
    return f"it raised {type(error).__name__}({str(error)[:_LONGEST_QUOTE]!r}){place}"
