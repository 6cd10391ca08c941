"""The Start of Turn phase."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.content.kinds import Verb, verb_of
from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.hook_types import Pending, in_order
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.powers import may, powers
from civboard.civilization.hooks.registry import Timing
from civboard.civilization.rules import (
    cities,
    gathering,
    governments,
    great_people,
    income,
    offers,
    previews,
    production,
)
from civboard.civilization.rules.abilities import menu
from civboard.civilization.rules.ask import square_id
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import around, square_name
from civboard.engine.decision import Flow, Option, Refusal
from civboard.kit.ask import DONE
from civboard.kit.piles import distinct
from civboard.kit.wording import listing

_PLACED: Final = "great-person-placed"


def play(state: State, player: Player) -> Flow[None]:
    income.pay(state, player)
    foundings, due = [*_foundings(state, player)], _due(state, player)
    if due and (ready := _need_not_wait(state, player, due, founding=bool(foundings))):
        yield from _collect(ready)
        return
    offered = governments.on_offer(state, player)
    changes = [governments.government_option(state, government) for government in offered]
    # Anarchy is rarely wanted, so it is listed after Done.
    last = [changes.pop()] if offered[-1:] == [state.catalog.anarchy] else []
    option = yield from menu(
        state,
        player,
        Timing.START_OF_TURN,
        "What comes first at the start of your turn?"
        if due
        else "Anything at the start of your turn?",
        [*foundings, *changes, *_placings(state, player)],
        [
            *([one.option() for one in due] or [_done(state)]),
            *gathering.options(state, player),
            *last,
        ],
        refuse=lambda: _refusals(state, player, due),
        preview=lambda option: _preview(state, player, option),
    )
    if option and option.passes:
        player.fresh_governments = player.received = ()
        state.finished += 1
    elif option and verb_of(option) is Verb.COLLECT:
        yield from _collect(next(one for one in due if one.use.card.id == option.value))
    elif option:
        yield from _carry_out(state, player, option)


def _done(state: State) -> Option:
    """The option Done. It is final if the next player's Start of Turn may begin with a draw."""
    for player in state.in_turn_order()[state.finished + 1 :][:1]:
        if triggers.TURN_STARTS.may_draw(state, player):
            return DONE._replace(final=True)
    return DONE


def _due(state: State, player: Player) -> list[Pending]:
    """The effects that must happen before the player's part of the phase can end."""
    if not (pending := triggers.TURN_STARTS.pending(state, player)):
        return []
    return in_order(
        [one for one in pending if income.turn_start_key(one.use.card.id) not in player.used]
    )


def _need_not_wait(
    state: State, player: Player, due: list[Pending], *, founding: bool
) -> Pending | None:
    """The first due effect that can run at once, as nothing else the player could do improves it.

    It judges by public facts only.
    """
    at_hand = offers.could_bring(state, player, Timing.START_OF_TURN)
    if founding:
        at_hand |= Change.CITY
    leaves_anarchy = player.government == state.catalog.anarchy and governments.on_offer(
        state, player
    )
    if state.catalog.policies and (founding or leaves_anarchy):
        at_hand |= Change.POLICY
    for one in due:
        awaits = one.awaits
        if not awaits & at_hand and not any(awaits & o.brings for o in due if o is not one):
            return one
    return None


def _collect(effect: Pending) -> Flow[None]:
    effect.use.player.used += (income.turn_start_key(effect.use.card.id),)
    yield from effect.hooked.function(effect.use) or ()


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
            yield from gathering.send(state, player, option.value)


def _foundings(state: State, player: Player) -> Iterator[Option]:
    if len(player.cities) >= cities.city_limit(state, player):
        return
    draws = triggers.CITY_FOUNDED.may_draw(state, player)
    for square in cities.settlers(state, player):
        if not cities.site_obstacle(state, player, square):
            yield Option(
                f"found:{square_id(square)}",
                f"Found a city at {square_name(square)}",
                cities.site_yield(state, square),
                place=square,
                topic="city",
                value=square,
                final=draws or any(other in state.board.tokens for other in around(square)),
            )


def _placings(state: State, player: Player) -> Iterator[Option]:
    # One great person can displace another, so without a limit this could go on for ever.
    if player.reserve and player.used.count(_PLACED) < len(great_people.owned(state, player)):
        for kind in distinct(player.reserve):
            if great_people.sites(state, player, kind):
                card = state.catalog[kind]
                label = f"Place the {card.name}"
                yield Option(f"place:{kind}", label, card.text, topic=kind, value=kind)


def _preview(state: State, player: Player, option: Option) -> Iterator[str]:
    name = state.catalog.name
    if verb_of(option) is Verb.FOUND:
        yield "The figure that founds it leaves the map."
        scratch, city = state.copy(), City((option.value,))
        scratch.players[player.seat].cities.append(city)
        yield from previews.effects(triggers.CITY_FOUNDED, scratch, player.seat, city)
    elif verb_of(option) is Verb.PLACE:
        squares = great_people.sites(state, player, option.value)
        yield from production.siting(state, player, option.value, squares)
    elif option.passes and player.government == state.catalog.anarchy:
        yield f"You stay in {name(player.government)}. {state.catalog[player.government].text}"
    elif option.passes and not may(state, player, Permit.NO_ANARCHY):
        offered = governments.on_offer(state, player)
        if fresh := [name(each) for each in offered if each in player.fresh_governments]:
            anarchy = name(state.catalog.anarchy)
            yield f"After this turn, adopting {listing(fresh, 'or')} needs a turn of {anarchy}."


def _refusals(state: State, player: Player, due: list[Pending]) -> Iterator[Refusal]:
    if due:
        yield Refusal(DONE.label, f"{listing(one.use.name for one in due)} must come first")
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
