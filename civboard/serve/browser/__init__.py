"""The whole table in a browser's tab."""
