"""The `add`, `remove` and `replace` operations of JSON Patch (RFC 6902).

Patching leaves the old document whole and shares with it all that did not change. That is what
lets a game's every state stay in memory, and no patch library does it.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Final

from civboard.engine.ruleset import Json

LONGEST_PATH: Final = 32
_INDEX: Final = re.compile(r"0|[1-9][0-9]{0,8}")


def difference(old: Json, new: Json) -> list[Json]:
    """The operations that turn one document into the other."""
    return list(_changes(old, new, ""))


def _changes(old: Any, new: Any, path: str) -> Iterator[Json]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted(old.keys() - new.keys()):
            yield {"op": "remove", "path": _below(path, key)}
        for key, value in new.items():
            if key not in old:
                yield {"op": "add", "path": _below(path, key), "value": value}
            elif value is not old[key] and value != old[key]:
                yield from _changes(old[key], value, _below(path, key))
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_changes(old, new, path)
    else:
        yield {"op": "replace", "path": path, "value": new}


def _list_changes(old: list[Any], new: list[Any], path: str) -> Iterator[Json]:
    if len(old) == len(new):
        for index, (before, after) in enumerate(zip(old, new, strict=True)):
            if before is not after and before != after:
                yield from _changes(before, after, f"{path}/{index}")
        return
    shorter = min(len(old), len(new))
    start = next((index for index in range(shorter) if old[index] != new[index]), shorter)
    if len(new) == len(old) + 1 and new[start + 1 :] == old[start:]:
        yield {"op": "add", "path": f"{path}/{start}", "value": new[start]}
    elif len(old) == len(new) + 1 and old[start + 1 :] == new[start:]:
        yield {"op": "remove", "path": f"{path}/{start}"}
    else:
        yield {"op": "replace", "path": path, "value": new}


def _below(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"


def patched(
    document: Json, patch: Iterable[Json], on_copy: Callable[[int], object] | None = None
) -> Json:
    """A new document with the patch applied. A `ValueError` names the operation that fails.

    `on_copy` is told how many entries of lists and mappings had to be copied.
    """
    document = document.copy()
    # Holding each copy keeps its id from being reused while the patch is applied.
    copies: dict[int, Any] = {}
    for operation in patch:
        try:
            _apply(document, operation, copies)
        except (LookupError, TypeError):
            action, path = operation.get("op"), operation.get("path")
            raise ValueError(f"its patch does not fit the state ({action} {path})") from None
    if on_copy:
        on_copy(len(document) + sum(map(len, copies.values())))
    return document


def _apply(node: Any, operation: Json, copies: dict[int, Any]) -> None:
    path = operation["path"]
    if not isinstance(path, str) or not path.startswith("/") or path.count("/") > LONGEST_PATH:
        raise KeyError(path)
    *parents, last = path[1:].split("/")
    for part in parents:
        key = _key(node, part)
        child = node[key]
        if id(child) not in copies and isinstance(child, dict | list):
            child = node[key] = child.copy()
            copies[id(child)] = child
        node = child
    key = _key(node, last)
    present = key < len(node) if isinstance(node, list) else key in node
    match operation["op"]:
        case "add" if isinstance(node, dict):
            node[key] = operation["value"]
        case "add" if key <= len(node):
            node.insert(key, operation["value"])
        case "replace" if present:
            node[key] = operation["value"]
        case "remove":
            del node[key]
        case _:
            raise KeyError(path)


def _key(node: Any, part: str) -> Any:
    if isinstance(node, dict):
        return part.replace("~1", "/").replace("~0", "~")
    if isinstance(node, list) and (part == "-" or _INDEX.fullmatch(part)):
        return len(node) if part == "-" else int(part)
    raise KeyError(part)
