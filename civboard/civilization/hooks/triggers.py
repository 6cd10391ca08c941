"""The moments at which cards act by themselves, and the questions that the rules put to them."""

from collections.abc import Callable, Iterable, Mapping
from inspect import isgeneratorfunction
from typing import Concatenate, Generic, NamedTuple, ParamSpec, TypeAlias, TypeVar

from civboard.civilization.content.cards import Card, Tech
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.powers import in_play, powers
from civboard.civilization.hooks.registry import Hooked, Order, Use, add_hook, forecast, hooks_of
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Decision, Flow, Option

P = ParamSpec("P")
R = TypeVar("R")
Reaction: TypeAlias = Flow[None] | None
"""A trigger's function is a generator only if it has questions to ask."""


class Hook(Generic[P, R]):
    def __init__(self, name: str) -> None:
        self.name = name

    def on(
        self, *cards: str, order: Order | None = None, label: str = ""
    ) -> Callable[[Callable[Concatenate[Use, P], R]], Callable[Concatenate[Use, P], R]]:
        def register(
            function: Callable[Concatenate[Use, P], R],
        ) -> Callable[Concatenate[Use, P], R]:
            add_hook(cards, Hooked(self.name, function, label, order or Order()))
            return function

        return register

    def answers(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> list[R]:
        """Call it for each of the player's cards that has it, and list the results."""
        if self.name not in in_play(state.catalog):
            return []
        hooks = powers(state, player).hooks.get(self.name, ())
        return [hooked.function(Use(state, player, card), *args) for card, hooked in hooks]


class Pending(NamedTuple):
    """A card's effect whose moment has come."""

    use: Use
    hooked: Hooked

    @property
    def brings(self) -> Change:
        return forecast(self.hooked.order.brings, self.use)

    @property
    def awaits(self) -> Change:
        return forecast(self.hooked.order.awaits, self.use)

    def option(self) -> Option:
        card, text = self.use.card, self.hooked.order.does
        name = self.hooked.label or card.name
        return Option(f"collect:{card.id}", name, text, topic=card.id, value=card.id, final=True)


def in_order(pending: list[Pending]) -> list[Pending]:
    """Those that are due. Plain gains come first, since nothing is lost by having them early."""
    due = [one for one in pending if not one.hooked.order.due or one.hooked.order.due(one.use)]
    if len(due) > 1:
        due.sort(key=lambda one: (one.hooked.order.late, isgeneratorfunction(one.hooked.function)))
    return due


def _pick_first(player: Player, pending: list[Pending]) -> Flow[Pending]:
    first = pending[0]
    if len(pending) == 1 or not isgeneratorfunction(first.hooked.function):
        return first
    awaits = first.awaits
    helpers = [other for other in pending[1:] if other.brings & awaits]
    if not helpers:
        return first
    choices = {one.use.card.id: one for one in (*helpers, first)}
    options = [one.option() for one in choices.values()]
    option = yield Decision(player.seat, DecisionKind.ORDER, "Which comes first?", options)
    return choices[option.value]


class Trigger(Hook[P, Reaction]):
    def fire(self, state: State, player: Player, /, *args: P.args, **_: P.kwargs) -> Flow[None]:
        """Run it for each of the player's cards. Where the order matters, the player picks it."""
        hooks = powers(state, player).hooks.get(self.name, ())
        if not hooks:
            return
        pending = [Pending(Use(state, player, card), hooked) for card, hooked in hooks]
        while pending := in_order(pending):
            first = yield from _pick_first(player, pending)
            pending = [other for other in pending if other is not first]
            yield from first.hooked.function(first.use, *args) or ()

    def fire_for(
        self, state: State, player: Player, card: Card, /, *args: P.args, **_: P.kwargs
    ) -> Flow[None]:
        """Run it for one card, which need not be in play."""
        for hooked in hooks_of(card):
            if hooked.hook == self.name:
                yield from hooked.function(Use(state, player, card), *args) or ()


def may_draw(state: State, player: Player, trigger: Trigger[...]) -> bool:
    """Whether the moment can make one of the player's cards draw, which cannot be undone."""
    hooks = powers(state, player).hooks.get(trigger.name, ())
    return any(hooked.order.brings is Change.EVENT for _, hooked in hooks)


DEALT = Trigger[[]]("dealt")
"""The decks are ready, and the wonder market is about to be filled."""
CAPITAL_PLACED = Trigger[[]]("capital-placed")
TRADE_SET = Trigger[[]]("trade-set")
"""The trade dial has been set for the start of the game."""
FIGURES_PLACED = Trigger[[]]("figures-placed")
SETTLING = Trigger[[]]("settling")
"""Something lasting has changed, and limits are being checked."""
TURN_STARTS = Trigger[[]]("turn-starts")
"""Once a turn for each card that works during its owner's Start of Turn."""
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

INCOME = Hook[[], Mapping[str, int]]("income")
"""What a card gives each Start of Turn: so much "trade", "culture" or of a market resource."""
FIRST_KEEPS_TRADE = Hook[[], bool]("first-keeps-trade")
"""Whether researching a tech that no rival knows or researches leaves the trade dial alone."""
BARRED = Hook[[int], Iterable[int]]("barred")
"""Squares that a group with so many armies cannot enter."""
ARMY_SITES = Hook[[], Iterable[City]]("army-sites")
"""Cities where an army may be placed, whichever city builds it."""
SKIPPED_SPACES = Hook[[], Iterable[int]]("skipped-spaces")
"""Spaces of the culture track that may be jumped."""
TECH_IS_FINAL = Hook[[Tech], bool]("tech-is-final")
"""Whether learning that tech makes the card draw something."""
WONDERS_ENDURE = Hook[[], bool]("wonders-endure")
DRAW_GREAT_PERSON = Hook[[int], Flow[str | None]]("draw-great-person")
"""Replaces the draw of a marker: picks one among so many, and returns its kind."""
