"""Measures a host with five guests at 160x50, on loopback. It needs Linux.

    python -m benchmarks.hosting [--game clash] [--choices 200] [--only people|master]

The host is `civboard host --no-screen` in a process of its own. The position is the last turns of a
five-player game with both expansions, as `easy` computer players made it, played here by five
people. For Clash of Cultures it is four people and a spectator. Three guests use SSH without
compression and two the websocket, all with 24-bit colour. A choice's time runs from sending its key
to the last byte of a screen's answer. The second run has `master` thinking without a pause in the
host's worker process. Wall-clock times need an idle machine, so the host's CPU time is given too.
"""

import argparse
import asyncio
import json
import os
import shutil
import socket
import statistics
import struct
import sys
import tempfile
import time
from itertools import compress
from pathlib import Path

from civboard import games
from civboard.storage.writing import save
from tests.serve.guests import SshGuest, WebGuest, hosted
from tests.serve.playing import recording, watched_screens
from tests.serve.process import HostProcess

SIZE = (160, 50)
QUIET = 0.08
"""The screens have answered when nothing more comes for so many seconds."""
IDLE_SECONDS = 30
RUNS = {"people": "People only", "master": "While master thinks"}
NAMES = ["Ann", "Bo", "Cy", "Dee", "Eli"]
GAMES = {
    "civilization": {"players": NAMES, "expansions": ["fame-and-fortune", "wisdom-and-warfare"]},
    "clash-of-cultures": {"players": NAMES[:4], "expansions": ["civilizations"]},
}


class Timed:
    """Notes when a guest last received something."""

    last = 0.0

    def receive(self, data):
        self.last = time.perf_counter()
        super().receive(data)

    def bytes_on_the_wire(self):
        """All that TCP has delivered: after compression and encryption."""
        connection = getattr(self, "connection", None) or self.socket
        info = connection.get_extra_info("socket").getsockopt(socket.SOL_TCP, socket.TCP_INFO, 136)
        return struct.unpack_from("Q", info, 128)[0]


class TimedSsh(Timed, SshGuest):
    async def connect(self, invitation):
        await super().connect(invitation, env={"COLORTERM": "truecolor"})


class TimedWeb(Timed, WebGuest):
    pass


async def seat_everybody(table, players):
    seats = [*range(players), None][:5]
    kinds = [TimedSsh, TimedWeb, TimedSsh, TimedWeb, TimedSsh]
    return {s: await table.join(kind, s, SIZE) for s, kind in zip(seats, kinds, strict=True)}


async def keys_for(path, driver, choices):
    """Each key as its seat, its name, and whether it made a choice."""
    keys, players = [], len(driver.controllers)
    with watched_screens() as screens:
        async with hosted(path, driver) as table:
            guests, made = await seat_everybody(table, players), len(table.driver.steps)
            guests.pop(None, None)
            async for seat, key in screens.play(guests, choices):
                keys.append((seat, key, len(table.driver.steps) != made))
                made = len(table.driver.steps)
    return keys


def cpu_ms(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def megabytes(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def workers(pid):
    return [int(n) for n in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_asleep(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "S"


async def until_quiet(guests, pid):
    """Until the host has slept meanwhile too, since a busy machine may keep it from answering."""
    calm = 0
    while calm < 4:
        await asyncio.sleep(QUIET / 4)
        silent = time.perf_counter() - max(guest.last for guest in guests) >= QUIET / 4
        calm = calm + 1 if silent and is_asleep(pid) else 0


def spread(values):
    high = sorted(values)[len(values) * 95 // 100]
    return f"median {statistics.median(values):6.1f}   95th percentile {high:6.1f}"


async def measure(path, keys, players, *, thinking):
    chooser, everybody, sizes = [], [], {TimedSsh: [], TimedWeb: []}
    program, counted = ["-m", "benchmarks.timed_host", "master" if thinking else ""], []
    async with HostProcess(str(path), program=program) as host:
        guests, pid = await seat_everybody(host, players), host.process.pid
        await until_quiet(guests.values(), pid)
        for seat, key, chooses in keys:
            before = {guest: guest.bytes_on_the_wire() for guest in guests.values()}
            started = time.perf_counter()
            await guests[seat].press(key)
            await until_quiet(guests.values(), pid)
            counted.append(chooses and guests[seat].last > started)
            if counted[-1]:
                chooser.append((guests[seat].last - started) * 1000)
                everybody.append((max(guest.last for guest in before) - started) * 1000)
                for guest, size in before.items():
                    sizes[type(guest)].append((guest.bytes_on_the_wire() - size) / 1000)
        print(f"  to the chooser's screen, ms    {spread(chooser)}   {len(chooser)} choices")
        print(f"  to every screen, ms            {spread(everybody)}")
        print(f"  to each guest over SSH, kB     {spread(sizes[TimedSsh])}")
        print(f"  to each browser, kB            {spread(sizes[TimedWeb])}")
        own, others = megabytes(pid), sum(map(megabytes, workers(pid)))
        print(f"  memory: the host {own:.0f} MB, its workers {others:.0f} MB")
        if not thinking:
            worked = cpu_ms(pid)
            await asyncio.sleep(IDLE_SECONDS)
            print(f"  CPU in {IDLE_SECONDS} idle seconds: {cpu_ms(pid) - worked:.1f} ms")
        print(f"  load average: {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
        host.process.terminate()
        busy = [*compress(json.loads(await host.process.stdout.readline()), counted)]
        print(f"  CPU until the chooser's, ms    {spread([own for own, _ in busy])}")
        print(f"  CPU until every screen, ms     {spread([last for _, last in busy])}")


async def run(folder, game, count, only):
    driver, choices = recording(game, **GAMES[game])
    # The last choice would leave the table for the end screen.
    choices.pop()
    while len(choices) > count or not driver.decision.rest:
        driver.choose(choices.pop(0).option)
    save(driver, start := folder / "start.jsonl")
    copies = (Path(shutil.copy(start, folder / f"{number}.jsonl")) for number in range(3))
    keys = await keys_for(next(copies), driver, choices)
    for name in [only] if only else RUNS:
        print(RUNS[name])
        thinking = name == "master"
        await measure(path := next(copies), keys, len(driver.controllers), thinking=thinking)
        assert path.read_bytes() == (folder / "0.jsonl").read_bytes(), "the keys fell out of step"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default=games.DEFAULT)
    parser.add_argument("--choices", type=int, default=200)
    parser.add_argument("--only", choices=RUNS)
    args = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(CIVBOARD_SAVES=folder, CIVBOARD_HOSTING=f"{folder}/hosting")
        asyncio.run(run(Path(folder), games.find(args.game).id, args.choices, args.only))


if __name__ == "__main__":
    main()
