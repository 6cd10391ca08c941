"""Finds the data folders that ship with the program."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path


def shipped(folder: str) -> Traversable:
    """The folder `assets` or `saves`: inside the package in a wheel, beside it in a checkout."""
    packaged = files("civboard") / folder
    return packaged if packaged.is_dir() else Path(__file__).parent.parent / folder
