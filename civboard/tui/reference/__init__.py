"""What is one key away at any time: a game's reference pages, the log and the encyclopedia."""
