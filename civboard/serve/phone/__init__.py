"""A player's hand and secret choices on their phone, beside a screen that the table shares."""
