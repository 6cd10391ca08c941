"""The command line, with a note of the CPU time that each guest's key costs. See `hosting.py`.

Its first argument is a level of computer player that is to think without a pause, or is empty. At
the end it prints, for each key, the milliseconds until its own and until the last screen was sent.
"""

import asyncio
import json
import sys
from time import thread_time

from civboard.cli import main
from civboard.host import Host
from civboard.host.thinking import Problem, Thinker
from civboard.tui.remote.terminal import RemoteApp, RemoteTerminal


async def think(host, level):
    thinker = Thinker()
    while True:
        await thinker.solve(Problem.of(host.journal.driver, level))


def run(level, arguments):
    keys, take, attach = [], RemoteTerminal.type, RemoteApp.attach

    def note_key(terminal, text):
        keys.append({"terminal": terminal, "typed": thread_time(), "own": 0, "last": 0})
        take(terminal, text)

    def note_frames(app, terminal):
        def send(text, send=terminal.send):
            send(text)
            # The goodbyes at the end answer no key.
            if keys and "\x1b[?1049l" not in text:
                key = keys[-1]
                key["last"] = (thread_time() - key["typed"]) * 1000
                key["own"] = key["last"] if key["terminal"] is terminal else key["own"]

        terminal.send = send
        attach(app, terminal)

    RemoteTerminal.type, RemoteApp.attach = note_key, note_frames
    if level:
        Host.start = lambda host: setattr(host, "thought", asyncio.create_task(think(host, level)))
    main(arguments)
    print(json.dumps([(key["own"], key["last"]) for key in keys]))


if __name__ == "__main__":
    run(sys.argv[1], sys.argv[2:])
