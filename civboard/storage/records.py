"""The kinds of line in a save, and how one line is written and read."""

import json
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, Strict, TypeAdapter, ValidationError

from civboard.engine.events import Event
from civboard.engine.ruleset import Json, Result
from civboard.storage.lines import LARGEST_NUMBER

Count: TypeAlias = Annotated[int, Strict(), Field(ge=0, le=LARGEST_NUMBER)]
Integer: TypeAlias = Annotated[int, Strict(), Field(ge=-LARGEST_NUMBER, le=LARGEST_NUMBER)]


class StoredModel(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class StoredEvent(StoredModel):
    kind: str
    turn: Count
    seat: Count | None = None
    text: str
    secret: str = ""
    audience: tuple[Count, ...] = ()
    barrier: str = ""
    places: tuple[Count, ...] = ()
    topic: str = ""
    data: tuple[Integer, ...] = ()

    def event(self) -> Event:
        return Event(**vars(self))


class StoredResult(StoredModel):
    winners: tuple[Count, ...]
    victory: str | None
    turn: Count

    def result(self) -> Result:
        return Result(self.winners, self.victory, self.turn)


class Header(StoredModel):
    type: Literal["header"]
    game: str
    format: Count
    program: str
    names: tuple[str, ...]
    controllers: tuple[str | None, ...]
    setup: Json


class SaveLine(StoredModel):
    """Any line after the header. Each has the turn and phase, so a list reads only the last."""

    type: str
    n: Count
    turn: Count
    phase: str
    result: StoredResult | None = None


class Snapshot(SaveLine):
    type: Literal["snapshot"]
    format: Count
    state: Json
    answers: tuple[str, ...] = ()
    events: tuple[StoredEvent, ...] = ()


class Choice(SaveLine):
    type: Literal["choice"]
    seat: Count
    option: str
    events: tuple[StoredEvent, ...] = ()
    barrier: str = ""
    patch: list[Json] | None = None


class Undo(SaveLine):
    type: Literal["undo"]
    choices: Annotated[Count, Field(ge=1)]


class Controllers(SaveLine):
    type: Literal["controllers"]
    controllers: tuple[str | None, ...]


Record: TypeAlias = Snapshot | Choice | Undo | Controllers
_RECORD: Final[TypeAdapter[Record]] = TypeAdapter(
    Annotated[Record, Field(discriminator="type")], config=ConfigDict(defer_build=True)
)


def encode(record: Header | Record) -> str:
    # Escaping all but ASCII lets a save outlive an editor that guesses the wrong encoding.
    fields = record.model_dump(exclude_defaults=True)
    return json.dumps(fields, separators=(",", ":")) + "\n"


def as_header(value: Any) -> Header:
    try:
        return Header.model_validate(value)
    except ValidationError as error:
        raise ValueError(_complaint(error, 0)) from None


def as_record(value: Any) -> Record:
    try:
        return _RECORD.validate_python(value)
    except ValidationError as error:
        raise ValueError(_complaint(error, 1)) from None


def _complaint(error: ValidationError, skipped: int) -> str:
    first = error.errors()[0]
    field = ".".join(map(str, first["loc"][skipped:]))
    if not field:
        return "it is not a snapshot, a choice, an undo or a change of controllers"
    if first["type"] == "missing":
        return f"the field {field!r} is missing"
    if first["type"] == "extra_forbidden":
        return f"the field {field!r} is unknown"
    return f"the field {field!r} is wrong: {first['msg'][:1].lower()}{first['msg'][1:]}"
