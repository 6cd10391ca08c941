"""Decisions and their options. Every question that the rules ask is "pick one of these"."""

from collections.abc import Callable, Generator, Iterable, Sequence
from enum import Enum
from functools import partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

T = TypeVar("T")


class Option(NamedTuple):
    """One possible answer to a decision."""

    id: str
    label: str
    detail: str = ""
    """The effect, in a few words."""
    cost: str = ""
    section: str = ""
    """The heading that the option stands under in a list."""
    place: int | None = None
    """The place on the map that the option is about."""
    topic: str = ""
    """The id of the component concerned."""
    secret: bool = False
    """Whether only the deciding seat may know that the option is on offer."""
    passes: bool = False
    """Whether the option declines, or ends what the seat is doing, as Pass and Done do."""
    value: Any = None
    """Data for the rule that asked. It must not refer to any object in the state."""
    price: tuple[tuple[int, str], ...] = ()
    """The cost as parts, each an amount and what it is paid in. `cost` is the same in words."""
    places: tuple[int, ...] = ()
    """More places to light on the map, besides `place`."""
    attack: bool = False
    """Whether choosing the option starts a battle."""
    final: bool = False
    """Whether choosing the option cannot be undone."""
    unwise: bool = False
    """Whether the option, though legal, is almost never what a player wants."""
    key: str = ""
    """The option's hot key, which is the same wherever it is offered."""
    facedown: str = ""
    """A label for a secret option that names no secret, so that it can be chosen unseen."""


class Refusal(NamedTuple):
    """An option that a player might expect but cannot have now, with the reason."""

    label: str
    reason: str
    cost: str = ""
    section: str = ""
    topic: str = ""
    secret: bool = False
    price: tuple[tuple[int, str], ...] = ()


class Secrecy(Enum):
    """Who may see a decision. The rules must choose this from public knowledge alone."""

    OPEN = "open"
    """Everybody may see the whole decision. If it has one option, nobody is asked."""
    VEILED = "veiled"
    """Everybody may see the decision, except for options and refusals marked `secret`."""
    PRIVATE = "private"
    """Only the deciding seat may see the decision."""


class Decision:
    """A question to one seat.

    Options that depend on secrets are given as a function, so that they can be worked out
    again when the secrets are dealt anew. The commonest questions are built without keywords,
    which would double the cost.
    """

    __slots__ = (
        "_offer",
        "_preview",
        "_refuse",
        "_refused",
        "insists",
        "kind",
        "occasion",
        "options",
        "place",
        "prompt",
        "rest",
        "seat",
        "secrecy",
        "topic",
        "waiting",
    )

    def __init__(
        self,
        seat: int,
        kind: str,
        prompt: str,
        options: Iterable[Option] | Callable[[], Iterable[Option]],
        secrecy: Secrecy = Secrecy.OPEN,
        topic: str = "",
        place: int | None = None,
        refuse: Callable[[], Iterable[Refusal]] | None = None,
        preview: Callable[[Option], Iterable[str]] | None = None,
        rest: bool = False,
        *,
        insists: bool = False,
        waiting: tuple[int, ...] = (),
        occasion: str = "",
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.prompt = prompt
        self._offer = None
        if callable(options):
            self._offer, options = options, options()
        self.options: tuple[Option, ...] = tuple(options)
        self.secrecy = secrecy
        self.rest = rest
        """Whether this is a rest point: the state alone determines the decision."""
        self.insists = insists
        """Whether to ask even if there is only one option, so that the player sees it."""
        self.place = place
        """The place on the map that the decision is about."""
        self.topic = topic
        """The id of the component that the decision is about."""
        self.waiting = waiting
        """In a chance to respond: the seats asked next, if this one passes."""
        self.occasion = occasion
        """In a chance to respond: the kind of thing responded to, such as "scouts moving"."""
        self._refuse = refuse
        self._refused: tuple[Refusal, ...] = ()
        self._preview = preview

    @property
    def refused(self) -> Sequence[Refusal]:
        """What is not on offer, and why. Worked out when first read."""
        if self._refuse is not None:
            self._refused, self._refuse = tuple(self._refuse()), None
        return self._refused

    def preview(self, option: Option) -> list[str]:
        """Sentences on what an option would do, from what the deciding seat knows."""
        return list(self._preview(option)) if self._preview else []

    def find(self, option_id: str) -> Option | None:
        for option in self.options:
            if option.id == option_id:
                return option
        return None

    def reoffer(self) -> None:
        """Work out the options again after a redeal, if they were given as a function."""
        if self._offer is not None:
            self.options = tuple(self._offer())

    def close(self, ask_again: Callable[[T], Sequence[Refusal]], position: T) -> None:
        """Drop the callbacks that read the state, because the state is about to change.

        If `refused` is first read after this, `ask_again` works it out from the position.
        """
        self._offer = self._preview = None
        if self._refuse is not None:
            self._refuse = partial(ask_again, position)

    def _asked(self) -> tuple[object, ...]:
        return self.seat, self.kind, self.prompt, self.options

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Decision) and self._asked() == other._asked()

    def __repr__(self) -> str:
        ids = [option.id for option in self.options]
        kind = str(self.kind)
        return f"Decision(seat={self.seat}, kind={kind!r}, prompt={self.prompt!r}, {ids})"


Flow: TypeAlias = Generator[Decision, Option, T]
"""A piece of the rules: it yields decisions, is sent the chosen options, and returns a `T`."""
