"""The one search and the learned win chance, which `docs/search.md` explains."""
