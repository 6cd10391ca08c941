"""For every test: each game that it plays proves its rest points, and its id is short."""

from civboard.engine.driver import Driver

Driver.checks_rest_points = True

LONGEST_ID = 40


def pytest_make_parametrize_id(val):
    """Shorten a long text in a test's id. The id goes in the environment, which Windows limits."""
    if isinstance(val, str | bytes) and len(val) > LONGEST_ID:
        return ascii(val[:LONGEST_ID]).removeprefix("b")[1:-1] + "..."
    return None
