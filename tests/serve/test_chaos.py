"""A small part of what `benchmarks/chaos.py` runs."""

import sys

import pytest

if sys.platform == "win32":
    pytest.skip("it forks the host", allow_module_level=True)

from tests.serve.chaos import play


@pytest.mark.parametrize("seed", [0, 1])
async def test_no_answered_choice_is_lost_or_made_twice(tmp_path, seed):
    assert (await play(tmp_path, seed))["choices"]
