"""Clash of Cultures' words for the review of a finished game."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import ARMY, BARBARIANS, Mood
from civboard.clash.habits import habits
from civboard.clash.state.game import Phase, State
from civboard.clash.state.spaces import space_name
from civboard.clash.where import where as date_of
from civboard.engine.decision import Decision, Option
from civboard.engine.events import Event
from civboard.kit.bots import BotQuestion
from civboard.kit.commentary import Commentary, Consequence, Deed, Depths, Headline
from civboard.kit.deals import ACCEPT
from civboard.kit.search.strategy import Estimate
from civboard.kit.standings import BATTLE, BATTLE_RESULT
from civboard.kit.wording import count

_WEIGHTS: Final = {
    "victory": 9,
    "capture": 8,
    "wonder": 8,
    "leader-lost": 8,
    "objective": 6,
    "destroyed": 5,
    "razed": 5,
    "points": 5,
    "founded": 4,
    "influence": 4,
    "built": 3,
    "government": 3,
    "event": 3,
    "deal": 2,
    "recruit": 2,
    "advance": 2,
    "ability": 2,
    "collect": 1,
    "move": 1,
}
_BATTLE_WEIGHT: Final = 7
_ACTING: Final = frozenset(
    {
        *(Kind.TURN, Kind.ACTIVATE, Kind.COLLECT, Kind.RECRUIT, Kind.FOUND, Kind.BUILDING),
        *(Kind.MOVE, Kind.GROUP, Kind.DESTINATION, Kind.HAPPINESS, Kind.INFLUENCE),
    }
)
"""The decisions whose options are best described by the log lines that they lead to."""
_DEEDS: Final = frozenset(
    {"advance", "collect", "built", "recruit", "move", "founded", "wonder", "ability", "government"}
)
_MOST_DEEDS: Final = 2
_NEAR: Final = 4


def _settled(state: State, decision: Decision) -> bool:
    claiming = decision.kind == Kind.CLAIM and state.phase is Phase.TURNS
    return decision.rest and not state.battle and not claiming


def _headlines(events: Sequence[Event], names: Sequence[str]) -> list[Headline]:
    """A battle's outcome is told with its start, before its losses. Objectives in a row are one."""
    told, battle, last = list[Headline](), None, ""
    for event in events:
        if event.kind == BATTLE:
            battle, last = len(told), event.kind
            told.append(Headline(_BATTLE_WEIGHT, event.text, event.seat))
        elif event.kind == BATTLE_RESULT and battle is not None:
            outcome = event.text if event.seat is None else f"{names[event.seat]} wins."
            told[battle] = told[battle]._replace(text=f"{told[battle].text} {outcome}")
        elif event.kind in _WEIGHTS and event.text:
            text = event.text
            if event.kind == last == "objective":
                text = f"{told.pop().text} {text}"
            told.append(Headline(_WEIGHTS[event.kind], text, event.seat))
            last = event.kind
    return told


def _deed(view: State, decision: Decision, option: Option, events: Sequence[Event]) -> Deed:
    place = decision.place if option.place is None else option.place
    places = () if place is None else (place,)
    if option.passes and decision.kind in (Kind.TURN, Kind.MOVE):
        return Deed("ends the turn" if decision.kind == Kind.TURN else "ends the move")
    if decision.kind == Kind.TRADE_ANSWER:
        return Deed(f'accepts "{decision.prompt}"' if option.id == ACCEPT.id else "refuses")
    if decision.kind in (Kind.OFFER, Kind.CONFIRM):
        return Deed("declines" if option.passes else f'says yes to "{decision.prompt}"', places)
    if decision.kind in _ACTING and (deeds := _deeds(view, decision.seat, events)[:_MOST_DEEDS]):
        return Deed.joined(deeds)
    return Deed(f"gains {option.label}" if decision.kind == Kind.ADVANCE else option.label, places)


def _deeds(view: State, seat: int, events: Sequence[Event]) -> list[Deed]:
    """What the seat does in these events, until its turn ends or dice are rolled."""
    subject, deeds = f"{view.names[seat]} ", list[Deed]()
    for event in events:
        where = event.places[-1:]
        if event.kind == "phase":
            break
        if event.kind == BATTLE and deeds:
            return [*deeds[:-1], deeds[-1]._replace(text=f"{deeds[-1].text} to attack")]
        if event.kind == "influence-roll":
            return [*deeds, Deed(f"tries to influence {space_name(where[0])}", where)]
        if event.kind == "mood" and event.seat == seat and not event.text.endswith(")."):
            deeds.append(Deed(f"makes {space_name(where[0])} happier", where))
        elif event.kind in _DEEDS and event.text.startswith(subject):
            deeds.append(Deed.of(event.text.removeprefix(subject).rstrip("."), event))
    return deeds


