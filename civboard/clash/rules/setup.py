"""Setting up a game: the map, the decks and each player's home region."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.content.catalog import catalog
from civboard.clash.content.terms import ACTION, OBJECTIVE, SETTLER, Mood, Permit
from civboard.clash.hooks import stats
from civboard.clash.hooks.powers import may
from civboard.clash.rules import cities, drawing, turn, units
from civboard.clash.rules.tasks import task
from civboard.clash.state.game import Deck, State
from civboard.clash.state.geography import shape_of
from civboard.clash.state.player import Player
from civboard.engine.chance import Chance
from civboard.engine.decision import Flow
from civboard.kit.log import tell

STARTING_FOOD: Final = 2
LEADERS: Final = 3


def open_box(
    names: Sequence[str], expansions: tuple[str, ...], variants: tuple[str, ...], chance: Chance
) -> State:
    """A facedown map with nothing on it, full decks, and players with their starting advances."""
    box = catalog(expansions)
    starting = tuple(sorted(card.id for card in box.advances.values() if card.starting))
    return State(
        expansions,
        variants,
        chance,
        [Player(seat, name, advances=starting) for seat, name in enumerate(names)],
        shape_of(box.layouts[len(names)]).facedown(),
        tuple(sorted(box.regions)),
        {name: Deck(cards) for name, cards in box.decks.items()},
    )


def give_civilization(state: State, player: Player, civilization: str) -> None:
    leaders = state.catalog.leaders.values()
    player.civilization = civilization
    player.leaders = tuple(card.id for card in leaders if card.civilization == civilization)


def lay_table(state: State, civilizations: Sequence[str | None]) -> None:
    """Seat the players. Those without a civilization draw one, if the game has any."""
    box = state.catalog
    left = state.chance.shuffled([key for key in box.civilizations if key not in civilizations])
    for player, named in zip(state.players, civilizations, strict=True):
        if box.civilizations:
            give_civilization(state, player, named or left.pop())
        _settle_home(state, player)
    if may(state, state.players[0], Permit.DEALT_LEADERS):
        pile = state.chance.shuffled(list(box.leaders))
        for player in state.players:
            player.leaders = tuple(pile.pop() for _ in range(LEADERS))
    _deal.later(state, state.players[0])


def _settle_home(state: State, player: Player) -> None:
    box, spaces = state.catalog, state.shape.regions[player.seat]
    own = player.civilization and box.civilizations[player.civilization].home
    home = box.home_regions[own or box.layouts[len(state.players)].home_regions[player.seat]]
    laid = dict(zip(spaces, home.terrain, strict=True))
    state.terrain = "".join(laid.get(space, old) for space, old in enumerate(state.terrain))
    cities.add_city(state, player.seat, spaces[0], Mood.HAPPY)
    for _ in range(1 + stats.STARTING_SETTLERS(state, player)):
        units.add(state, player.seat, SETTLER, spaces[0])
    player.goods["food"] = STARTING_FOOD


@task("deal")
def _deal(state: State, first: Player) -> Flow[None]:
    for player in state.players:
        if player.civilization:
            text = f"{player.name} leads {state.catalog.name(player.civilization)}."
            tell(state, player, "civilization", text, topic=player.civilization)
        yield from drawing.draw(state, player, ACTION)
        yield from drawing.draw(state, player, OBJECTIVE)
    turn.begin_round.later(state, first)
