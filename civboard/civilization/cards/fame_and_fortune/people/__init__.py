"""The great person deck: its rules, and one file for each type of great person."""
