"""How cards plug into the rules, so that the rules never name a card.

The rules declare a `Hook`: a question, a `Stat` or a `Trigger`. A card's module registers a
function with its `on`. The rules then call the hook for a player, and it runs the functions of the
cards that work for that player. Each game binds these classes to its own types in
`hooks/hook_types.py`.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import (
    Any,
    ClassVar,
    Concatenate,
    Generic,
    NamedTuple,
    ParamSpec,
    Protocol,
    TypeAlias,
    TypeVar,
)

from civboard.engine.decision import Flow

P = ParamSpec("P")
R = TypeVar("R")
Reaction: TypeAlias = Flow[None] | None
"""A trigger's function is a generator only if it has questions to ask."""


class AnyCard(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def set(self) -> str: ...
    @property
    def modifiers(self) -> Mapping[str, int]:
        """Flat amounts, by the name of the stat that each adds to."""

    def __hash__(self) -> int: ...


class AnyAbility(Protocol):
    @property
    def faceup_timings(self) -> Sequence[str]:
        """When the ability is offered while its card is faceup. Empty for a card in hand."""


class AnyCatalog(Protocol):
    @property
    def cards(self) -> Mapping[str, Any]: ...
    def __hash__(self) -> int: ...


class AnyState(Protocol):
    @property
    def catalog(self) -> AnyCatalog: ...


class Cached(Protocol):
    def cache_clear(self) -> None: ...


class PerCatalog(dict[AnyCatalog, R]):
    """A function of the catalog, cached. Indexing it takes half the time of a cached call."""

    def __init__(self, function: Callable[[AnyCatalog], R]) -> None:
        self._function = function

    def __missing__(self, catalog: AnyCatalog) -> R:
        found = self[catalog] = self._function(catalog)
        return found

    def cache_clear(self) -> None:
        self.clear()


CardT = TypeVar("CardT", bound=AnyCard)
AbilityT = TypeVar("AbilityT", bound=AnyAbility)
CachedT = TypeVar("CachedT", bound=Cached)
StateT = TypeVar("StateT", bound=AnyState)
PlayerT = TypeVar("PlayerT")
UseT = TypeVar("UseT")


class Hooked(NamedTuple):
    """A card's function for one hook."""

    hook: str
    function: Callable[..., Any]
    label: str = ""
    """The name to show for the effect, in place of the card's name."""
    always: bool = False
    """Whether the function runs for every player, whoever has the card."""
    order: Any = None
    """The game's own data for ordering effects that trigger at the same time."""


class CardEffects(NamedTuple):
    """What one faceup card adds to a `SumOfCards`: flat amounts, hooks and abilities, by name."""

    flat: tuple[tuple[str, int], ...]
    hooks: tuple[tuple[str, tuple[tuple[Any, Hooked]]], ...]
    abilities: tuple[tuple[str, tuple[tuple[Any, Any]]], ...]


class Registry(Generic[AbilityT]):
    """The abilities and hook functions that one game's card modules have registered.

    They are keyed by a card's id, or by "set/id" for one printing of a card that an expansion
    replaces.
    """

    def __init__(self) -> None:
        self.abilities: defaultdict[str, list[AbilityT]] = defaultdict(list)
        self.hooked: defaultdict[str, list[Hooked]] = defaultdict(list)
        self.hooks: dict[str, object] = {}
        """Every hook that the rules and the cards declare, by its name."""
        self._derived: list[Cached] = []
        self.in_play = self.derived(PerCatalog(self._in_play))
        """The hooks and timings that each catalog's cards use, so that others are skipped."""
        self.for_everybody = self.derived(cache(self._for_everybody))
        self.effects_of = self.derived(cache(self._effects_of))
        self._of_card = self.derived(cache(self._look_up))

    def add_ability(self, cards: Iterable[str], ability: AbilityT) -> None:
        for card in cards:
            self.abilities[card].append(ability)
        self.changed()

    def add_hooked(self, cards: Iterable[str], hooked: Hooked) -> None:
        for card in cards:
            self.hooked[card].append(hooked)
        self.changed()

    def abilities_of(self, card: AnyCard) -> tuple[AbilityT, ...]:
        return self._of_card(card.set, card.id)[0]

    def hooks_of(self, card: AnyCard) -> tuple[Hooked, ...]:
        return self._of_card(card.set, card.id)[1]

    def derived(self, cached: CachedT) -> CachedT:
        """Mark a cache that is filled from the registry, so that each registration empties it."""
        self._derived.append(cached)
        return cached

    def changed(self) -> None:
        for cached in self._derived:
            cached.cache_clear()

    def _look_up(self, card_set: str, card: str) -> tuple[tuple[AbilityT, ...], tuple[Hooked, ...]]:
        printing = f"{card_set}/{card}"
        abilities = (*self.abilities.get(card, ()), *self.abilities.get(printing, ()))
        return abilities, (*self.hooked.get(card, ()), *self.hooked.get(printing, ()))

    def _effects_of(self, card: AnyCard) -> CardEffects:
        return CardEffects(
            tuple(card.modifiers.items()),
            tuple((each.hook, ((card, each),)) for each in self.hooks_of(card) if not each.always),
            tuple(
                (timing, ((card, ability),))
                for ability in self.abilities_of(card)
                for timing in ability.faceup_timings
            ),
        )

    def _in_play(self, catalog: AnyCatalog) -> frozenset[str]:
        names: set[str] = set()
        for card in catalog.cards.values():
            names.update(card.modifiers, (hooked.hook for hooked in self.hooks_of(card)))
            names.update(*(ability.faceup_timings for ability in self.abilities_of(card)))
        return frozenset(names)

    def _for_everybody(self, catalog: AnyCatalog) -> dict[str, tuple[tuple[Any, Hooked], ...]]:
        hooks: dict[str, tuple[tuple[Any, Hooked], ...]] = {}
        for card in catalog.cards.values():
            for hooked in self.hooks_of(card):
                if hooked.always:
                    hooks[hooked.hook] = (*hooks.get(hooked.hook, ()), (card, hooked))
        return hooks


class SumOfCards(Generic[CardT, AbilityT]):
    """The modifiers, hooks and abilities of some faceup cards. It is shared, and never changes."""

    def __init__(
        self, registry: Registry[AbilityT], catalog: AnyCatalog, cards: list[CardT]
    ) -> None:
        self.cards = cards
        self.flat: dict[str, int] = {}
        self.hooks: dict[str, tuple[tuple[CardT, Hooked], ...]] = {
            **registry.for_everybody(catalog)
        }
        self.abilities: dict[str, tuple[tuple[CardT, AbilityT], ...]] = {}
        flat, hooks, abilities = self.flat, self.hooks, self.abilities
        for amounts, functions, usable in map(registry.effects_of, cards):
            for stat, amount in amounts:
                flat[stat] = flat.get(stat, 0) + amount
            for hook, function in functions:
                hooks[hook] = hooks.get(hook, ()) + function
            for timing, ability in usable:
                abilities[timing] = abilities.get(timing, ()) + ability


class Wiring(NamedTuple):
    """What connects a game's hooks to its cards and its state."""

    registry: Registry[Any]
    powers: Callable[[Any, Any], SumOfCards[Any, Any]]
    """From a state and a player, the sum of the cards that work for them."""
    use: Callable[[Any, Any, Any], Any]
    """From a state, a player and a card, the first argument of that card's function."""


class Hook(Generic[StateT, PlayerT, UseT, P, R]):
    """A question that the rules put to a player's cards. It never yields a decision."""

    WIRING: ClassVar[Wiring]

    def __init__(self, name: str) -> None:
        self._registry, self._powers, self._use = self.WIRING
        assert name not in self._registry.hooks, name
        self._registry.hooks[name] = self
        self._in_play = self._registry.in_play
        self.name = name

    def on(
        self, *cards: str, label: str = "", always: bool = False, order: object = None
    ) -> Callable[[Callable[Concatenate[UseT, P], R]], Callable[Concatenate[UseT, P], R]]:
        """Register a function for these cards. `Hooked` explains the options."""

        def register(
            function: Callable[Concatenate[UseT, P], R],
        ) -> Callable[Concatenate[UseT, P], R]:
            self._registry.add_hooked(cards, Hooked(self.name, function, label, always, order))
            return function

        return register

    def hooked(self, state: StateT, player: PlayerT) -> Sequence[tuple[Any, Hooked]]:
        """The player's cards that have a function for this hook, each with that function."""
        if self.name not in self._in_play[state.catalog]:
            return ()
        return self._powers(state, player).hooks.get(self.name, ())

    def functions_of(self, card: AnyCard) -> list[Callable[..., R]]:
        """One card's functions for this hook, whether or not the card is in play."""
        return [each.function for each in self._registry.hooks_of(card) if each.hook == self.name]

    def answers(self, state: StateT, player: PlayerT, /, *args: P.args, **_: P.kwargs) -> list[R]:
        found: list[R] = []
        if self.name in self._in_play[state.catalog]:
            for card, each in self._powers(state, player).hooks.get(self.name, ()):
                found.append(each.function(self._use(state, player, card), *args))
        return found

    def first(self, state: StateT, player: PlayerT, /, *args: P.args, **_: P.kwargs) -> R | None:
        """The first answer that is true or not empty."""
        if self.name not in self._in_play[state.catalog]:
            return None
        for card, each in self._powers(state, player).hooks.get(self.name, ()):
            answer: R = each.function(self._use(state, player, card), *args)
            if answer:
                return answer
        return None


class Trigger(Hook[StateT, PlayerT, UseT, P, Reaction]):
    """A moment at which cards act, and may ask questions."""

    def fire(self, state: StateT, player: PlayerT, /, *args: P.args, **_: P.kwargs) -> Flow[None]:
        for card, each in self.hooked(state, player):
            yield from each.function(self._use(state, player, card), *args) or ()

    def fire_for(
        self, state: StateT, player: PlayerT, card: AnyCard, /, *args: P.args, **_: P.kwargs
    ) -> Flow[None]:
        """Run this trigger for one card only, whether or not the player has it in play."""
        for function in self.functions_of(card):
            yield from function(self._use(state, player, card), *args) or ()


class Stat(Hook[StateT, PlayerT, UseT, P, int]):
    """A number that a player's cards add to, by their `modifiers` and by their functions."""

    def __call__(self, state: StateT, player: PlayerT, /, *args: P.args, **_: P.kwargs) -> int:
        if self.name not in self._in_play[state.catalog]:
            return 0
        cards = self._powers(state, player)
        amount = cards.flat.get(self.name, 0)
        for card, each in cards.hooks.get(self.name, ()):
            amount += each.function(self._use(state, player, card), *args)
        return amount

    def terms(
        self, state: StateT, player: PlayerT, *args: object
    ) -> Iterator[tuple[Any, str, int]]:
        """Each card that changes the number, with the label of its function and its amount."""
        summed = self._powers(state, player)
        for card in summed.cards if self.name in summed.flat else ():
            if amount := card.modifiers.get(self.name):
                yield card, "", amount
        for card, each in self.hooked(state, player):
            if amount := each.function(self._use(state, player, card), *args):
                yield card, each.label, amount
