"""Changes real saves of any game by their structure, and holds the program to what may follow.

A changed save is refused with its line and cause, or else it is a possible game.
"""

import json
import random
import re
from dataclasses import replace
from functools import cache

from civboard import games
from civboard.engine.errors import SaveError
from civboard.resources import shipped
from civboard.storage.errors import DamagedSave
from civboard.storage.folder import SavesFolder
from civboard.storage.history import history_of
from civboard.storage.loading import load, load_undamaged
from civboard.storage.replay import Replay
from civboard.storage.scribe import Scribe
from tests.every_game import tables

ODD_VALUES = [None, True, -1, 0, 255, 10**9, 10**30, 1.5, "", "x", "1_0", "\x1b[2J", [], [[]], {}]
STRETCH = 6
"""The choices in one excerpt. Short ones are quick to load, and a change reaches their end."""


@cache
def excerpts(game_id, choices, samples=False):
    """Short saves from all stages of real games, each as a list of records."""
    game, chance = games.load(game_id), random.Random(1)
    histories = []
    for table in (tables.smallest(game), tables.largest(game)):
        driver = table.start()
        driver.checks_rest_points = False
        histories.append(history_of(tables.wander(driver, choices)))
    entries = SavesFolder([game_id], shipped("saves")).entries() if samples else ()
    # By name and not by date, so that a seed is the same case in every checkout.
    for entry in sorted(entries, key=lambda entry: entry.path.name):
        histories += [] if entry.error else [load(game.rules, entry.path).driver.past]
    found = []
    for history in histories:
        verbs = set()
        for end, step in enumerate(history.steps, 1):
            verb = step.option.partition(":")[0]
            if verb not in verbs or chance.random() < 0.02 or end == len(history.steps):
                verbs.add(verb)
                found.append(_excerpt(game, history, max(0, end - STRETCH), end))
    return found


def _excerpt(game, history, start, end):
    part = replace(
        history, steps=history.steps[start:end], moments=history.moments[start : end + 1]
    )
    scribe, last = Scribe(game.rules), part.moments[-1]
    text = scribe.whole(part) + scribe.controllers(part.controllers, last)
    text += scribe.undo(1, part.moments[-2]) + scribe.choice(part.moments[-2], part.steps[-1], last)
    return text.splitlines()


def mutated(lines, seed):
    """The text of a save with one fault, and the kind of fault."""
    chance, records = random.Random(seed), [json.loads(line) for line in lines]
    change = chance.choice([_change_state] * 5 + [_change_value] * 2 + [_move_line, _aim_patch])
    change(records, chance)
    return "".join(json.dumps(record) + "\n" for record in records), change.__name__


def _slots(node, path=""):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key, f"{path}/{key}"
        if isinstance(node[key], dict | list):
            yield from _slots(node[key], f"{path}/{key}")


def _change(root, chance):
    slots = list(_slots(root))
    # By field rather than by value, or the squares of the map would get nearly every change.
    fields = {}
    for slot in slots:
        fields.setdefault(re.sub(r"\d+", "", slot[2]), []).append(slot)
    siblings = chance.choice(list(fields.values()))
    node, key, _ = chance.choice(siblings)
    value = node[key]
    donors = chance.choice([siblings, [s for s in slots if type(s[0][s[1]]) is type(value)], slots])
    donor, donated, _ = chance.choice(donors)
    other = json.loads(json.dumps(donor[donated]))
    match chance.randrange(8), value:
        case 0, _:
            del node[key]
        case 1, _:
            node[key] = chance.choice(ODD_VALUES)
        case 2, _ if isinstance(node, list):
            node.insert(key, other)
        case 2, _ if key.isdecimal():
            node[str(int(key) + chance.choice([-1, 1, 2, 64]))] = node.pop(key)
        case 3 | 4 | 5, bool():
            node[key] = not value
        case 3 | 4 | 5, int():
            node[key] = value + chance.choice([-2, -1, 1, 1, 2, 5, 40, 5000])
        case 3 | 4 | 5, list():
            value.append(chance.choice([n[k] for n, k, _ in slots if isinstance(n[k], str | int)]))
        case _:
            node[key] = other


def _change_state(records, chance):
    """The last snapshot's state. Half the time the game goes on straight from there."""
    at = max(index for index, record in enumerate(records) if record["type"] == "snapshot")
    if at > 1 or chance.random() < 0.5:
        records[1:] = [{**records[at], "n": 1}]
    _change(records[1]["state"], chance)


def _change_value(records, chance):
    _change(chance.choice([records[0], *records[2:]]), chance)


def _move_line(records, chance):
    line = records.pop(chance.randrange(len(records)))
    for _ in range(chance.randrange(3)):
        records.insert(chance.randrange(len(records) + 1), dict(line))
    if chance.random() < 0.8:
        for number, record in enumerate(records[1:], 1):
            record["n"] = number


def _aim_patch(records, chance):
    operations = [operation for record in records for operation in record.get("patch", ())]
    if operations:
        operation = chance.choice(operations)
        paths = [path for _, _, path in _slots(records[1]["state"])]
        near = [path for path in paths if path.count("/") == operation["path"].count("/")]
        operation["path"] = chance.choice(chance.choice([paths, near or paths]))
        operation["op"] = chance.choice([operation["op"], "add", "remove", "replace"])


def loaded(path):
    """The game in a changed save, or None if it is refused as it should be."""
    (entry,) = SavesFolder(games.BY_ID, path.parent).entries()
    assert entry.error or games.BY_ID[entry.game].where(entry.turn, entry.phase)
    try:
        return load(games.of_save(path).rules, path).driver
    except DamagedSave as damage:
        assert str(damage).startswith(f"{path}, line ")
        assert damage.cause
        assert str(damage).isprintable()
        if damage.recoverable and damage.line % 4 == 0:
            _recovers_or_refuses(path)
        return None


def _recovers_or_refuses(path):
    try:
        load_undamaged(games.of_save(path).rules, path)
    except SaveError as error:
        assert str(error).startswith(f"{path}, line ")


def replay_through(game, path):
    """Every moment is shown or refused by its line, and the charts can be worked out."""
    replay = Replay.open(game.rules, path)
    for index in range(replay.choices):
        try:
            game.view(replay.state(index), 0).to_dict()
        except DamagedSave as damage:
            assert damage.line > 1
    game.standings.figures(replay.events())


def play_on(game, driver, seed, choices):
    """At random with a few answers by a bot or, if `choices` is None, by bots to the end."""
    chance, made, last_turn = random.Random(seed), 0, driver.state.turn + 60
    driver.checks_rest_points = False
    while (decision := driver.decision) and made != choices and driver.state.turn < last_turn:
        if made == 0:
            assert all(refusal.reason for refusal in decision.refused)
            driver.redeal(decision.seat, seed)
        if game.levels and (choices is None or made % 10 == 0):
            driver.choose(game.decide(driver, game.levels[0]))
        else:
            driver.choose(chance.choice(decision.options).id)
        made += 1
    # What it has become can be saved and loaded in its turn.
    game.rules.parse(game.rules.dump(driver.position.state))
