"""Works out which keys play a recorded game of Clash through the screens."""

import random
from collections import Counter

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.tui.clash.prompt import look_ahead
from civboard.tui.clash.prompt.advance import AdvancePointer
from civboard.tui.clash.prompt.pick_list import ListPointer
from civboard.tui.clash.prompt.turn_menu import FreePointer
from civboard.tui.play.scene import Stage
from civboard.tui.play.session import ScreenState

_LONGEST_RUN = 40


def restless(seed):
    """A player who tries everything, and takes the default half of the time."""
    chance = random.Random(seed)

    def decide(driver):
        options = driver.decision.options
        if driver.decision.kind == Kind.TURN:
            weights = [0.1 if o.passes or o.id == "trade" else 1 for o in options]
            weights[-1] += 3 * (not driver.state.actions)
            return chance.choices(options, weights)[0].id
        return (options[0] if chance.random() < 0.5 else chance.choice(options)).id

    return decide


class Typist:
    def __init__(self, play, choices, *, shortcuts=True, waives=False, looks=False):
        """Without `shortcuts` it keeps to the arrows and Enter.

        With `looks` a player looks at their hand in every turn and whenever a card might be
        played. Otherwise they remember it, and look only to play one.
        """
        self.play, self.shortcuts, self.waives, self.looks = play, shortcuts, waives, looks
        self._choices, self._start = choices, play.access.choices_made

    @property
    def to_come(self):
        return self._choices[self.play.access.choices_made - self._start :]

    def next_keys(self):
        session, pointer, to_come = self.play.session, self.play.pointer, self.to_come
        rows = pointer.menu.rows
        if session.screen_state is ScreenState.CURTAIN or pointer.scene.reporting:
            return ["enter"]
        if to_come[0].kind == Kind.RESPOND and self.waives:
            chances = [c for c in to_come if c.phase == to_come[0].phase and c.kind == Kind.RESPOND]
            if all(chance.passes for chance in chances):
                return ["w"]
        if session.screen_state is ScreenState.ROUND:
            answers = [choice.passes for choice in to_come[: len(session.asked)]]
            return self._towards(rows[0 if all(answers) else answers.index(False) + 1])
        run = tuple(choice.option for choice in to_come[:_LONGEST_RUN])
        if self.play.has_own_question:
            return self._towards(self._fitting(run) or rows[-1])
        question = pointer.question
        if self.looks and not question.answers and any(row.key == "h" for row in rows):
            return ["h"]
        if run[: len(question.answers)] != question.answers:
            return self._towards(self._fitting(run) or self._way_back(run))
        rest = run[len(question.answers) :]
        if all(option.id != rest[0] for option in question.options):
            return self._towards(self._keyed("h"))
        if isinstance(pointer, AdvancePointer) and question.decision.find(rest[0]).value:
            return self._advance(pointer, rest)
        if isinstance(pointer, ListPointer) and pointer.listed.reached_by(rest) is not None:
            return self._list(pointer, rest)
        if row := self._fitting(run):
            return self._pay_otherwise(row, rest) or self._towards(row)
        return self._towards(self._keyed("esc" if isinstance(pointer, FreePointer) else "9"))

    def _fitting(self, run):
        rows = self.play.pointer.menu.rows
        fitting = [row for row in rows if row.answers and row.answers == run[: len(row.answers)]]
        return max(fitting, key=lambda row: len(row.answers), default=None)

    def _keyed(self, key):
        return next(row for row in self.play.pointer.menu.rows if row.key == key)

    def _way_back(self, run):
        earlier = look_ahead.ancestors(self.play.pointer.question)
        fork = next(q for q in earlier if run[: len(q.answers)] == q.answers)
        if all(option.id != run[len(fork.answers)] for option in fork.options):
            return self._keyed("h")
        keys = {Kind.ACTIVATE: "tab", Kind.MOVE: "tab", Kind.GROUP: "g"}
        return self._keyed(keys.get(fork.decision.kind, "esc"))

    def _pay_otherwise(self, row, rest):
        pointer = self.play.pointer
        if row.option.passes or pointer.onward(rest[:1]) or pointer.asks_how_to_pay:
            return None
        usual = pointer.project(rest[:1]).answers
        if usual == rest[: len(usual)]:
            return None
        if not self.shortcuts:
            return self._towards(self._keyed("$"))
        return ["dollar_sign"] if pointer.menu.row is row else self._arrow_to(row)

    def _advance(self, pointer, rest):
        place = pointer.grid.place_of(pointer.question.decision.find(rest[0]).value)
        if pointer.scene.cursor != place and self.shortcuts:
            return list(pointer.grid.name(place))
        usual = pointer.project(rest[:1]).answers
        if not (self.shortcuts or pointer.asks_how_to_pay or usual == rest[: len(usual)]):
            if not pointer.scene.aiming:
                return self._towards(self._keyed("$"))
            return _across_the_grid(pointer.scene.cursor, 0) or ["enter"]
        row = self._fitting((*pointer.question.answers, *rest))
        if not pointer.scene.aiming:
            return list(row.key) if self.shortcuts and row and row.key else ["right"]
        if pointer.scene.cursor != place or not self.shortcuts or row is pointer.menu.row:
            return _across_the_grid(pointer.scene.cursor, place) or ["enter"]
        return ["dollar_sign"]

    def _list(self, pointer, rest):
        wanted, picked = Counter(pointer.listed.reached_by(rest)), Counter(pointer.picks)
        rows = pointer.item_rows
        if wanted == picked:
            usual = pointer.project(pointer.highlighted).answers
            if usual != rest[: len(usual)] and not pointer.onward(pointer.highlighted):
                return self._towards(self._keyed("$"))
            return (
                ["enter"] if pointer.menu.row in rows.values() and picked else self._take(pointer)
            )
        surplus, missing = picked - wanted, wanted - picked
        row = rows[min(surplus or missing)]
        shared = sum(other.key == row.key for other in rows.values()) > 1
        if self.shortcuts and row.key and not (pointer.counted and (shared or surplus)):
            return list(row.key)
        if self.shortcuts and surplus and len(picked) < 3 and wanted.total() < 3:
            return ["0"] if not pointer.listed.picked else self._nudge(row, "left")
        return self._nudge(row, "left" if surplus else "right")

    def _take(self, pointer):
        row = self._keyed("enter")
        return ["enter"] if pointer.menu.row is row else self._arrow_to(row)

    def _nudge(self, row, key):
        if self.play.scene.stage is Stage.HAND:
            return ["down"]
        return [key] if self.play.pointer.menu.row is row else self._arrow_to(row)

    def _towards(self, row):
        if self.play.pointer.menu.row is row:
            return ["enter"]
        if self.shortcuts and row.key:
            spelled = {"$": "dollar_sign", "esc": "escape"}.get(row.key, row.key)
            return list(row.key) if row.key.isdigit() else [spelled]
        return self._arrow_to(row)

    def _arrow_to(self, row):
        pointer = self.play.pointer
        menu = pointer.menu
        if pointer.scene.aiming:
            return _across_the_grid(pointer.scene.cursor, 0) or ["enter"]
        offered = [index for index in menu.listed if menu.rows[index].action]
        at = next(index for index in offered if menu.rows[index] is row)
        down = (offered.index(at) - offered.index(menu.index)) % len(offered)
        return ["up" if at < menu.index or down > len(offered) - down else "down"]


def _across_the_grid(start, end):
    """The first advance is always owned, so Enter there goes to the list."""
    (x, y), (to_x, to_y) = ((p // 4 % 3, p // 12 * 4 + p % 4) for p in (start, end))
    across = ["right"] * (to_x - x) + ["left"] * (x - to_x)
    return across + ["down"] * (to_y - y) + ["up"] * (y - to_y)
