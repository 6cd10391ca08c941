"""What a game gives the page on a player's phone: the hand, the sheet and the secret choices."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple

from civboard.engine.decision import Decision, Option, Secrecy
from civboard.engine.responses import RESPOND
from civboard.tui.play.prompt.pointer import Pointer
from civboard.tui.play.prompt.question import Question
from civboard.tui.play.scene import SceneT
from civboard.tui.shell.drawing.reference_lines import Face, PageLine


class TopNumber(NamedTuple):
    """A number at the top of the phone's page, such as the player's trade."""

    name: str
    value: str
    ink: str


class Cards(NamedTuple):
    """Cards under one heading. A card has a face for each of its uses."""

    title: str
    cards: Sequence[Sequence[Face]]


class PhonePages(ABC, Generic[SceneT]):
    """A game's words for the phone. In each scene given, `seat` is the phone's owner."""

    @abstractmethod
    def figures(self, scene: SceneT) -> Iterable[TopNumber]:
        """The few numbers that stay at the top of the page."""

    @abstractmethod
    def hand(self, scene: SceneT) -> Iterable[Cards]: ...

    @abstractmethod
    def sheet(self, scene: SceneT) -> Iterable[PageLine]:
        """The player's sheet or board. The phone shows only the lines that have a `face`."""

    @abstractmethod
    def pointer(self, question: Question[SceneT]) -> Pointer[SceneT]:
        """The rows and previews of this one decision, with a row for each option."""

    @abstractmethod
    def openers(self, question: Question[SceneT]) -> Iterable[Option]:
        """The options inside which a card might be played, such as a city's action.

        The shared screen opens them without choosing them, so the phone must look ahead into them.
        """

    def asks_all(self, scene: SceneT, decision: Decision) -> bool:
        """Whether the phone asks the whole question, or only offers the cards.

        The answer must follow from public facts, or where a player is asked would betray their
        hand.
        """
        if decision.secrecy is Secrecy.VEILED:
            only_cards = all(option.secret or option.passes for option in decision.options)
            return only_cards or decision.kind == RESPOND
        return decision.secrecy is Secrecy.PRIVATE
