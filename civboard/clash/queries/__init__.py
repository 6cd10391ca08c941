"""Read-only questions about a view, for the screens and the computer players."""
