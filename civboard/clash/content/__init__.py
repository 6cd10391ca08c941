"""The components as printed, read from `assets/` and validated."""
