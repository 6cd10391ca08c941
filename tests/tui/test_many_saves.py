"""The list of games opens only the files that are in sight, and each only once."""

import os

from civboard.storage import folder
from tests.tui.user import opened, with_a_save


async def test_only_the_rows_in_sight_are_read_and_a_dialog_reads_none_again(saves, monkeypatch):
    first, read, summary_of = with_a_save(saves), [], folder.summary_of
    for number in range(300):
        os.link(first, first.with_stem(f"game {number:03}"))
    monkeypatch.setattr(folder, "summary_of", lambda *args: read.append(args) or summary_of(*args))
    async with opened(saves) as user:
        await user.pick("Load")
        await user.press("end")
        assert "game 299" in user.text
        before = len(read)
        await user.press("n", "escape")
        assert (user.screen, len(read), before < 100) == ("SavesScreen", before, True)
