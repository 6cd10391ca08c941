"""The texts of the events that the expansion adds."""
