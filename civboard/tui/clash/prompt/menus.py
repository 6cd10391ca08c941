"""The parts of a menu that many prompts share: the title, and the keys around a space."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import GOODS
from civboard.clash.rules.turn import ACTIONS
from civboard.clash.state.game import Phase, State
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Option, Secrecy
from civboard.tui.clash.prompt.look_ahead import ClashQuestion
from civboard.tui.clash.scene import Mode
from civboard.tui.play.prompt.rows import MenuRow, numbered
from civboard.tui.shell.drawing.canvas import Line, Span

AROUND: Final = "1234567"
"""The keys of a space's six sides, clockwise from north, and then of the space itself."""
_TITLES: Final[dict[str, str]] = {
    Kind.TURN: "Actions",
    Kind.PAY: "Pay",
    Kind.PAY_MIX: "Pay",
    Kind.ADVANCE: "Advance",
    Kind.ACTIVATE: "Activate",
    Kind.COLLECT: "Collect",
    Kind.BUILDING: "Construct",
    Kind.PORT: "Construct",
    Kind.RECRUIT: "Recruit",
    Kind.FOUND: "Found city",
    Kind.HAPPINESS: "Happiness",
    Kind.INFLUENCE: "Influence",
    Kind.BOOST: "Influence",
    Kind.ORIENTATION: "Explore",
    Kind.CLAIM: "Objective",
    Kind.LEADER: "Leader",
    Kind.RESPOND: "Response",
    **dict.fromkeys((Kind.MOVE, Kind.GROUP, Kind.DESTINATION, Kind.PASSENGERS), "Move"),
    **dict.fromkeys(
        (Kind.TRADE_PARTNER, Kind.TRADE_TERMS, Kind.TRADE_CARD, Kind.TRADE_ANSWER), "Trade"
    ),
}
_IN_A_CITY: Final = frozenset({Kind.COLLECT, Kind.RECRUIT, Kind.BUILDING})


def title(question: ClashQuestion) -> Line:
    scene, decision = question.scene, question.decision
    catalog, name, about = scene.view.state.catalog, _TITLES.get(decision.kind), ""
    if scene.phase is Mode.BATTLE:
        name, about = "Battle", "" if name is None else name
    elif scene.phase is Mode.EVENT:
        name, about = "Event", catalog.name(scene.event)
    elif scene.phase is Mode.STATUS:
        name, about = "Status phase", "" if name is None else name
    elif decision.kind in _IN_A_CITY and decision.place is not None:
        about = space_name(decision.place)
    elif name is None:
        name = catalog.name(decision.topic) if decision.topic in catalog.cards else "Choose"
    about = "in secret" if decision.secrecy is Secrecy.PRIVATE else about
    return [(name or "", "accent bold"), (f" · {about}" if about else "", "muted")]


def actions_left(state: State, seat: int) -> Line:
    """The pips and the count of a seat's remaining actions. Empty outside its turn."""
    if state.phase is not Phase.TURNS or state.active != seat:
        return ()
    pips = "● " * state.actions + "○ " * (ACTIONS - state.actions)
    return [(pips, "accent"), (f"{state.actions} left", "foreground bold")]


def price(option: Option) -> Line:
    """An option's price in short, such as "food+2 ore"."""
    line: list[Span] = []
    for amount, good in option.price:
        name = good if amount == 1 else f"{amount} {good}"
        line += [("+", "faint"), (name, good if good in GOODS else "foreground")]
    return line[1:]


def direction(state: State, centre: int, space: int | None) -> str:
    """The key of a space next to the centre, or of the centre. Nothing for a farther one."""
    sides = (*state.shape.around[centre], centre)
    return AROUND[sides.index(space)] if space is not None and space in sides else ""


def keyed(rows: Sequence[MenuRow], reserved: str) -> list[MenuRow]:
    """Number the rows that have no key, with none of the reserved digits."""
    taken = numbered([*(MenuRow("", key=digit) for digit in reserved), *rows])
    return [row._replace(numbered=False) for row in taken[len(reserved) :]]


def around(state: State, centre: int, rows: Sequence[MenuRow]) -> list[MenuRow]:
    """Give the cheapest row for each neighbouring space its direction's key, and list it first."""
    near: dict[str, MenuRow] = {}
    for row in sorted(rows, key=lambda row: row.price):
        if key := direction(state, centre, row.place):
            near.setdefault(key, row)
    others = [row for row in rows if all(row is not each for each in near.values())]
    return keyed([*(near[key]._replace(key=key) for key in sorted(near)), *others], AROUND)
