"""The state as JSON, and back."""

from civboard.clash.content.catalog import GAME, catalog
from civboard.clash.invariants import check
from civboard.clash.ranges import check_ranges
from civboard.clash.state.game import State
from civboard.engine.ruleset import Json
from civboard.kit.snapshots import as_json, expansions_in, from_json


def dump(state: State) -> Json:
    return as_json(state)


def parse(data: Json) -> State:
    # The number of players picks the map, so it is checked before anything is built.
    players, layouts = data.get("players"), catalog(expansions_in(data, GAME)).layouts
    if not isinstance(players, list) or len(players) not in layouts:
        raise ValueError(f"there must be {min(layouts)} to {max(layouts)} players")
    state = from_json(State, data)
    check_ranges(state)
    check(state)
    return state
