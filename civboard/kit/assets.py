"""Reads a game's components from `assets/<game id>/<set>/*.toml`.

A set is the base game or one expansion. Its folder has underscores where its id has hyphens.
"""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any, Final, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, ValidationError

from civboard.engine.errors import CivboardError
from civboard.resources import shipped

BASE: Final = "base"


class Printed(BaseModel):
    """Anything read from an asset. It never changes, and an unknown field is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Component(Printed):
    """Anything in the box, be it a card, a marker, a tile or a sheet."""

    id: str = Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    kind: str
    set: str
    name: str
    text: str
    copies: NonNegativeInt = 1
    unconfirmed: bool = False
    note: str = ""
    """What is unconfirmed or a stand-in, and the alternative."""

    # A catalog holds each component once, and comparing field by field is slow.
    __eq__ = object.__eq__

    def __hash__(self) -> int:
        return id(self)


P = TypeVar("P", bound=Printed)
C = TypeVar("C", bound=Component)


class AssetFile(NamedTuple):
    path: str
    """The file's path, as an error message shows it."""
    set: str
    tables: dict[str, Any]

    def checked(self, model: type[P], key: str, fields: Mapping[str, Any]) -> P:
        """One entry as a model. A fault is reported with its file, key and field."""
        try:
            return model.model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"]))
            raise CivboardError(f"{self.path}: {key}: {field}: {first['msg']}.") from None

    def components(self, table: str, model: type[C], kind: str = "") -> dict[str, C]:
        """The entries `[table.<id>]`, by id. Their kind is the table's name unless given."""
        known = {"kind": kind or table, "set": self.set}
        return {
            key: self.checked(model, key, {**entry, "id": key, **known})
            for key, entry in self.tables[table].items()
        }


def read_file(game: str, name: str) -> dict[str, Any]:
    """The tables of one TOML file, named from the game's folder of assets."""
    try:
        return tomllib.loads((shipped("assets") / game / name).read_text("utf-8-sig"))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise CivboardError(f"assets/{game}/{name}: {error}.") from None


@cache
def read_set(game: str, set_id: str) -> tuple[AssetFile, ...]:
    """Every file of a set, in order of name."""
    folder = set_id.replace("-", "_")
    names = sorted(file.name for file in (shipped("assets") / game / folder).iterdir())
    return tuple(
        AssetFile(f"assets/{game}/{folder}/{name}", set_id, read_file(game, f"{folder}/{name}"))
        for name in names
        if name.endswith(".toml")
    )


@cache
def expansion_ids(game: str) -> tuple[str, ...]:
    """Every expansion of a game, in the order in which their components are added."""
    folders = (shipped("assets") / game).iterdir()
    names = [folder.name.replace("_", "-") for folder in folders if folder.is_dir()]
    return tuple(sorted(name for name in names if name != BASE))
