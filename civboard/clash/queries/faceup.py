"""The cards that lie faceup and bind somebody."""

from civboard.clash.state.game import State


def in_force(state: State, seat: int) -> dict[str, list[int]]:
    """Each with the seats that it concerns, or none if it binds all. The seat's own come first.

    A played card that is still felt, such as a truce, has left a note with those whom it binds.
    """
    found: dict[str, list[int]] = {card: [] for card in state.in_play}
    for player in state.players:
        felt = (card for card in player.notes if state.catalog[card].kind in ("effect", "event"))
        for card in sorted({*player.cards, *felt}.difference(state.in_play)):
            found.setdefault(card, []).append(player.seat)
    return dict(sorted(found.items(), key=lambda each: bool(each[1]) and seat not in each[1]))
