"""The programs that some tests need, and that pip cannot install."""

import os
import shutil

import pytest

_CHROMIUMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
CHROMIUM = next(filter(None, map(shutil.which, _CHROMIUMS)), None)
BY_MARKER = {"browser": ("Chromium", CHROMIUM), "openssh": ("ssh", shutil.which("ssh"))}


def require(name, path):
    """Skip the test if a program was not found. In CI, fail it, since nobody reads the skips."""
    if not path:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not installed")
