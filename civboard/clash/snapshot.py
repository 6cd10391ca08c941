"""The state as JSON, and back."""

from functools import cache

from pydantic import TypeAdapter, ValidationError

from civboard.clash.content.catalog import catalog, expansion_ids
from civboard.clash.invariants import check
from civboard.clash.ranges import check_ranges
from civboard.clash.state.game import State
from civboard.engine.ruleset import Json


@cache
def adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)


def dump(state: State) -> Json:
    data: Json = adapter().dump_python(state, mode="json")
    return data


def parse(data: Json) -> State:
    # These two pick the components and the map, so they are checked before anything is built.
    expansions, players, known = data.get("expansions"), data.get("players"), expansion_ids()
    if not isinstance(expansions, list) or expansions != [e for e in known if e in expansions]:
        raise ValueError(f"expansions must be a list out of {', '.join(known)}")
    layouts = catalog(tuple(expansions)).layouts
    if not isinstance(players, list) or len(players) not in layouts:
        raise ValueError(f"there must be {min(layouts)} to {max(layouts)} players")
    try:
        state = adapter().validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    check_ranges(state)
    check(state)
    return state
