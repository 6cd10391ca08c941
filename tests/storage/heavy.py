"""Saves at the limits of the format, and small ones that ask for much work."""

import json

from civboard.storage.history import history_of
from civboard.storage.scribe import Scribe


class Forgery:
    """The start of a real save, to which any lines can be added."""

    def __init__(self, driver):
        self.lines = Scribe(driver.rules).whole(history_of(driver)).splitlines()
        self.last = json.loads(self.lines[-1])

    def add(self, kind, **fields):
        standing = {key: self.last[key] for key in ("turn", "phase")}
        line = {"type": kind, "n": len(self.lines), **standing, **fields}
        self.lines.append(json.dumps(line, separators=(",", ":")))
        return self

    def choice(self, option="x", **fields):
        return self.add("choice", seat=0, option=option, **fields)

    def write(self, path):
        path.write_text("\n".join(self.lines) + "\n")
        return path


def long_line(driver, length):
    forgery = Forgery(driver).choice(patch=[], barrier="")
    padding = "x" * (length - len(forgery.lines.pop()))
    return forgery.choice(patch=[], barrier=padding)


def deep_line(driver, levels):
    forgery = Forgery(driver)
    nest = "[" * (levels - 2) + "]" * (levels - 2)
    forgery.lines[0] = forgery.lines[0].replace('"setup":{', f'"setup":{{"deep":{nest},', 1)
    forgery.lines[0] = forgery.lines[0].replace(",}", "}")
    return forgery


def pending_answers(driver, count):
    """Answers that the rules accept any number of times, so that each is really played."""
    forgery = Forgery(driver)
    for seed in range(count):
        forgery.choice(f"~redeal:0:{seed}")
    return forgery


def long_actions(driver, count):
    forgery = Forgery(driver)
    for _ in range(count):
        for _ in range(2000):
            forgery.choice()
        forgery.choice(patch=[])
    return forgery


def undos(driver, count):
    forgery = Forgery(driver)
    for _ in range(count):
        forgery.choice(patch=[]).add("undo", choices=1)
    return forgery


def undoable_choices(driver, count):
    forgery = Forgery(driver)
    for _ in range(count):
        forgery.choice(patch=[])
    return forgery


def copied_list(driver, count):
    """One long list, which each later line changes and so copies."""
    forgery = Forgery(driver)
    forgery.choice(patch=[{"op": "add", "path": "/1", "value": [0] * 50_000}])
    for number in range(count):
        forgery.choice(patch=[{"op": "replace", "path": "/1/0", "value": number}])
    return forgery.choice(patch=[{"op": "remove", "path": "/1"}])
