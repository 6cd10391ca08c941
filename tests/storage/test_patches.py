"""The patches against the jsonpatch library, an independent reading of RFC 6902."""

from copy import deepcopy

import jsonpatch
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from civboard.storage.patches import difference, patched

KEYS = st.sampled_from(["a", "b", "0", "", "a/b", "~", "~1"])
VALUES = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["x", "y"]),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
DOCUMENTS = st.dictionaries(KEYS, VALUES, max_size=3)


@settings(derandomize=True, database=None, deadline=None, max_examples=100)
@given(DOCUMENTS, DOCUMENTS)
def test_a_patch_leads_to_the_new_document_and_leaves_the_old_one_whole(old, new):
    kept = deepcopy(old)
    patch = difference(old, new)
    assert patched(old, patch) == new
    assert jsonpatch.apply_patch(old, patch) == new
    assert old == kept


@pytest.mark.parametrize(
    ("new", "operation"),
    [
        ("abxc", {"op": "add", "path": "/list/2", "value": "x"}),
        ("abcx", {"op": "add", "path": "/list/3", "value": "x"}),
        ("bc", {"op": "remove", "path": "/list/0"}),
        ("axc", {"op": "replace", "path": "/list/1", "value": "x"}),
        ("x", {"op": "replace", "path": "/list", "value": ["x"]}),
    ],
)
def test_one_change_to_a_list_is_one_operation(new, operation):
    assert difference({"list": list("abc")}, {"list": list(new)}) == [operation]
    assert patched({"list": list("abc")}, [operation]) == {"list": list(new)}


def test_what_did_not_change_is_shared():
    old = {"changed": [1], "same": [2]}
    new = patched(old, [{"op": "add", "path": "/changed/-", "value": 3}])
    assert new == {"changed": [1, 3], "same": [2]}
    assert new["same"] is old["same"]


@pytest.mark.parametrize(
    "operation",
    [
        {"op": "replace", "path": "/absent", "value": 1},
        {"op": "replace", "path": "/list/1", "value": 1},
        {"op": "replace", "path": "/list/-1", "value": 1},
        {"op": "replace", "path": "/list/00", "value": 1},
        {"op": "replace", "path": "/list/0/0", "value": 1},
        {"op": "replace", "path": "", "value": {}},
        {"op": "replace", "path": 7, "value": 1},
        {"op": "add", "path": "/list/2", "value": 1},
        {"op": "add", "path": "/list/0"},
        {"op": "remove", "path": "/list/-"},
        {"op": "copy", "from": "/list", "path": "/twin"},
        {},
    ],
)
def test_an_operation_that_does_not_fit_is_refused(operation):
    with pytest.raises(ValueError, match="does not fit"):
        patched({"list": ["text"]}, [operation])
