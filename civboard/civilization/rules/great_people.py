"""Gaining great people and placing them."""

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.rules import markers
from civboard.civilization.rules.ask import all_final, card_option, square_option
from civboard.civilization.rules.decks import draw
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow
from civboard.kit.ask import choose, declining
from civboard.kit.log import tell
from civboard.kit.piles import distinct, plus, without
from civboard.kit.wording import a, because

DECK = "great-person"


def gain_great_person(
    state: State, player: Player, cause: str, *, must_place: bool = False, final: bool = False
) -> Flow[None]:
    """Draw a great person and have the player place it, or keep it in reserve.

    `final` says that a draw follows, so that placing it cannot be undone.
    """
    draws = 1 + stats.GREAT_PERSON_DRAWS(state, player)
    other_ways = triggers.DRAW_GREAT_PERSON.answers(state, player, draws)
    kind = yield from (other_ways[0] if other_ways else _draw_marker(state, player, draws))
    if kind is None:
        tell(
            state,
            player,
            EventKind.NOTE,
            f"No great person is left for {player.name}{because(cause)}.",
        )
        return
    player.reserve = plus(player.reserve, kind)
    text = f"{player.name} gains a great person, {a(state.catalog.name(kind))}{because(cause)}."
    tell(
        state, player, EventKind.GREAT_PERSON, text, barrier="a great person was drawn", topic=kind
    )
    yield from place_from_reserve(state, player, kind, optional=not must_place, final=final)
    yield from triggers.GREAT_PERSON_GAINED.fire(state, player)


def _draw_marker(state: State, player: Player, draws: int) -> Flow[str | None]:
    drawn = tuple(kind for _ in range(draws) if (kind := draw(state, DECK)))
    if not drawn:
        return None
    state.table += tuple((player.seat, kind) for kind in drawn)
    options = all_final(card_option(state, "keep", kind) for kind in distinct(drawn))
    kept: str = yield from choose(player, DecisionKind.KEEP, "Keep which great person?", options)
    state.table = state.table[: -len(drawn)]
    state.market.decks[DECK] = plus(state.market.decks[DECK], *without(drawn, kept))
    return kept


def sites(state: State, player: Player, kind: str) -> list[int]:
    squares = [s for city in player.cities for s in markers.open_squares(state, player, city)]
    return [s for s in markers.land_sites(state, squares) if state.board.markers.get(s) != kind]


def owned(state: State, player: Player) -> list[str]:
    """The player's great people, on the map and in reserve."""
    lying = [state.board.markers.get(s, "") for city in player.cities for s in city.outskirts]
    return [*player.reserve, *(kind for kind in lying if kind in state.catalog.great_people)]


def place_from_reserve(
    state: State, player: Player, kind: str, *, optional: bool = False, final: bool = False
) -> Flow[None]:
    person = state.catalog[kind]
    options = [square_option(s, markers.covers(state, s)) for s in sites(state, player, kind)]
    if optional or not options:
        options.append(declining("Keep in reserve", "place it at a later Start of Turn"))
    options = [option._replace(final=final) for option in options]
    prompt = f"Where does the {person.name} go? {person.text}"
    square = yield from choose(player, DecisionKind.PLACE_MARKER, prompt, options, kind)
    if square is not None:
        player.reserve = without(player.reserve, kind)
        markers.place(state, player, square, kind)
        text = f"{player.name} places the {person.name} at {square_name(square)}."
        tell(state, player, EventKind.PLACED, text, places=(square,), topic=kind)
