"""The state as JSON, and back."""

from civboard.civilization.content.catalog import GAME
from civboard.civilization.invariants import check_at_rest
from civboard.civilization.state.game import State
from civboard.engine.ruleset import Json
from civboard.kit.snapshots import as_json, expansions_in, from_json


def dump(state: State) -> Json:
    data = as_json(state)
    if state.result:
        del data["result"]["scores"]  # nobody wins this game on points
    return data


def parse(data: Json) -> State:
    expansions_in(data, GAME)
    state = from_json(State, data)
    check_at_rest(state)
    return state
