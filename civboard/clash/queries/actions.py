"""What each main action could do now, in a few words."""

from collections.abc import Iterable
from typing import Final

from civboard.clash.rules import (
    advances,
    cities,
    collect,
    construct,
    founding,
    happiness,
    influence,
    recruit,
)
from civboard.clash.rules.actions import MainAction
from civboard.clash.state.game import State
from civboard.clash.state.spaces import space_name
from civboard.kit.wording import count, listing

_MOST_NAMED: Final = 3


def _at(spaces: Iterable[int]) -> str:
    names = [space_name(space) for space in dict.fromkeys(spaces)]
    return f"at {listing(names, 'or')}" if len(names) <= _MOST_NAMED else f"in {len(names)} places"


def outline(state: State, seat: int, action: MainAction) -> str:
    """A few words on what an offered action could do now, or "" if its option says enough."""
    player = state.players[seat]
    own = cities.best_first(state.cities_of(seat))
    match action:
        case MainAction.ADVANCE:
            return f"{len(list(advances.affordable(state, player)))} within reach"
        case MainAction.COLLECT:
            city = next(c for c in own if not collect.city_obstacle(state, player, c))
            return f"up to {collect.collection_of(state, player, city).count}, {_at([city.space])}"
        case MainAction.RECRUIT:
            city = next(c for c in own if not recruit.city_obstacle(state, player, c))
            return f"up to {recruit.levy_of(state, player, city).count}, {_at([city.space])}"
        case MainAction.CONSTRUCT:
            works = construct.buildings(state, player)
            return _at(c.space for c in own if any(construct.buildable(state, player, c, works)))
        case MainAction.FOUND:
            return _at(founding.founders(state, player))
        case MainAction.HAPPINESS:
            return _at(cheer.city.space for cheer in happiness.cheers(state, player))
        case MainAction.INFLUENCE:
            targets = {(a.target.space, a.target.piece) for a in influence.attempts(state, player)}
            return count(len(targets), "target") if targets else "with a card"
    return ""