def _threat(view: State, attacker: int, space: int) -> str:
    """Words for the attacker's nearest army, or else city, within a turn's march of a space."""
    away, unseen = view.geography.distances(space), _NEAR + 1
    whose = "the barbarians" if attacker == BARBARIANS else view.names[attacker]
    armies = Counter(u.space for u in view.units if u.owner == attacker and u.kind in ARMY)
    cities = [city.space for city in view.cities if city.owner == attacker]
    for starts in (armies, cities):
        steps, start = min(((away.get(one, unseen), one) for one in starts), default=(unseen, 0))
        if 0 < steps <= _NEAR:
            there = f"at {space_name(start)}, {count(steps, 'space')} away"
            army = count(armies[start], "army unit")
            return f"{whose} {f'had {army}' if armies[start] else 'could recruit'} {there}"
    return ""


def _consequences(view: State, seat: int, end: State) -> Iterator[Consequence]:
    player, after = view.players[seat], end.players[seat]
    if end.result and seat in end.result.winners:
        alone = len(end.result.winners) == 1
        deed = "wins the game" if alone else "shares the victory"
        yield Consequence(10 if alone else 8, f"{player.name} {deed}")
    for city in view.cities:
        where, later = space_name(city.space), end.city_at.get(city.space)
        if city.owner == seat and (later is None or later.owner != seat):
            guarded = any(unit.kind in ARMY for unit in view.units_at(city.space))
            threat = _threat(view, later.owner, city.space) if later else ""
            cause = threat if guarded or not threat else f"it had no army, and {threat}"
            yield Consequence(-5 - city.size, f"the city at {where} falls", cause)
        elif city.owner != seat and later and later.owner == seat:
            yield Consequence(4 + city.size, f"the city at {where} is taken")
        elif city.owner == seat and later and later.mood is Mood.ANGRY is not city.mood:
            yield Consequence(-1, f"the city at {where} turns Angry")
    yield from _fates(view, seat, end)
    if len(after.wonders) > len(player.wonders):
        yield Consequence(6, f"{player.name} has a new wonder")
    for rival in view.rivals(player):
        if len(end.players[rival.seat].wonders) > len(rival.wonders):
            yield Consequence(-5, f"{rival.name} has a new wonder")
    if len(after.claims) > len(player.claims):
        yield Consequence(3, f"{player.name} completes an objective")


def _fates(view: State, seat: int, end: State) -> Iterator[Consequence]:
    """What becomes of the seat's armies and of the leaders."""
    attacker, space = BARBARIANS, None
    for event in end.outbox:
        if event.kind == BATTLE:
            attacker, space = BARBARIANS if event.seat is None else event.seat, event.places[0]
        elif event.kind == "founded" and event.seat == seat:
            yield Consequence(2, "a new city is founded")
        elif space is None:
            continue
        elif event.kind == "leader-lost" and event.seat == seat:
            cause = "" if attacker == seat else _threat(view, attacker, space)
            yield Consequence(-6, f"the leader is killed at {space_name(space)}", cause)
        elif event.kind == "leader-lost" and attacker == seat:
            yield Consequence(5, f"the leader at {space_name(space)} is killed")
        elif event.kind == BATTLE_RESULT and attacker == seat != event.seat:
            yield Consequence(-3, f"the attack on {space_name(space)} fails")
        elif event.kind == "units-lost" and event.seat == seat != attacker:
            text = f"units are lost to an attack at {space_name(space)}"
            yield Consequence(-2.5, text, _threat(view, attacker, space))


def _advantage(
    question: BotQuestion[State], better: Estimate[State], worse: Estimate[State]
) -> str:
    # A screen needs only the headlines, and should not wait for the bots to load.
    from civboard.clash.bots.aspects import advantage

    return advantage(question.decision.seat, better.ends, worse.ends)


COMMENTARY: Final = Commentary[State](
    date=lambda turn: date_of(turn, Phase.TURNS),
    settled=_settled,
    taken_in_turns={Phase.TURNS},
    chance_words={
        "roll": "the dice",
        "influence-roll": "the dice",
        "card-roll": "the dice",
        "explored": "a tile",
        "event": "an event card",
        "draw": "the cards drawn",
    },
    unjudged={Kind.TRADE_PARTNER, Kind.TRADE_TERMS, Kind.TRADE_CARD},
    # What is given away in a trade is seldom spent before the next round.
    depths=lambda decision: (
        Depths(3, 3, far=7) if decision.kind == Kind.TRADE_ANSWER else Depths(0, 1, far=7)
    ),
    headlines=_headlines,
    deed=_deed,
    consequences=_consequences,
    advantage=_advantage,
    habits=habits,
)
