"""Questions that a player asks of a view. They are answered by the rules, and change nothing."""
