"""Another program that uses the same folder of saves."""

from civboard.storage import files


def beaten_once(monkeypatch):
    """Have it take the next new file's path, after that was found free and before it is made."""
    create = files.create

    def too_late(path, *rest):
        monkeypatch.setattr(files, "create", create)
        path.write_text("theirs")
        return create(path, *rest)

    monkeypatch.setattr(files, "create", too_late)
