import pytest

from civboard.civilization.bots import decide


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
