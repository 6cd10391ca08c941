import pytest

from civboard.clash.rules import dice
from tests.clash import table


@pytest.fixture(autouse=True)
def loaded_dice(monkeypatch):
    """Lets `Table.dice` fix the next throws."""
    monkeypatch.setattr(dice, "throw", table.LOADED.throw)
    table.LOADED.reset()
