"""Guests are cut off, doubled, resized and typing at once, and their host is killed at random.

The host is the real command in a process of its own. It notes each state of the game before any
screen can show it, so the notes hold every choice that a guest can have seen answered.
"""

import asyncio
import contextlib
import io
import json
import multiprocessing
import os
import random
import sys
from collections import Counter

import aiohttp
import asyncssh

from civboard import games
from civboard.api import start
from civboard.cli import main
from civboard.host import Access, Host
from civboard.storage import files
from civboard.storage.journal import Journal
from civboard.storage.writing import save
from civboard.tui.hosting.doors import Invitation
from tests.serve.guests import SshGuest, WebGuest, until
from tests.serve.process import FLAGS

LIVES = 2
CHOICES_A_LIFE = 3, 16
MOST_ROUNDS = 300
KEYS = [*["enter"] * 14, *["down"] * 4, "up", "right", "tab", "1", "2", "p", "p", "escape", "u"]
SIZES = [(80, 24), (81, 25), (100, 30), (60, 20)]
WRITING = "writing"

_STARTER = multiprocessing.get_context("forkserver")
_STARTER.set_forkserver_preload(["tests.serve.loaded"])


def _state(host):
    """The choices made, and the answers that were given early."""
    held = {str(answer.ticket.seat): list(answer.options) for answer in host.held}
    return {"steps": [step.option for step in host.journal.driver.steps], "held": held}


def _serve(folder, notes):
    """The host's process."""
    os.environ.update(CIVBOARD_SAVES=str(folder), CIVBOARD_HOSTING=str(folder / "hosting"))
    sys.stdout = sys.stderr = (folder / "output").open("w", buffering=1)
    file = notes.open("w", buffering=1)
    start_host, answer, replace, taken = Host.start, Access.answer, files.replace, set()
    drivers = []

    def note(value):
        file.write(json.dumps(value) + "\n")

    def start_noting(host):
        drivers.append(host.journal.driver)
        host.journal.driver.listeners.insert(0, lambda: note(WRITING))
        host.watch(lambda: note(_state(host)))
        start_host(host)

    def answer_once(access, ticket, *options):
        made, asking = access.choices_made, access.asking(ticket.seat)
        accepted = answer(access, ticket, *options)
        if accepted and not asking.early:
            assert ticket not in taken, "a question was answered twice"
            assert drivers[-1].steps[made].option == options[0]
            taken.add(ticket)
        return accepted

    def replace_noting(*arguments):
        note(WRITING)
        replace(*arguments)

    Host.start, Access.answer, files.replace = start_noting, answer_once, replace_noting
    main(["host", str(folder / "game.jsonl"), "--no-screen", "--json", *FLAGS])


def _lines(path):
    return path.read_text().split("\n")[:-1] if path.exists() else []


def _begin(chance, path):
    """A game of either kind for two or three people, after some play by computers."""
    game = chance.choice(games.GAMES).load()
    players = ["Ann", "Bo", "Cy"][: chance.choice([2, 2, 3])]
    driver = start(players, seed=chance.randrange(10**6), game=game.id)
    driver.checks_rest_points = False
    for _ in range(chance.randrange(250)):
        following = driver.copy()
        following.choose(option := game.decide(driver, "easy"))
        if following.decision:
            driver.choose(option)
    save(driver, path)
    return driver.rules


async def _misbehave(chance, invitations, notes, tally):
    """Returns the guests, still connected, once enough choices have been made."""
    guests = []

    async def arrive(invitation):
        guest = chance.choice([SshGuest, WebGuest])(SIZES[0])
        with contextlib.suppress(asyncssh.Error, aiohttp.ClientError):
            await guest.connect(invitation)
            guests.append((guest, invitation))
            await until(lambda: guest.gone or "help" in guest.received)

    for invitation in (*invitations, chance.choice(invitations)):
        await arrive(invitation)
    wanted, before = chance.randint(*CHOICES_A_LIFE), len(json.loads(_settled(notes))["steps"])
    for _ in range(MOST_ROUNDS):
        key = chance.choice(KEYS)
        for guest, _ in guests:
            await guest.press(key if chance.random() < 0.7 else chance.choice(KEYS))
        tally["keys"] += len(guests)
        guest, invitation = entry = chance.choice(guests)
        if guest.gone or chance.random() < 0.03:
            guests.remove(entry)
            await guest.cut()
            await arrive(invitation)
            tally["cuts"] += 1
        elif chance.random() < 0.04 or guest.size[0] < 80:
            await guest.resize(*chance.choice(SIZES))
            tally["resizes"] += 1
        await asyncio.sleep(chance.random() * 0.04)
        if len(json.loads(_settled(notes))["steps"]) >= before + wanted:
            break
    tally["choices"] += len(json.loads(_settled(notes))["steps"]) - before
    for guest, _ in guests:
        await guest.press("enter", "enter")
    await asyncio.sleep(chance.random() * 0.02)
    return [guest for guest, _ in guests]


def _settled(notes):
    return next(line for line in reversed(_lines(notes)) if line != json.dumps(WRITING))


def _check(rules, path, notes, tally):
    """What the save holds is what was last shown, but for a change that the kill interrupted."""
    host = Host(Journal.open(rules, path))
    kept, shown = _state(host), json.loads(_settled(notes))
    host.close()
    if json.loads(_lines(notes)[-1]) == WRITING:
        tally["kills in mid-write"] += 1
        both = min(len(kept["steps"]), len(shown["steps"]))
        assert kept["steps"][:both] == shown["steps"][:both]
    else:
        assert kept == shown, f"shown {shown['held']}, kept {kept['held']}"
    tally["held answers kept"] += len(kept["held"])
    with contextlib.redirect_stdout(io.StringIO()):
        assert main(["check", "--rerun", str(path)]) == 0


async def play(folder, seed):
    """One game. Returns a count of what happened in it, or raises `AssertionError`."""
    chance, tally, codes = random.Random(seed), Counter(games=1), set()
    rules = _begin(chance, folder / "game.jsonl")
    for life in range(LIVES):
        notes, output = folder / f"notes-{life}", folder / "output"
        output.unlink(missing_ok=True)
        process, guests = _STARTER.Process(target=_serve, args=(folder, notes)), []
        process.start()
        try:
            seats = json.loads((await until(lambda: _lines(output)))[0])["seats"]  # noqa: B023
            invitations = [Invitation(s["code"], s["ssh"], s["url"], "") for s in seats]
            codes.add(tuple(each.code for each in invitations))
            guests = await _misbehave(chance, invitations, notes, tally)
        finally:
            process.kill()
            process.join()
            for guest in guests:
                await guest.cut()
        tally["kills"] += 1
        reports = [path.read_text() for path in folder.glob("crash-*")]
        assert not reports and len(_lines(output)) == 1, "\n".join([output.read_text(), *reports])
        _check(rules, folder / "game.jsonl", notes, tally)
    assert len(codes) == 1
    return tally
