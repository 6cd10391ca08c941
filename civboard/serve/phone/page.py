"""All that one phone shows, as plain data, and what each of its buttons does."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, islice, takewhile
from typing import Any, Final

from civboard.engine.decision import Secrecy
from civboard.engine.events import Event
from civboard.engine.responses import RESPOND
from civboard.engine.ruleset import Json
from civboard.host.access import Access
from civboard.host.asking import Asking, Ticket
from civboard.host.standing_answers import Until
from civboard.serve.phone import markup
from civboard.serve.phone.question import PhoneOption, PhoneQuestion, for_phone
from civboard.tui.game_screens import screens_of
from civboard.tui.play import whose_turn
from civboard.tui.play.prompt import alerts
from civboard.tui.play.scene import Scene
from civboard.tui.play.scene_builder import scene_for
from civboard.tui.play.session import Session

_LOG_LINES: Final = 60
_TALK_LINES: Final = 40


class PhonePage:
    def __init__(self, access: Access) -> None:
        self._access, self._session = access, Session(access)
        (self._seat,) = access.seats
        self._screens = screens_of(access.game.id)
        self._buttons: dict[str, Callable[[], object]] = {}
        self._asked: tuple[Ticket, PhoneQuestion] | None = None

    def draw(self) -> Json:
        """Each part of the page, by its name. The script redraws a part when it is sent."""
        self._session.follow()
        self._buttons = {}
        scene, pages = self._scene(), self._screens.phone
        # The session hides an early question while a computer thinks, and a phone need not.
        asking = self._access.asking(self._seat)
        question = self._question(asking) if asking else None
        return {
            "title": whose_turn.title(self._session),
            "head": {
                "seat": self._seat,
                "letter": scene.letters[self._seat],
                "name": self._access.names[self._seat],
                "civilization": scene.civilization(self._seat),
                "when": f"{scene.turn_name} · {scene.phase_name}",
                "figures": [figure._asdict() for figure in pages.figures(scene)],
            },
            "status": self._status(scene, question),
            "question": self._drawn(asking, question) if asking and question else None,
            "offers": list(self._offers(scene)),
            "secret": self._secret(scene),
            "hand": markup.hand(pages.hand(scene)),
            "sheet": markup.sheet(pages.sheet(scene)),
            "log": list(islice(self._log(scene), _LOG_LINES)),
            "talk": self._talk(),
        }

    def tap(self, button: str) -> bool:
        """Press a button. Returns False if the game has moved on and the button is gone."""
        self.draw()
        if action := self._buttons.get(button):
            action()
        return action is not None

    def say(self, text: str, to: int | None) -> None:
        self._access.say(self._seat, text, to)

    def _scene(self) -> Scene[Any]:
        return scene_for(self._session, self._screens.scene)

    def _button(self, key: str, label: str, action: Callable[[], object]) -> Json:
        self._buttons[key] = action
        return {"id": key, "label": label}

    # The question

    def _question(self, asking: Asking) -> PhoneQuestion:
        """The phone's form of a question, cached by its ticket since previews are slow."""
        if self._asked is None or self._asked[0] != asking.ticket:
            question = for_phone(self._screens, self._session, self._scene(), asking)
            self._asked = asking.ticket, question
        return self._asked[1]

    def _status(self, scene: Scene[Any], question: PhoneQuestion | None) -> Json:
        if self._access.deciding is None:
            return {"text": f"{self._screens.verdict(scene)}.", "yours": False}
        if question:
            where = "here" if question.whole else "on the shared screen"
            return {"text": f"You are asked {where}.", "yours": True}
        name = "" if scene.deciding is None else f"{self._access.names[scene.deciding]} "
        return {"text": f"{name}{scene.status}.", "yours": False}

    def _drawn(self, asking: Asking, question: PhoneQuestion) -> Json | None:
        if not (question.whole or question.choices or question.refused):
            return None
        moment = "-".join(map(str, asking.ticket))
        sections = groupby(question.choices, lambda choice: choice.row.section)
        return {
            "id": moment,
            "whole": question.whole,
            "title": question.title if question.whole else "You could play",
            "prompt": question.prompt if question.whole else "",
            "sections": [
                {"title": title, "rows": [self._row(moment, asking, each) for each in choices]}
                for title, choices in sections
            ],
            "refused": [{"label": label, "reason": reason} for label, reason in question.refused],
            "less": list(self._ways_to_be_asked_less(moment, asking)),
        }

    def _row(self, moment: str, asking: Asking, choice: PhoneOption) -> Json:
        row = choice.row
        answer = partial(self._access.answer, asking.ticket, *row.answers)
        return self._button(f"{moment}/{'+'.join(row.answers)}", row.label, answer) | {
            "detail": row.detail,
            "cost": row.cost,
            "passes": bool(row.option and row.option.passes),
            "notes": list(map(markup.spans, choice.notes)),
            "warning": choice.warning,
            "confirmed": choice.confirmed,
        }

    def _ways_to_be_asked_less(self, moment: str, asking: Asking) -> Iterator[Json]:
        decision = asking.decision
        for occasion in dict.fromkeys((decision.occasion, "")) if decision.kind == RESPOND else ():
            rows = [
                self._button(
                    f"{moment}/not {occasion} {until}",
                    until.capitalize(),
                    partial(self._access.waive, {self._seat}, until, occasion),
                )
                for until in Until
            ]
            yield {"title": f"Not about {occasion or 'anything'}", "rows": rows}

    # What can be changed or handed over

    def _offers(self, scene: Scene[Any]) -> Iterator[Json]:
        """The buttons beside the question: change an answer, be asked again, or auto-battle."""
        access, seat = self._access, self._seat
        if held := access.held(seat):
            change = self._button("withdraw", "Change", partial(access.withdraw, {seat}))
            yield change | {"text": f"Your answer: {held}."}
        elif chosen := self._undoable():
            back = self._button(f"undo {chosen}", "Take back", access.undo)
            yield back | {"text": f"You chose: {chosen}."}
        if standing := access.standing_answers(seat):
            topics = "; ".join(f"{each.occasion or 'anything'} {each.until}" for each in standing)
            again = self._button("ask again", "Ask me again", access.ask_again)
            yield again | {"text": f"You are not asked about {topics}."}
        if access.is_delegated(seat):
            stop = self._button("fight", "Take over", partial(access.delegate, seat, False))
            yield stop | {"text": "The computer is fighting this battle for you."}
        elif self._session.can_delegate(scene.fighters):
            start = self._button("delegate", "Auto-battle", partial(access.delegate, seat))
            yield start | {
                "text": "Let the computer fight this battle.",
                "warning": "What it plays cannot be undone.",
                "confirmed": True,
            }

    def _undoable(self) -> str:
        """The label of the game's last choice, if it was this seat's and secret."""
        decision, answers = self._access.last_choice(self._seat)
        option = decision.find(answers[0]) if decision else None
        if not (decision and option and (option.secret or decision.secrecy is Secrecy.PRIVATE)):
            return ""
        return option.label if self._access.rewind().steps == len(answers) else ""

    # What has happened

    def _secret(self, scene: Scene[Any]) -> str:
        """The last secret that this seat was told this turn, since the shared screen omits it."""
        turn, events = self._access.now[0], reversed(scene.story.events)
        lately = takewhile(lambda event: event.turn >= turn, events)
        return next((event.secret for event in lately if self._confides(event)), "")

    def _confides(self, event: Event) -> bool:
        """Whether an event tells this seat more than it tells the table."""
        return event.told_to(self._seat) != event.text

    def _log(self, scene: Scene[Any]) -> Iterator[Json]:
        for event in reversed(scene.story.events):
            if event.kind != "phase" and (text := scene.story.sentence(event)):
                yield {
                    "text": text,
                    "heading": event.kind == "turn",
                    "seat": event.seat,
                    "letter": "" if event.seat is None else scene.letters[event.seat],
                    "secret": self._confides(event),
                }

    def _talk(self) -> Json:
        access = self._access
        lines = [alerts.spoken(self._session, said) for said in access.talk[-_TALK_LINES:]]
        heard = [said for said in access.talk if said.to == self._seat]
        people = (seat for seat, level in enumerate(access.levels) if not level)
        return {
            "lines": list(map(markup.spans, reversed(lines))),
            "whispers": len(heard),
            "others": [{"seat": s, "name": access.names[s]} for s in people if s != self._seat],
        }
