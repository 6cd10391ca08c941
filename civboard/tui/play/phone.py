"""What a game gives the page on a player's phone: the hand, the sheet and the secret choices."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from civboard.engine.decision import Decision, Option, Secrecy
from civboard.engine.responses import RESPOND
from civboard.tui.play.pointer import Pointer
from civboard.tui.play.question import Question
from civboard.tui.play.scene import SceneT
from civboard.tui.shell.page_lines import Face, PageLine


class Figure(NamedTuple):
    name: str
    value: str
    ink: str


class Cards(NamedTuple):
    """Cards under one heading. A card has a face for each of its uses."""

    title: str
    cards: Sequence[Sequence[Face]]


class PhonePages(ABC, Generic[SceneT]):
    """In each scene, `seat` is the phone's owner."""

    @abstractmethod
    def figures(self, scene: SceneT) -> Iterable[Figure]:
        """The few numbers that stay at the top of the page."""

    @abstractmethod
    def hand(self, scene: SceneT) -> Iterable[Cards]: ...

    @abstractmethod
    def sheet(self, scene: SceneT) -> Iterable[PageLine]:
        """Headings, and lines that have a `face`."""

    @abstractmethod
    def pointer(self, question: Question[SceneT]) -> Pointer[SceneT]:
        """The terminal's rows and previews for this very question, one row to an option."""

    @abstractmethod
    def openers(self, question: Question[SceneT]) -> Iterable[Option]:
        """The options that the shared screen opens unchosen, if a card could be played within."""

    def asks_all(self, scene: SceneT, decision: Decision) -> bool:
        """Whether the phone offers the open options too. It must follow from public knowledge."""
        if decision.secrecy is Secrecy.VEILED:
            only_cards = all(option.secret or option.passes for option in decision.options)
            return only_cards or decision.kind == RESPOND
        return decision.secrecy is Secrecy.PRIVATE
