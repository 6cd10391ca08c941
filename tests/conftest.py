"""For every test: its games prove their rest points, a fault in drawing fails it, ids are short."""

import asyncio
import gc
import os
import tempfile

from textual.app import App

from civboard.engine.driver import Driver
from civboard.host.thinking import Thinker
from civboard.review.background import BackgroundReview
from civboard.tui.shell.drawing.faults import SurvivingApp

Driver.checks_rest_points = True
SurvivingApp.survives_faults = False

# No test may listen beyond loopback, whatever keys it presses.
os.environ["CIVBOARD_LISTEN"] = "127.0.0.1"

# A game that ends in a test starts no review, unless the test asks, and none is cached for good.
BackgroundReview.most_jobs = 0
CACHE = tempfile.TemporaryDirectory()
os.environ["CIVBOARD_CACHE"] = CACHE.name

# A search starts no helpers, unless the test asks.
Thinker.most_processes = 1

LONGEST_ID = 40


def run_test(app, _run_test=App.run_test, **options):
    """Start tasks as the real program does: from Python 3.12 on, Textual has them start at once."""
    asyncio.get_running_loop().set_task_factory(getattr(asyncio, "eager_task_factory", None))
    # Opening a table may run a full collection, which need not walk what earlier tests cached.
    gc.collect()
    gc.freeze()
    return _run_test(app, **options)


App.run_test = run_test


def pytest_make_parametrize_id(val):
    """Shorten a long text in a test's id. The id goes in the environment, which Windows limits."""
    if isinstance(val, str | bytes) and len(val) > LONGEST_ID:
        return ascii(val[:LONGEST_ID]).removeprefix("b")[1:-1] + "..."
    return None
