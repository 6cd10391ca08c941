"""What a game lets its players choose before it starts, and checking what they chose."""

import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Final, Literal, NamedTuple, TypeAlias

from civboard.engine.chance import SHORT_SEED_BITS
from civboard.engine.errors import SetupError
from civboard.engine.ruleset import GameState
from civboard.kit import assets
from civboard.kit.seats import Seat, as_list, check_names
from civboard.kit.wording import as_id, quoted

_LONGEST_SEED: Final = 300
Named: TypeAlias = Literal["expansion", "variant", "civilization"]


class Extra(NamedTuple):
    """An expansion or a variant."""

    id: str
    kind: Literal["expansion", "variant"]
    name: str
    text: str
    needs: str = ""
    """The expansion that a variant comes with."""
    usual: bool = False
    """Whether the new-game form ticks it by default, once any expansion that it needs is on."""
    excludes: tuple[str, ...] = ()
    """Variants that cannot be played with this one. Only one of the pair has to list the other."""
    leaves_out: tuple[str, ...] = ()
    """Civilizations that cannot be played with it."""

    @classmethod
    def of(cls, rule: assets.Component, *, usual: bool) -> "Extra":
        """Build an `Extra` from the expansion's or variant's component in the assets."""
        needs = "" if rule.set in (assets.BASE, rule.id) else rule.set
        if rule.kind == "variant":
            return cls(rule.id, "variant", rule.name, rule.text, needs, usual)
        return cls(rule.id, "expansion", rule.name, rule.text, needs, usual)


class OfferedCivilization(NamedTuple):
    """A civilization, as a player choosing one sees it."""

    id: str
    name: str
    text: str
    leader: str = ""
    note: str = ""
    """A remark that is shown less prominently than `text`."""
    aliases: tuple[str, ...] = ()
    needs: str = ""
    """The expansion that it comes with."""


class Choices(NamedTuple):
    """What there is to choose from, with some expansions in play."""

    players: range
    extras: tuple[Extra, ...]
    civilizations: tuple[OfferedCivilization, ...]

    @property
    def variants(self) -> dict[str, Extra]:
        return {extra.id: extra for extra in self.extras if extra.kind == "variant"}

    def civilizations_with(self, variants: Iterable[str]) -> dict[str, OfferedCivilization]:
        barred = {key for variant in variants for key in self.variants[variant].leaves_out}
        return {sheet.id: sheet for sheet in self.civilizations if sheet.id not in barred}

    def find_civilization(self, word: str) -> OfferedCivilization | None:
        key = as_id(word)
        return next((s for s in self.civilizations if key in (s.id, *map(as_id, s.aliases))), None)


class Setup(NamedTuple):
    """A set-up that has been checked. Everything in it is an id, and variants are sorted."""

    seats: tuple[Seat, ...]
    seed: int
    expansions: tuple[str, ...]
    variants: tuple[str, ...]


class UnknownName(SetupError):
    """A set-up names an expansion, variant or civilization that this game does not have."""

    def __init__(self, what: Named, word: str, known: Iterable[str]) -> None:
        self.what, self.word, self.known = what, word, tuple(known)
        super().__init__(what, word, self.known)

    def __str__(self) -> str:
        offer = f"choose from {', '.join(self.known)}" if self.known else "this set-up has none"
        return f"Unknown {self.what} {quoted(self.word)}; {offer}."


def check_seed(seed: int | None) -> int:
    """Return the seed if it is valid. For None, return a random one too long to guess."""
    if seed is None:
        return 1 << SHORT_SEED_BITS | secrets.randbits(SHORT_SEED_BITS)
    if not isinstance(seed, int) or seed.bit_length() > _LONGEST_SEED:
        raise SetupError(f"The seed must be a whole number of at most {_LONGEST_SEED} bits.")
    return int(seed)


