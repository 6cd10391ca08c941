"""The state as JSON, and back."""

from functools import cache

from pydantic import TypeAdapter, ValidationError

from civboard.civilization.content.catalog import expansion_ids
from civboard.civilization.invariants import check_at_rest
from civboard.civilization.state.game import State
from civboard.engine.ruleset import Json


@cache
def adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)


def dump(state: State) -> Json:
    data: Json = adapter().dump_python(state, mode="json")
    if state.result:
        del data["result"]["scores"]  # nobody wins this game on points
    return data


def parse(data: Json) -> State:
    # The expansions name folders, so they are checked before anything is built from them.
    expansions = data.get("expansions")
    known = expansion_ids()
    if not isinstance(expansions, list) or expansions != [e for e in known if e in expansions]:
        raise ValueError(f"expansions must be a list out of {', '.join(known)}")
    try:
        state = adapter().validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    check_at_rest(state)
    return state
