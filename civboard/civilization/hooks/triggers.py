"""The moments at which cards act by themselves, and the questions that the rules put to them."""

from collections.abc import Callable, Iterable
from typing import Concatenate, Generic, ParamSpec, TypeAlias, TypeVar

from civboard.civilization.content.cards import Card, Tech
from civboard.civilization.hooks.powers import powers
from civboard.civilization.hooks.registry import Hooked, Use, add_hook, hooks_of
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow

P = ParamSpec("P")
R = TypeVar("R")
Reaction: TypeAlias = Flow[None] | None
"""A trigger's function is a generator only if it has questions to ask."""


class Hook(Generic[P, R]):
    def __init__(self, name: str) -> None:
        self.name = name

    def on(
        self, *cards: str
    ) -> Callable[[Callable[Concatenate[Use, P], R]], Callable[Concatenate[Use, P], R]]:
        def register(
            function: Callable[Concatenate[Use, P], R],
        ) -> Callable[Concatenate[Use, P], R]:
            add_hook(cards, Hooked(self.name, function))
            return function

        return register

    def answers(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> list[R]:
        """Call it for each of the player's cards that has it, and list the results."""
        hooked = powers(state, player).hooks.get(self.name, ())
        return [function(Use(state, player, card), *args) for card, function in hooked]


class Trigger(Hook[P, Reaction]):
    def fire(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> Flow[None]:
        """Run it for each of the player's cards."""
        for card, function in powers(state, player).hooks.get(self.name, ()):
            yield from function(Use(state, player, card), *args) or ()

    def fire_for(
        self, state: State, player: Player, card: Card, /, *args: P.args, **_: P.kwargs
    ) -> Flow[None]:
        """Run it for one card, which need not be in play."""
        for name, function, _label in hooks_of(card):
            if name == self.name:
                yield from function(Use(state, player, card), *args) or ()


DEALT = Trigger[[]]("dealt")
"""The decks are ready, and the wonder market is about to be filled."""
CAPITAL_PLACED = Trigger[[]]("capital-placed")
FIGURES_PLACED = Trigger[[]]("figures-placed")
SETTLING = Trigger[[]]("settling")
"""Something lasting has changed, and limits are being checked."""
TURN_STARTS = Trigger[[]]("turn-starts")
"""Once a turn for each card, as soon as it works during its owner's Start of Turn."""
CITY_FOUNDED = Trigger[[City]]("city-founded")
CITY_CONQUERED = Trigger[[]]("city-conquered")
CITY_ACTED = Trigger[[Player, City, str]]("city-acted")
"""Anybody's city has taken an action of that kind."""
ARMY_BUILT = Trigger[[bool]]("army-built")
"""An army has been built. The argument says whether it is the turn's first."""
WONDER_BUILT = Trigger[[]]("wonder-built")
TECH_LEARNED = Trigger[[Tech]]("tech-learned")
RESEARCHED = Trigger[[Tech]]("researched")
"""A researched tech has been learned, and the trade dial has yet to drop."""
RESOURCES_SPENT = Trigger[[int]]("resources-spent")
GREAT_PERSON_GAINED = Trigger[[]]("great-person-gained")
GREAT_PERSON_KILLED = Trigger[[str]]("great-person-killed")
TILE_DISCOVERED = Trigger[[]]("tile-discovered")
ARRIVED = Trigger[[int, int]]("arrived")
"""A move has ended on that square, with so many armies."""
FOUND = Trigger[[int]]("found")
"""For a token or a landmark that is taken on that square."""
BUILT_OVER = Trigger[[int]]("built-over")
"""For a landmark on whose square a city is founded."""
EXPLORED = Trigger[[str]]("explored")
"""A "hut" or a "village" has been taken."""
ATTACKING = Trigger[[Battle]]("attacking")
UNIT_KILLED = Trigger[[]]("unit-killed")
BATTLE_FOUGHT = Trigger[[bool, int]]("battle-fought")
"""Whether the owner won, and how many units were killed on both sides."""
BATTLE_WON = Trigger[[]]("battle-won")

BARRED = Hook[[int], Iterable[int]]("barred")
"""Squares that a group with so many armies cannot enter."""
ARMY_SITES = Hook[[], Iterable[City]]("army-sites")
"""Cities where an army may be placed, whichever city builds it."""
SKIPPED_SPACES = Hook[[], Iterable[int]]("skipped-spaces")
"""Spaces of the culture track that may be jumped."""
WONDERS_ENDURE = Hook[[], bool]("wonders-endure")
DRAW_GREAT_PERSON = Hook[[int], Flow[str | None]]("draw-great-person")
"""Replaces the draw of a marker: picks one among so many, and returns its kind."""
