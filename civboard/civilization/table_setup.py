"""Checks what the players ask for, and seats them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence, Set
from typing import Final, NamedTuple

from civboard.civilization.content.cards import Civilization, Rule
from civboard.civilization.content.catalog import catalog, expansion_ids
from civboard.civilization.rules import setup
from civboard.civilization.state.game import State
from civboard.engine.chance import Chance
from civboard.engine.errors import SetupError
from civboard.kit.assets import BASE

LEVELS: Final = ("easy", "normal", "hard")
LONGEST_NAME: Final = 24
_OFFERED: Final = 2
# Direction overrides and the like: invisible, and able to disguise the text around them.
_DISGUISES: Final = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


class Seat(NamedTuple):
    name: str
    civilization: str | None = None
    level: str | None = None


def _key(word: object) -> str:
    return re.sub(r"[\s_]+", "-", str(word).strip().casefold()).removeprefix("the-")


def _words(words: Iterable[str], what: str) -> list[str]:
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise SetupError(f"The {what} must be a list of strings, not {words!r}.")
    return list(words)


def check_name(name: str) -> None:
    if not _visible(name):
        raise SetupError("A player needs a name.")
    controls = any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name)
    if controls or _DISGUISES.search(name):
        raise SetupError(f"The name {name!r} has a control character; use printable ones only.")
    if len(name) > LONGEST_NAME:
        raise SetupError(
            f"The name {name[:40]!r} is too long; use at most {LONGEST_NAME} characters."
        )


def parse_seat(text: str) -> Seat:
    """Read `NAME`, `NAME:CIVILIZATION`, or either with `@LEVEL`."""
    if not isinstance(text, str):
        raise SetupError(f"A player is a string such as 'Ann:rome', not {text!r}.")
    rest, at, level = text.rpartition("@") if "@" in text else (text, "", "")
    name, colon, civilization = rest.partition(":")
    return Seat(name.strip(" "), civilization if colon else None, _key(level) if at else None)


def parse_seats(players: Iterable[str]) -> list[Seat]:
    if isinstance(players, Set):
        raise SetupError("The players must be a list, in seat order, not a set.")
    return [parse_seat(player) for player in _words(players, "players")]


def check_expansions(names: Iterable[str]) -> tuple[str, ...]:
    known, wanted = expansion_ids(), _words(names, "expansions")
    for name in wanted:
        if _key(name) not in known:
            raise SetupError(f"Unknown expansion {name!r}; choose from {', '.join(known)}.")
    return tuple(name for name in known if name in map(_key, wanted))


def variants_in(expansions: tuple[str, ...]) -> dict[str, Rule]:
    return {key: rule for key, rule in catalog(expansions).rules.items() if rule.kind == "variant"}


def check_variants(names: Iterable[str], expansions: tuple[str, ...]) -> tuple[str, ...]:
    known, wanted = variants_in(expansions), _words(names, "variants")
    for name in wanted:
        if _key(name) in known:
            continue
        if elsewhere := variants_in(expansion_ids()).get(_key(name)):
            raise SetupError(f"The variant {elsewhere.id} needs the expansion {elsewhere.set}.")
        raise SetupError(f"Unknown variant {name!r}; choose from {', '.join(known)}.")
    return tuple(sorted({_key(name) for name in wanted}))


def civilizations_in(
    expansions: tuple[str, ...], variants: tuple[str, ...]
) -> dict[str, Civilization]:
    components = catalog(expansions)
    barred = {card for variant in variants for card in components.rules[variant].leaves_out}
    return {key: card for key, card in components.civilizations.items() if key not in barred}


def _civilization(word: str, expansions: tuple[str, ...], variants: tuple[str, ...]) -> str:
    allowed = civilizations_in(expansions, variants)
    for sets in (expansions, expansion_ids()):
        for card in catalog(sets).civilizations.values():
            if _key(word) not in (card.id, *map(_key, card.aliases)):
                continue
            if card.id in allowed:
                return card.id
            if card.set not in (BASE, *expansions):
                raise SetupError(f"{card.name} needs the expansion {card.set}.")
            raise SetupError(
                f"These variants leave out {card.name}; choose from {', '.join(allowed)}."
            )
    raise SetupError(f"Unknown civilization {word!r}; choose from {', '.join(allowed)}.")


def check_player_count(players: int, expansions: tuple[str, ...]) -> None:
    layouts = catalog(expansions).layouts
    if players in layouts:
        return
    allowed = f"The game takes {min(layouts)} to {max(layouts)} players"
    for name in expansion_ids():
        if (most := max(catalog((name,)).layouts)) > max(layouts):
            allowed += f", or {most} with the expansion {name}"
    raise SetupError(f"{allowed}; you named {players}.")


def check_seats(
    seats: Sequence[Seat], expansions: tuple[str, ...], variants: tuple[str, ...]
) -> list[Seat]:
    """The seats with their civilizations as ids."""
    check_player_count(len(seats), expansions)
    checked: list[Seat] = []
    for name, word, level in seats:
        check_name(name)
        if level is not None and level not in LEVELS:
            raise SetupError(f"Unknown level {level!r}; choose from {', '.join(LEVELS)}.")
        if any(_same(name, other.name) for other in checked):
            raise SetupError(f"The name {name!r} is used twice; give each player their own.")
        civilization = None if word is None else _civilization(word, expansions, variants)
        if civilization and any(civilization == other.civilization for other in checked):
            raise SetupError(f"Two players chose {civilization}; each needs their own.")
        checked.append(Seat(name, civilization, level))
    return checked


def _same(name: str, other: str) -> bool:
    return _visible(name) == _visible(other)


def _visible(name: str) -> str:
    """A name as the eye tells it from others."""
    letters = (c for c in unicodedata.normalize("NFC", name) if unicodedata.category(c) != "Cf")
    return "".join(letters).strip().casefold()


def lay_table(
    seats: Sequence[Seat], seed: int, expansions: tuple[str, ...], variants: tuple[str, ...]
) -> State:
    """The first state of a game, from a set-up that has been checked."""
    state = setup.open_box([seat.name for seat in seats], expansions, variants, Chance.seeded(seed))
    named = [seat.civilization for seat in seats]
    sheets = civilizations_in(expansions, variants)
    left = state.chance.shuffled([key for key in sheets if key not in named])
    each = _OFFERED if "advanced-setup" in variants else 1
    if len(left) < each * named.count(None):
        raise SetupError(
            f"{named.count(None)} players cannot each draw {each} of {len(left)} civilizations; "
            "name some, add an expansion, or leave out advanced-setup."
        )
    for player, civilization in zip(state.players, named, strict=True):
        if civilization or each == 1:
            setup.give_sheet(state, player, sheets[civilization or left.pop()])
        else:
            player.offered = tuple(left.pop() for _ in range(each))
    return state
