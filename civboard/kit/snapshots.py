"""A game's state as JSON, and back. Each game adds its own checks of what is possible."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from civboard.engine.ruleset import Json
from civboard.kit.assets import expansion_ids

T = TypeVar("T")


adapter_for: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def as_json(state: object) -> Json:
    data: Json = adapter_for(type(state)).dump_python(state, mode="json")
    return data


def expansions_in(data: Json, game: str) -> tuple[str, ...]:
    """A stored state's expansions. They name folders, so they are checked before any use."""
    expansions, known = data.get("expansions"), expansion_ids(game)
    if not isinstance(expansions, list) or expansions != [e for e in known if e in expansions]:
        raise ValueError(f"expansions must be a list out of {', '.join(known)}")
    return tuple(expansions)


def from_json(model: type[T], data: Json) -> T:
    """Build a `model` from JSON. A `ValueError` names the first field that is wrong."""
    try:
        state: T = adapter_for(model).validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    return state
