"""Questions of one pick that have something of their own to show."""

from collections.abc import Callable, Mapping, Sequence

from civboard.clash.content.kinds import Kind
from civboard.clash.hooks.prices import printed
from civboard.clash.rules import deals, odds
from civboard.clash.rules.influence import Aim
from civboard.clash.rules.words import price_text
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Option
from civboard.kit.deals import ACCEPT
from civboard.kit.wording import listing
from civboard.tui.clash import changes, forecasts, rows, signs
from civboard.tui.clash.battle import forecast, percent
from civboard.tui.clash.pointer import ClashPointer
from civboard.tui.clash.scene import ClashStage
from civboard.tui.shell import keys
from civboard.tui.shell.canvas import Line
from civboard.tui.shell.menu import Row


def _range_paid(option: Option) -> int:
    return sum(amount for amount, _ in option.price)


class InfluencePointer(ClashPointer):
    def row(self, option: Option) -> Row:
        row, aim = super().row(option), option.value
        if not isinstance(aim, Aim):
            return row
        city, paid = self.state.city_at.get(aim.target), _range_paid(option)
        colour = city.colour_of(aim.piece) if city else None
        owner = [] if colour is None else [(f"{self.scene.letters[colour]} ", signs.colour(colour))]
        name = self.state.catalog.name(aim.piece), "foreground"
        chance = odds.influence_odds(self.state, self.seat, aim, paid).unaided
        cost = (f"{paid} {signs.CULTURE}", "culture") if paid else ("free", "muted")
        aside = [cost, (f"{percent(chance):>5}", "foreground bold")]
        left = [(f"{space_name(aim.target)} ", "foreground"), *owner, name]
        return row._replace(drawn=(left, aside))

    def preview(self, row: Row) -> Sequence[Line]:
        option = row.option
        if option is None or not isinstance(option.value, Aim):
            return super().preview(row)
        self.scene.ticked = frozenset(option.places)
        told = forecasts.influence(self.state, self.seat, option.value, _range_paid(option))
        plan = self.plan(self.highlighted)
        return [*told, *self.outcome(plan), *self.payment(plan, [option])]


class BuildingPointer(ClashPointer):
    def row(self, option: Option) -> Row:
        drawn = [(option.label, "foreground")], rows.price(option)
        return super().row(option)._replace(drawn=drawn)

    def preview(self, row: Row) -> Sequence[Line]:
        does = [[(row.detail, "muted")]] if row.drawn and row.detail else []
        wonder = self.state.catalog.wonders.get(row.topic)
        if wonder and row.option:
            return [
                changes.coloured(f"Its printed price is {price_text(printed(wonder.price))}."),
                *self.outcome(self.plan(self.highlighted)),
                *does,
            ]
        return [*super().preview(row), *does]


class BattlePointer(ClashPointer):
    """A card, a paid ability or a retreat, with the odds of fighting on."""

    def start(self) -> None:
        self._odds = forecasts.battle(self.state, self.seat)
        super().start()

    def preview(self, row: Row) -> Sequence[Line]:
        if self.question.decision.kind == Kind.TACTIC:
            return [*self._chance(), *forecasts.leaders_at_risk(self.state)]
        if self.question.decision.kind == Kind.RETREAT:
            return self._odds
        return [*super().preview(row), *self._odds]

    def _chance(self) -> list[Line]:
        """One line only, since the cards need the room. The hand may cover the battle's odds."""
        (chances, heading), battle = forecast(self.scene), self.state.battle
        if chances is None or battle is None or self.scene.view.seat != self.seat:
            return []
        side = odds.side_laying(battle, self.seat)
        wins = chances.win if side is battle.attacker else chances.lose
        told = heading or "With no card:"
        return [[(f"{told} ", "muted"), (percent(wins), "success bold"), (" to win.", "muted")]]


class OfferPointer(ClashPointer):
    """The answer to a trade. The cards in it are spelled out to a player who is looking."""

    def preview(self, row: Row) -> Sequence[Line]:
        looking = self.scene.view.seat == self.seat
        cards = deals.shown_cards(self.state) if looking else ()
        accepts = row.option == ACCEPT
        changed = self.outcome(self.plan(self.highlighted)) if accepts else ()
        return [*([(card, "muted")] for card in cards), *changed]


class LeaderPointer(ClashPointer):
    def row(self, option: Option) -> Row:
        abilities = self.state.catalog.leaders[option.value].abilities
        names = listing(ability.name for ability in abilities)
        return super().row(option)._replace(detail=names, previewed=True)

    def start(self) -> None:
        leaders = [row for row in self.menu.rows if row.option]
        self.scene.offered = {row.topic: (row.key, "accent bold") for row in leaders}
        self.scene.stage = self.home = ClashStage.LEADERS
        super().start()

    @property
    def commands(self) -> Mapping[str, Callable[[int], object]]:
        browsing = {"other": self.step} if self.scene.stage is self.home else {}
        return {**super().commands, **browsing}

    def click(self, target: object) -> bool:
        if not isinstance(target, str):
            return super().click(target)
        again = self.scene.card == target
        self.point([row.topic for row in self.menu.rows].index(target))
        return again

    def preview(self, row: Row) -> Sequence[Line]:
        self.scene.card = row.topic
        leader = self.state.catalog.leaders.get(row.topic)
        return [
            [(f"{ability.name}: ", "success bold"), (ability.text, "foreground")]
            for ability in (leader.abilities if leader else ())
        ]


class ClaimPointer(ClashPointer):
    """Enter must not throw points away unseen, so it looks at a hidden hand. `p` declines."""

    def start(self) -> None:
        key = self.question.key_for(keys.PEEK)
        hidden = next((index for index, row in enumerate(self.menu.rows) if row.key == key), None)
        self.point(None if self.question.cards_on_phone else hidden or 0)

    def preview(self, row: Row) -> Sequence[Line]:
        decision = self.question.decision
        if self.scene.view.seat == self.seat:
            # The list is then the answer, and what else they might have held only confuses.
            return ()
        return [[(text, "muted")] for text in decision.preview(row.option or decision.options[-1])]
