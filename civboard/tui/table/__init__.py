"""The screens on which a game is played, and the widgets that they share with the replay."""
