"""Where a group goes, and which way round an explored region lies."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ARMY, BARREN, FACEDOWN, SETTLER, SHIP, TERRAIN_NAMES
from civboard.clash.hooks.occasions import Route
from civboard.clash.rules import routes, units
from civboard.clash.rules.movement import GroupDecision, stranded
from civboard.clash.rules.words import units_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import IN_FOREST, IN_MOUNTAINS
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Option, Refusal
from civboard.tui.clash import signs
from civboard.tui.clash.previews import changes, forecasts
from civboard.tui.clash.prompt import look_ahead, menus
from civboard.tui.clash.prompt.look_ahead import Answers, ClashQuestion
from civboard.tui.clash.prompt.pointer import ClashPointer
from civboard.tui.play.prompt.rows import MenuRow
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import Line, Span

_MARKS: Final = {
    IN_MOUNTAINS: "Mountains end their moves this turn.",
    IN_FOREST: "After a forest they cannot attack this turn.",
}


class GroupsPointer(ClashPointer):
    """The Move action's own menu. It shows only if there is no group to open on."""

    def start(self) -> None:
        rows = enumerate(self.menu.rows)
        end = next((index for index, row in rows if row.option and row.option.passes), None)
        if end is not None and not look_ahead.ready_pieces(self.question):
            self.menu.question, self.menu.index = "No other unit can move.", end
        super().start()


