"""Many picks that make one action, such as the spaces of a Collect.

They are asked one at a time and in the list's order, so that each result has one path. Taking the
first option every time gives the default. A screen shows the whole `PickList` at once instead.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Final, TypeAlias

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.state.player import Player
from civboard.engine.decision import Decision, Flow, Option, Refusal, Secrecy
from civboard.kit.ask import DONE

Picks: TypeAlias = tuple[int, ...]
"""Sorted indexes into a list's items. An index that appears twice is picked twice."""
_OPEN: Final = Secrecy.OPEN


@dataclass(slots=True)
class PickList:
    """A list from which a player picks several items, with the tests of what is allowed."""

    kind: DecisionKind
    prompt: str
    items: Sequence[Option]
    most: int
    """The most picks that a result can have."""
    legal: Callable[[Picks], bool]
    """Whether these picks are a whole result."""
    viable: Callable[[Picks], bool] | None = None
    """Whether later items could make these picks a whole result. If None, `legal` is used."""
    default: Picks = ()
    summary: Callable[[Picks], Iterable[str]] | None = None
    """Sentences on what these picks would cost and do."""
    refuse: Callable[[], Iterable[Refusal]] | None = None
    topic: str = ""
    place: int | None = None
    warnings: Callable[[Picks], Iterable[str]] | None = None
    """Sentences on what these picks would waste or spoil, or why they are not allowed."""
    limits: Sequence[int] | None = None
    """How often each item may be picked, where `legal` alone does not show it."""

    def limit(self, index: int) -> int:
        """How often an item may be picked at most."""
        if self.limits is not None:
            return min(self.limits[index], self.most)
        if self.viable:
            return self.most
        return next((n for n in range(self.most) if not self.legal((index,) * (n + 1))), self.most)

    def values(self, picks: Picks) -> list[Any]:
        return [self.items[index].value for index in picks]

    def options(self, picks: Picks) -> list[Option]:
        viable, size = self.viable or self.legal, len(picks)
        options, items = [], self.items
        for index in range(picks[-1] if picks else 0, len(items)) if size < self.most else ():
            if viable(picks + (index,)):  # noqa: RUF005  (adding tuples is twice as quick)
                options.append(items[index])
        if self.legal(picks):
            options.insert(0 if picks and self.default[: size + 1] <= picks else len(options), DONE)
        if size < len(self.default) and self.default[:size] == picks:
            best = self.items[self.default[size]]
            if best in options:
                options.insert(0, options.pop(options.index(best)))
        return options


class PickDecision(Decision):
    """The decision for one pick from a list. It carries the list, and the picks so far."""

    __slots__ = ("picked", "picking")
    picking: PickList
    picked: Picks

    def towards(self, picks: Picks) -> str:
        """The id of the option that leads on to this result."""
        size = len(self.picked)
        return self.picking.items[picks[size]].id if size < len(picks) else DONE.id

    @property
    def default(self) -> Picks:
        """The list's default result, or the picks so far if they have departed from it."""
        default = self.picking.default
        return default if default[: len(self.picked)] == self.picked else self.picked

    def answers_for(self, picks: Picks) -> tuple[str, ...]:
        """The option ids that lead from here to a result, leaving out forced steps.

        Empty if none do.
        """
        picking, start = self.picking, len(self.picked)
        if picks[:start] != self.picked or len(picks) > picking.most or not picking.legal(picks):
            return ()
        ids = [*(picking.items[index].id for index in picks), DONE.id]
        later = range(start + 1, len(ids))
        return ids[start], *(ids[size] for size in later if len(picking.options(picks[:size])) > 1)

    def reached_by(self, answers: Iterable[str]) -> Picks | None:
        """The result that these option ids lead to, or None if they do not complete one."""
        picks, given = self.picked, iter(answers)
        index_of = {item.id: index for index, item in enumerate(self.picking.items)}
        while True:
            ids = [option.id for option in self.picking.options(picks)]
            answer = ids[0] if len(ids) == 1 and picks != self.picked else next(given, "")
            if answer not in ids or answer == DONE.id:
                return picks if answer in ids else None
            picks += (index_of[answer],)


def pick_or_use(
    player: Player,
    picking: PickList,
    extras: Callable[[], Iterable[Option]] | None = None,
    secrecy: Secrecy = Secrecy.OPEN,
) -> Flow[Picks | Option]:
    """Ask for the picks of a list, offering the abilities in `extras` beside the first pick.

    Returns the picks, or the ability's option if one is chosen.
    """
    picks: Picks = ()
    ids = [item.id for item in picking.items]
    while True:
        options = picking.options(picks)
        if picks and len(options) == 1 and options[0] is DONE:
            return picks
        decision = PickDecision(
            player.seat,
            picking.kind,
            picking.prompt,
            options if picks or not extras else _beside(options, extras),
            secrecy,
            picking.topic,
            picking.place,
            picking.refuse,
        )
        decision.picking, decision.picked = picking, picks
        option = yield decision
        if option is DONE:
            return picks
        if option.id not in ids:
            return option
        picks, secrecy = (*picks, ids.index(option.id)), _OPEN


def _beside(
    options: list[Option], extras: Callable[[], Iterable[Option]]
) -> Callable[[], list[Option]]:
    return lambda: [*options, *extras()]


def pick(player: Player, picking: PickList) -> Flow[list[Any]]:
    """Ask for the picks of a list, and return the values of the picked items."""
    picks = yield from pick_or_use(player, picking)
    assert not isinstance(picks, Option)
    return picking.values(picks)


def bounded(
    kind: DecisionKind,
    prompt: str,
    items: Sequence[Option],
    limits: Sequence[int],
    least: int,
    most: int,
    topic: str = "",
    place: int | None = None,
    default: Picks | None = None,
) -> PickList:
    """A list of `least` to `most` picks, each item up to its limit.

    Unless it is given, the default is the first `most`.
    """

    def viable(picks: Picks) -> bool:
        # The earlier picks were viable when they were made.
        last = picks[-1]
        taken = picks.count(last)
        return taken <= limits[last] and (
            len(picks) >= least or len(picks) - taken + sum(limits[last:]) >= least
        )

    def legal(picks: Picks) -> bool:
        for index in picks:
            if picks.count(index) > limits[index]:
                return False
        return least <= len(picks) <= most

    if default is None:
        default = tuple([i for i, n in enumerate(limits) for _ in range(min(n, most))][:most])
    return PickList(
        kind, prompt, items, most, legal, viable, default, topic=topic, place=place, limits=limits
    )


def among(
    kind: DecisionKind, prompt: str, items: Sequence[Option], results: Sequence[Picks]
) -> PickList:
    """A list in which only these results are legal. The first is the default."""
    starts = {result[:size] for result in results for size in range(1, len(result) + 1)}
    most = max(map(len, results))
    legal = set(results).__contains__
    limits = [max(result.count(index) for result in results) for index in range(len(items))]
    return PickList(
        kind, prompt, items, most, legal, starts.__contains__, results[0], limits=limits
    )
