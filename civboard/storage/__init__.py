"""Saves, loads and replays any game that the engine drives. See `docs/save-format.md`."""
