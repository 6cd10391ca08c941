import pytest

from civboard.civilization.bots import decide
from civboard.engine.driver import Driver


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """A search makes thousands of choices, and random play has proved the rest points."""
    monkeypatch.setattr(Driver, "checks_rest_points", False)


@pytest.fixture
def plays():
    """Lets a bot answer at a table for as long as it is asked in the same phase."""

    def play(table, level="normal", most=60):
        driver, chosen = table.game._driver, []
        start = driver.decision.seat, driver.state.phase
        while driver.decision and (driver.decision.seat, driver.state.phase) == start:
            chosen.append(decide(driver, level))
            driver.choose(chosen[-1])
            assert len(chosen) < most
        return chosen

    return play
