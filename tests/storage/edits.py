"""Ways in which a save gets changed outside the program."""

import json
import random


def records_of(path):
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def rewrite(path, records, **style):
    path.write_bytes("".join(json.dumps(record, **style) + "\n" for record in records).encode())


def edit_line(path, number, old, new):
    lines = path.read_bytes().splitlines(keepends=True)
    assert old in lines[number - 1]
    lines[number - 1] = lines[number - 1].replace(old, new, 1)
    path.write_bytes(b"".join(lines))


ODD_VALUES = [None, True, -1, 0, 1, 2, 7, 255, 10**30, 1.5, "", "x", "\x1b[2J", [], [[]], [9], {}]


def mutated(data, seed):
    """The save with one random fault in its bytes, its lines or its values."""
    chance = random.Random(seed)
    lines = data.splitlines(keepends=True)
    at, other = chance.randrange(len(lines)), chance.randrange(len(lines))
    match chance.randrange(8):
        case 0:
            spot = chance.randrange(len(data))
            return data[:spot] + chance.randbytes(1) + data[spot + chance.randrange(3) :]
        case 1:
            lines[at : at + 1] = chance.choice([[], [lines[at]] * 2, [lines[other]]])
        case _:
            # The last snapshot is where the rules go on from, so it gets more than its share.
            snapshots = [index for index, line in enumerate(lines) if b'"snapshot"' in line]
            at = chance.choice([at, snapshots[-1]])
            record = json.loads(lines[at])
            slots = list(_slots(record))
            node, key = chance.choice(slots)
            donor, donated = chance.choice(slots)
            if chance.random() < 0.2:
                del node[key]
            else:
                odd = chance.choice(ODD_VALUES)
                node[key] = chance.choice([odd, json.loads(json.dumps(donor[donated]))])
            lines[at] = json.dumps(record).encode() + b"\n"
    return b"".join(lines)


def _slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from _slots(node[key])
