"""Sending gathered squares to cities."""

from collections.abc import Iterator

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.rules import territory
from civboard.civilization.rules.ask import city_option, square_id
from civboard.civilization.rules.geography import icons_at
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.log import tell


def send_by_default(state: State, player: Player) -> None:
    """Send each gathered square to a city, as the turn starts.

    A square goes where it was last sent. If it never was, it goes to the city whose outskirts it is
    in, or else where its figures sent their last square, or else to the capital.
    """
    for square in territory.gatherers(state, player):
        stack = state.board.stacks[square]
        to = next((city for city in player.cities if city.square == stack.sends_to), None)
        if to is None or stack.sent_from != square:
            homes = (c for c in player.cities if square in territory.outskirts(state, player, c))
            to = next(homes, to)
        player.sent[square] = (to or player.capital).square


def _option_id(square: int) -> str:
    return f"send:{square_id(square)}"


def reopen(state: State, player: Player, city: City) -> None:
    """Update gathering after a city is founded, and let the player send every square again.

    Gathered squares in the new city's outskirts go to it, unless they were sent by choice.
    """
    player.sent.pop(city.square, None)
    for square in city.outskirts:
        stack = state.board.stacks.get(square)
        if square in player.sent and not (stack and stack.sent_from == square):
            player.sent[square] = city.square
    chosen = [_option_id(square) for square in player.sent]
    player.used = tuple(deed for deed in player.used if deed not in chosen)


def options(state: State, player: Player) -> Iterator[Option]:
    """An option for each gathered square that is worth sending to another city."""
    for square, to in sorted(player.sent.items()) if len(player.cities) > 1 else ():
        icons, option_id = icons_at(state, square), _option_id(square)
        # Trade and coins are the same in any city, but a policy can count a city's buildings.
        counted = (
            state.catalog.policies and state.board.markers.get(square) in state.catalog.buildings
        )
        local = icons.production or icons.culture or icons.resource or counted
        if local and square in state.board.stacks and option_id not in player.used:
            yield Option(
                option_id,
                f"Send {square_name(square)} elsewhere",
                f"{icons.describe()}, now to {square_name(to)}",
                section="Gathering",
                place=square,
                topic="gathering",
                value=square,
            )


def send(state: State, player: Player, square: int) -> Flow[None]:
    """Ask which other city a gathered square goes to."""
    player.used += (_option_id(square),)
    others = [city for city in player.cities if city.square != player.sent[square]]
    prompt, options = f"Send {square_name(square)} to which city?", map(city_option, others)
    option = yield Decision(
        player.seat, DecisionKind.PICK_CITY, prompt, options, place=square, topic="gathering"
    )
    city = player.city_at(option.value)
    player.sent[square] = city.square
    state.board.stacks[square] = state.board.stacks[square]._replace(
        sends_to=city.square, sent_from=square
    )
    text = f"{player.name} sends {square_name(square)} to the {city.name}."
    tell(state, player, EventKind.SENT, text, places=(square, city.square))