@dataclass(frozen=True)
class SetupRules:
    """One game's choices of set-up. Every check raises a `SetupError` that says what is allowed."""

    game: str
    choices: Callable[[tuple[str, ...]], Choices]
    """Gives the choices with these expansions. Other expansions are read only for an error."""
    levels: tuple[str, ...] = ("easy", "normal", "hard", "master")
    """The levels of computer player, the weakest first."""

    @property
    def expansions(self) -> tuple[str, ...]:
        return assets.expansion_ids(self.game)

    @property
    def everything(self) -> Choices:
        return self.choices(self.expansions)

    def has(self, what: Named, word: str) -> bool:
        if what == "expansion":
            return as_id(word) in self.expansions
        if what == "variant":
            return as_id(word) in self.everything.variants
        return self.everything.find_civilization(word) is not None

    def check(
        self,
        seats: Sequence[Seat],
        seed: int | None,
        expansions: Iterable[str],
        variants: Iterable[str],
    ) -> Setup:
        seed = check_seed(seed)
        sets = self.check_expansions(expansions)
        chosen = self.check_variants(variants, sets)
        self.check_player_count(len(seats), sets)
        check_names(seat.name for seat in seats)
        checked: list[Seat] = []
        for name, word, level in seats:
            if level is not None and level not in self.levels:
                known = ", ".join(self.levels) or "none yet"
                raise SetupError(f"Unknown level {quoted(level)}; choose from {known}.")
            civilization = None if word is None else self._civilization(word, sets, chosen)
            if civilization and any(civilization == other.civilization for other in checked):
                raise SetupError(f"Two players chose {civilization}; each needs their own.")
            checked.append(Seat(name, civilization, level))
        return Setup(tuple(checked), seed, sets, chosen)

    def check_state(self, state: GameState) -> None:
        """Raise `ValueError` unless a loaded game's players and variants are a legal set-up."""
        try:
            self.check_player_count(len(state.names), state.expansions)
            check_names(state.names)
            if state.variants != self.check_variants(state.variants, state.expansions):
                raise ValueError("the variants must be ids, sorted, and each named once")
        except SetupError as error:
            raise ValueError(str(error).rstrip(".")) from None

    def check_expansions(self, names: Iterable[str]) -> tuple[str, ...]:
        wanted = as_list(names, "expansions")
        for name in wanted:
            if as_id(name) not in self.expansions:
                raise UnknownName("expansion", name, self.expansions)
        return tuple(name for name in self.expansions if name in map(as_id, wanted))

    def check_variants(self, names: Iterable[str], expansions: tuple[str, ...]) -> tuple[str, ...]:
        known, wanted = self.choices(expansions).variants, as_list(names, "variants")
        for name in wanted:
            if as_id(name) in known:
                continue
            if variant := self.everything.variants.get(as_id(name)):
                raise SetupError(f"The variant {variant.id} needs the expansion {variant.needs}.")
            raise UnknownName("variant", name, known)
        chosen = tuple(sorted(set(map(as_id, wanted))))
        for one in chosen:
            for other in known[one].excludes:
                if other in chosen:
                    raise SetupError(f"The variants {one} and {other} exclude each other.")
        return chosen

    def check_player_count(self, players: int, expansions: tuple[str, ...]) -> None:
        counts = self.choices(expansions).players
        if players in counts:
            return
        allowed = f"The game takes {counts[0]} to {counts[-1]} players"
        for name in self.expansions:
            if (most := self.choices((name,)).players[-1]) > counts[-1]:
                allowed += f", or {most} with the expansion {name}"
        raise SetupError(f"{allowed}; you named {players}.")

    def _civilization(
        self, word: str, expansions: tuple[str, ...], variants: tuple[str, ...]
    ) -> str:
        choices = self.choices(expansions)
        allowed = choices.civilizations_with(variants)
        sheet = choices.find_civilization(word) or self.everything.find_civilization(word)
        if sheet is None:
            raise UnknownName("civilization", word, allowed)
        if sheet.id in allowed:
            return sheet.id
        if sheet.needs and sheet.needs not in expansions:
            raise SetupError(f"{sheet.name} needs the expansion {sheet.needs}.")
        raise SetupError(
            f"These variants leave out {sheet.name}; choose from {', '.join(allowed)}."
        )
