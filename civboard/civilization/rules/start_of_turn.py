"""The Start of Turn phase."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind, Verb, verb_of
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.powers import powers
from civboard.civilization.hooks.registry import Timing, Use
from civboard.civilization.rules import cities, governments, great_people, yields
from civboard.civilization.rules.abilities import menu
from civboard.civilization.rules.ask import city_option, square_id
from civboard.civilization.rules.geography import icons_at
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Decision, Flow, Option, Refusal
from civboard.kit.ask import DONE
from civboard.kit.log import tell
from civboard.kit.piles import distinct

_PLACED: Final = "great-person-placed"


def send_by_default(state: State, player: Player) -> None:
    """Each gathered square goes where its figures last sent it, or else to its own city."""
    for square in yields.gatherers(state, player):
        habit = state.board.stacks[square].sends_to
        homes = (c for c in player.cities if square in yields.own_squares(state, player, c))
        home = next(homes, None)
        usual = next((city for city in player.cities if city.square == habit), None)
        player.sent[square] = (home or usual or player.capital).square


def play(state: State, player: Player) -> Flow[None]:
    for card, trigger in powers(state, player).hooks.get(triggers.TURN_STARTS.name, ()):
        if (key := f"{card.id}:turn-starts") not in player.used:
            player.used += (key,)
            yield from trigger(Use(state, player, card)) or ()
            return
    offered = governments.on_offer(state, player)
    changes = [governments.government_option(state, government) for government in offered]
    # Anarchy is rarely wanted, so it comes after going on.
    last = [changes.pop()] if offered[-1:] == [state.catalog.anarchy] else []
    option = yield from menu(
        state,
        player,
        Timing.START_OF_TURN,
        "Anything at the start of your turn?",
        [*_foundings(state, player), *changes, *_placings(state, player)],
        [DONE, *_sendings(state, player), *last],
        refuse=lambda: _refusals(state, player),
    )
    if option is DONE:
        player.fresh_governments = ()
        state.finished += 1
    elif option:
        yield from _carry_out(state, player, option)


def _carry_out(state: State, player: Player, option: Option) -> Flow[None]:
    match verb_of(option):
        case Verb.FOUND:
            yield from cities.found(state, player, option.value)
        case Verb.GOVERNMENT:
            governments.adopt(state, player, option.value)
        case Verb.PLACE:
            player.used += (_PLACED,)
            yield from great_people.place_from_reserve(state, player, option.value)
        case _:
            player.used += (option.id,)
            yield from _send(state, player, option.value)


def _foundings(state: State, player: Player) -> Iterator[Option]:
    if len(player.cities) >= cities.city_limit(state, player):
        return
    for square in cities.settlers(state, player):
        if not cities.site_obstacle(state, player, square):
            yield Option(
                f"found:{square_id(square)}",
                f"Found a city at {square_name(square)}",
                cities.site_yield(state, square),
                place=square,
                topic="city",
                value=square,
            )


def _placings(state: State, player: Player) -> Iterator[Option]:
    # One great person can displace another, so without a limit this could go on for ever.
    if player.reserve and player.used.count(_PLACED) < len(great_people.owned(state, player)):
        for kind in distinct(player.reserve):
            if great_people.sites(state, player, kind):
                card = state.catalog[kind]
                label = f"Place the {card.name}"
                yield Option(f"place:{kind}", label, card.text, topic=kind, value=kind)


def _sendings(state: State, player: Player) -> Iterator[Option]:
    for square, to in sorted(player.sent.items()) if len(player.cities) > 1 else ():
        icons, option_id = icons_at(state, square), f"send:{square_id(square)}"
        local = icons.production or icons.culture or icons.resource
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


def _send(state: State, player: Player, square: int) -> Flow[None]:
    others = [city for city in player.cities if city.square != player.sent[square]]
    prompt, options = f"Send {square_name(square)} to which city?", map(city_option, others)
    option = yield Decision(
        player.seat, DecisionKind.PICK_CITY, prompt, options, place=square, topic="gathering"
    )
    city = player.city_at(option.value)
    player.sent[square] = city.square
    state.board.stacks[square] = state.board.stacks[square]._replace(sends_to=city.square)
    text = f"{player.name} sends {square_name(square)} to the {city.name}."
    tell(state, player, EventKind.SENT, text, places=(square, city.square))


def _refusals(state: State, player: Player) -> Iterator[Refusal]:
    limit = cities.city_limit(state, player)
    if len(player.cities) >= limit:
        yield Refusal("Found a city", f"you have your {limit} cities", topic="city")
    elif not (squares := cities.settlers(state, player)):
        yield Refusal("Found a city", "needs a scout on the site", topic="city")
    else:
        for square in squares:
            if reason := cities.site_obstacle(state, player, square):
                yield Refusal(f"Found a city at {square_name(square)}", reason, topic="city")
    offered = governments.on_offer(state, player)
    for government in powers(state, player).governments:
        if government != player.government and government not in offered:
            waiting = state.catalog.anarchy not in offered
            reason = "not until next turn" if waiting else "needs a turn of Anarchy first"
            name = state.catalog.name(government)
            yield Refusal(name, reason, section="Change government", topic=government)
