import shutil
from pathlib import Path

import pytest


@pytest.fixture
def released(tmp_path):
    """Gives a scratch copy of a save that release 1.1 wrote."""
    folder = Path(__file__).parent / "saves"
    return lambda name: Path(shutil.copy(folder / f"{name}.jsonl", tmp_path))