class DestinationPointer(ClashPointer):
    """Chooses where a group goes."""

    RESERVED = menus.AROUND

    def __init__(self, question: ClashQuestion, wanted: Answers = ()) -> None:
        assert isinstance(question.decision, GroupDecision)
        self._group = question.decision.group
        self._start = self._group[0].space
        earlier = look_ahead.ancestors(question)
        self._grouping = next((q for q in earlier if q.decision.kind == DecisionKind.GROUP), None)
        super().__init__(question, wanted)
        move = self.state.move
        if move and move.groups:
            left = "Last group" if move.groups == 1 else f"{move.groups} groups left"
            self.menu.title = [*self.menu.title, (f" · {left.lower()}", "muted")]
        self.menu.question = f"From {space_name(self._start)} to where?"
        if move and move.source:
            granted = f"{self.state.catalog.name(move.source)} gives you this move."
            self.menu.question = f"{granted} {self.menu.question}"
        self.menu.tally = [forecasts.army(self._group)]

    def rows(self) -> Sequence[MenuRow]:
        found = [self.row(o)._replace(drawn=self._drawn(o)) for o in self.question.options]
        return menus.around(self.state, self._start, found)

    def reveals(self, option: Option) -> bool:
        """Whether a step has no undo.

        Steps are many, so they are tried only while a card resolves.
        """
        return option.final or (bool(self.state.table) and super().reveals(option))

    def refusals(self) -> Sequence[Refusal]:
        """The usual refusals, after the units that must stay behind, each with its reason."""
        player, held = self.state.players[self.seat], dict[str, list[str]]()
        for unit in units.own_units(self.state, self.seat, self._start):
            if why := routes.unit_obstacle(self.state, player, unit):
                held.setdefault(why, []).append(unit.kind)
        stay = [Refusal(units_text(kinds), why) for why, kinds in held.items()]
        return [*stay, *super().refusals()]

    def other_rows(self) -> Iterator[MenuRow]:
        if self._grouping:
            who = [forecasts.army(self._group), (" go", "muted")]
            rest = [u for u in self.state.units_at(self._start) if u not in self._group]
            if self._group[0].kind == SHIP:
                # Passengers sail with their ships, or are asked about.
                rest = [unit for unit in rest if unit.kind == SHIP]
            if rest:
                who += [(", ", "muted"), forecasts.army(rest), (" stay", "muted")]
            drawn = [("Regroup", "foreground")], who
            yield MenuRow(
                "Regroup",
                key=self.question.key_for(keys.REGROUP),
                action=self._regroup,
                drawn=drawn,
            )
        yield from super().other_rows()

    def _drawn(self, option: Option) -> tuple[Line, Line]:
        route: Route = option.value
        state, space = self.state, route.to
        line: list[Span] = [
            (f"{signs.heading(state, self._start, space)} ", "muted"),
            (f"{space_name(space)} ", "foreground"),
        ]
        if route.attack:
            foes = [unit for unit in state.units_at(space) if unit.owner != self.seat]
            line += [("attack ", "error bold"), ("city " * (space in state.city_at), "muted")]
            line += [forecasts.army(foes)] if foes else []
        elif state.terrain[space] == FACEDOWN:
            line.append(("explore", "warning"))
        else:
            city = "your city" if space in state.city_at else TERRAIN_NAMES[state.terrain[space]]
            line.append((city, "muted"))
        if route.via is not None:
            line.append((f" by {space_name(route.via)}", "faint"))
        if option.cost:
            return line, menus.price(option)
        return line, [(state.catalog.name(route.source), "faint")]

    def start(self) -> None:
        """Highlight a peaceful, ordinary step, so that Enter alone starts no battle."""
        settles = all(unit.kind == SETTLER for unit in self._group)
        peaceful = [
            (route.travel is not None, settles and self.state.terrain[route.to] == BARREN, index)
            for index, row in enumerate(self.menu.rows)
            if row.option and isinstance(route := row.option.value, Route) and not route.attack
        ]
        self.point(min(peaceful)[-1] if peaceful else 0)

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        regroup = {"regroup": lambda _: self._regroup()} if self._grouping else {}
        return {**super().commands, **regroup}

    def _regroup(self) -> None:
        assert self._grouping is not None
        look_ahead.show(self._grouping, self.question.answers)

    def why_not(self, place: int) -> str:
        name = space_name(place)
        player, near = self.state.players[self.seat], self.state.shape.neighbours[self._start]
        by_land = place in near and self._group[0].kind != SHIP
        why = routes.step_obstacle(self.state, player, self._group, place) if by_land else ""
        return f"{name}: {why}." if why else f"{name} is out of reach."

    def preview(self, row: MenuRow) -> Sequence[Line]:
        if row.option is None or not isinstance(row.option.value, Route):
            return super().preview(row)
        route, projection = row.option.value, self.project(self.highlighted)
        self.scene.ticked = frozenset(s for s in (self._start, route.via) if s is not None)
        source = self.state.catalog.cards.get(route.source)
        notes: list[Line] = [[(f"By {source.name}.", "muted")]] if source else []
        if lost := stranded(self.state, self.seat, self._group, route):
            notes.append([(f"You lose {lost} of those aboard, for want of room.", "warning")])
        if route.attack:
            # A small prompt cuts the last notes off, so the costs come right after the odds.
            odds = forecasts.attack(self.state, self.seat, self._group, route.to)
            notes += [*odds[:2], *self.outcome(projection), *odds[2:]]
        elif self.state.terrain[route.to] == FACEDOWN:
            region = self.state.shape.regions[self.state.shape.region_of[route.to]]
            self.scene.ticked |= set(region)
            notes.append([("It turns up these four spaces, and cannot be undone.", "warning")])
            notes += changes.figures(self.state, projection.view.state, self.seat)
        else:
            self.draw_outcome(projection)
            moved = {unit.id for unit in self._group}
            marks = [
                unit.marks if unit.kind in ARMY else unit.marks & ~IN_FOREST
                for unit in projection.view.state.units
                if unit.id in moved
            ]
            notes.append([(self._arrival(projection.view.state, route.to), "foreground")])
            notes += [[(t, "muted")] for bit, t in _MARKS.items() if any(m & bit for m in marks)]
            notes += changes.figures(self.state, projection.view.state, self.seat)
        return [*notes, *self.payment(projection, [row.option])]

    def _arrival(self, after: State, space: int) -> str:
        """A sentence on who arrives. Ships bring passengers, and a card may change the units."""
        going = Counter(unit.kind for unit in self._group)
        was, now = (Counter(u.kind for u in each.units_at(space)) for each in (self.state, after))
        told = f"{units_text(going.elements())} to {space_name(space)}"
        if others := now - was - going:
            told += (
                f", {'as' if going - (now - was) else 'carrying'} {units_text(others.elements())}"
            )
        return f"{told}."


class OrientationPointer(ClashPointer):
    """Chooses which way round an explored region lies, and previews it on the map."""

    def row(self, option: Option) -> MenuRow:
        line: list[Span] = []
        for space, terrain in zip(option.places, option.value, strict=True):
            ground = f"{signs.TERRAIN[terrain]}  ", f"{signs.terrain_ink(terrain)} bold"
            ink = "success bold" if space == self.question.decision.place else "foreground"
            line += [(f"{space_name(space)} ", ink), ground]
        return super().row(option)._replace(drawn=(line, ()))

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        return {**super().commands, **({} if self.scene.aiming else {"other": self.step})}

    def preview(self, row: MenuRow) -> Sequence[Line]:
        if row.option is None:
            return ()
        if not self.scene.aiming:
            self.scene.cursor = None  # it would hide the terrain of one space
        self.scene.laid = dict(zip(row.option.places, row.option.value, strict=True))
        self.scene.ticked = frozenset(row.option.places)
        told: list[Line] = [[(f"{row.option.label}.", "muted")]]
        if (landing := self.question.decision.place) is not None:
            self.scene.notes = {landing: ("here", "success")}
            ground = TERRAIN_NAMES[self.scene.laid[landing]]
            told.insert(0, [(f"You land on {space_name(landing)}: {ground}.", "success bold")])
        return told
