"""Civilization's words for the review of a finished game."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import Final

from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.content.kinds import EventKind, Verb, verb_of
from civboard.civilization.habits import habits
from civboard.civilization.hooks.powers import powers
from civboard.civilization.rules import figures
from civboard.civilization.rules.option_values import Discovery
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import square_name, steps_between
from civboard.engine.decision import Decision, Option
from civboard.engine.events import Event
from civboard.kit.bots import BotQuestion
from civboard.kit.commentary import Commentary, Consequence, Deed, Depths, Headline
from civboard.kit.deals import ACCEPT
from civboard.kit.search.strategy import Estimate
from civboard.kit.wording import count

_WEIGHTS: Final[dict[str, int]] = {
    EventKind.VICTORY: 9,
    EventKind.VICTORY_REACHED: 8,
    EventKind.CITY_RAZED: 8,
    EventKind.WONDER: 6,
    EventKind.CITY_FOUNDED: 6,
    EventKind.CAPITAL: 5,
    EventKind.KILLED: 4,
    EventKind.TECH: 4,
    EventKind.GREAT_PERSON: 4,
    EventKind.METROPOLIS: 4,
    EventKind.DEAL: 3,
    EventKind.GOVERNMENT: 3,
    EventKind.COIN: 3,
    EventKind.RELIC: 3,
    EventKind.CITY_ACTION: 3,
    EventKind.TRACK: 2,
    EventKind.ABILITY: 2,
    EventKind.POLICY: 2,
    EventKind.EXPLORED: 2,
    EventKind.MOVE: 1,
    EventKind.TRADE: 1,
}
_BATTLE_WEIGHT: Final = 7
_MENUS: Final = frozenset({Kind.CITY_MANAGEMENT, Kind.MOVEMENT})
_ACTING: Final = _MENUS | {Kind.CITY_ACTION, Kind.GROUP, Kind.MOVING}
"""The decisions whose options are best described by the log line that they lead to."""
_DEEDS: Final = frozenset(
    {
        EventKind.CITY_ACTION,
        EventKind.ABILITY,
        EventKind.TRACK,
        EventKind.MOVE,
        EventKind.APPROACH,
        EventKind.COIN,
    }
)
_VERBS: Final[dict[str, str]] = {
    Kind.RESEARCH: "learns",
    Kind.LEARN: "learns",
    Kind.ADOPT_POLICY: "adopts",
    Kind.DROP_POLICY: "gives up",
    Kind.CAPITAL: "builds the capital at",
    Kind.PLACE_FIGURE: "places it at",
    Kind.PLACE_MARKER: "places it at",
}


def _settled(state: State, decision: Decision) -> bool:
    busy = state.battle or state.move or state.second_item or decision.kind == Kind.RESPOND
    return decision.rest and not busy


def _headlines(events: Sequence[Event], _names: Sequence[str]) -> Iterator[Headline]:
    attack: Event | None = None
    for event in events:
        if event.kind == EventKind.BATTLE:
            attack = event
        elif event.kind == EventKind.BATTLE_RESULT and attack:
            outcome = "wins" if event.seat == attack.seat else "loses"
            score = " to ".join(map(str, event.data))
            text = f"{attack.text[:-1]} and {outcome}, {score}."
            yield Headline(_BATTLE_WEIGHT, text, attack.seat)
        elif event.kind in _WEIGHTS and event.text:
            yield Headline(_WEIGHTS[event.kind], event.text, event.seat)


def _deed(view: State, decision: Decision, option: Option, events: Sequence[Event]) -> Deed:
    place = decision.place if option.place is None else option.place
    places = () if place is None else (place,)
    if option.passes and decision.kind == Kind.MOVING and place is not None:
        return Deed(f"stops at {square_name(place)}", places)
    if option.passes and decision.kind == view.phase:
        return Deed(f"does no more in {view.phase.heading}")
    if decision.kind == Kind.DEAL_ANSWER:
        return Deed(f'accepts "{decision.prompt}"' if option.id == ACCEPT.id else "refuses")
    if verb_of(option) == Verb.USE:
        return Deed(f"uses {option.label}", places)
    if isinstance(option.value, Discovery):
        return Deed(f"discovers the tile at {square_name(option.value.beyond)}", places)
    if decision.kind in _ACTING:
        # At a menu, the point of a choice may lie in what it leaves for afterwards.
        deeds = list(islice(_deeds(view, decision.seat, events), 1 + (decision.kind in _MENUS)))
        if deeds:
            return Deed.joined(deeds)
    verb = "" if option.passes else _VERBS.get(decision.kind, "")
    return Deed(f"{verb} {option.label}".lstrip(), places)


def _deeds(view: State, seat: int, events: Sequence[Event]) -> Iterator[Deed]:
    name = view.names[seat]
    for event in takewhile(lambda event: event.kind != EventKind.PHASE, events):
        if event.kind in _DEEDS and event.seat == seat:
            text = event.text.rstrip(".").removeprefix(f"{name} ")
            yield Deed.of(text.replace(f"{name}'s ", "the ", 1), event)


def _armies_near(view: State, owner: Player, square: int) -> str:
    """Words for the nearest rival armies within two moves of a square, or "" if there are none."""
    for moves, distance in ((1, "a move"), (2, "two moves")):
        near = {
            rival.name: sum(
                stack.armies
                for place, stack in view.board.stacks.items()
                if stack.seat == rival.seat
                and steps_between(place, square) <= moves * powers(view, rival).speed
            )
            for rival in view.rivals(owner)
        }
        name = max(near, key=near.__getitem__)
        if armies := near[name]:
            verb = "was" if armies == 1 else "were"
            return f"{name}'s {count(armies, 'army', 'armies')} {verb} {distance} away"
    return ""


def _consequences(view: State, seat: int, end: State) -> Iterator[Consequence]:
    player, after = view.players[seat], end.players[seat]
    if (result := end.result) and seat in result.winners:
        yield Consequence(10, f"{player.name} wins the {result.victory} victory")
    elif result and result.winners:
        winner, stormed = view.names[result.winners[0]], result.victory == "military"
        cause = _armies_near(view, player, player.capital.square) if stormed else ""
        deed = "takes a capital and wins" if stormed else f"wins the {result.victory} victory"
        yield Consequence(-10, f"{winner} {deed}", cause)
    for owner in view.players:
        standing = {city.square for city in end.players[owner.seat].cities}
        for square in {city.square for city in owner.cities} - standing:
            if owner is player:
                text = f"the city at {square_name(square)} falls"
                yield Consequence(-6, text, _armies_near(view, player, square))
            else:
                yield Consequence(4, f"{owner.name}'s city at {square_name(square)} falls")
    if player.cities and len(after.cities) > len(player.cities):
        yield Consequence(4, "a new city is founded")
    if figures.on_map(end, after)[1] < figures.on_map(view, player)[1] - max(
        0, len(after.cities) - len(player.cities)
    ):
        yield Consequence(-2, "a scout is lost")
    attack: Event | None = None
    for event in end.outbox:
        if event.kind == EventKind.BATTLE:
            attack = event
        elif event.kind == EventKind.WONDER and event.seat is not None and event.seat != seat:
            wonder = view.catalog.wonders[event.topic].name
            yield Consequence(-5, f"{view.names[event.seat]} builds {wonder}")
        elif event.kind == EventKind.BATTLE_RESULT and attack and attack.seat == seat != event.seat:
            yield Consequence(-2.5, f"the attack on {square_name(event.places[0])} is lost")


def _advantage(
    question: BotQuestion[State], better: Estimate[State], worse: Estimate[State]
) -> str:
    # A screen needs only the headlines, and should not wait for the bots to load.
    from civboard.civilization.bots.strategy import STRATEGY

    return STRATEGY.explain(question, better, worse)


COMMENTARY: Final = Commentary[State](
    date=lambda turn: f"Turn {turn}",
    settled=_settled,
    taken_in_turns={Phase.MOVEMENT},
    chance_words={
        EventKind.BATTLE_HAND: "the hands drawn for a battle",
        EventKind.DISCOVERY: "a tile",
        EventKind.EXPLORED: "a hut",
        EventKind.VILLAGE: "a village",
        EventKind.GREAT_PERSON: "a great person",
        EventKind.EVENT_DRAWN: "a culture event",
        EventKind.MARKET: "the wonder turned up",
        EventKind.UNIT: "the units drawn",
        EventKind.FREE_UNIT: "the units drawn",
    },
    unjudged={Kind.TRADE, Kind.DEAL_DRAFT, Kind.DEAL_PICK, Kind.AMOUNT, Kind.CIVILIZATION},
    # A battle is judged as it ends, where no later luck blurs it.
    depths=lambda decision: Depths(0, 0) if decision.kind == Kind.BATTLE_TURN else Depths(1, 2),
    headlines=_headlines,
    deed=_deed,
    consequences=_consequences,
    advantage=_advantage,
    habits=habits,
)
