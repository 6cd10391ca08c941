"""Runs an application for a terminal that is at the far end of a connection."""
