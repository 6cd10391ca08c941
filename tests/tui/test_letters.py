import pytest

from civboard.tui.play.player_letters import seat_letters


@pytest.mark.parametrize(
    ("names", "civilizations", "letters"),
    [
        (["Ann", "bo", "Émile"], ["germany", "america", "rome"], "ABE"),
        (["Ann", "Al", "Rita"], ["rome", "germany", "america"], "OGR"),
        (["Player 1", "Player 2"], ["", ""], "LA"),
        (["李", "Иван", "Cy"], ["china", "russia", "egypt"], "HRC"),
    ],
)
def test_a_letter_is_the_players_initial_where_initials_differ(names, civilizations, letters):
    assert "".join(seat_letters(names, civilizations).values()) == letters
