"""The faceup cards whose effects are still in force."""

from civboard.clash.state.game import State


def in_force(state: State, seat: int) -> dict[str, list[int]]:
    """Each card in force, with the seats that it affects, or no seats if it affects everybody.

    Those that affect `seat` come first. A card that was played but is still in force, such as a
    truce, is found by its entry in `Player.notes`.
    """
    found: dict[str, list[int]] = {card: [] for card in state.in_play}
    for player in state.players:
        felt = (card for card in player.notes if state.catalog[card].kind in ("effect", "event"))
        for card in sorted({*player.cards, *felt}.difference(state.in_play)):
            found.setdefault(card, []).append(player.seat)
    return dict(sorted(found.items(), key=lambda each: bool(each[1]) and seat not in each[1]))
