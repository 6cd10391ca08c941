"""The quick policy answers every decision of one seat, following an intent through an action."""

from collections.abc import Callable
from typing import Final

from civboard.clash.bots import fighting, policy, reach
from civboard.clash.bots.levels import LEVELS
from civboard.clash.bots.quick import growth
from civboard.clash.bots.quick.front import Front
from civboard.clash.bots.quick.intent import Intent, Leg
from civboard.clash.bots.quick.menu import Adviser
from civboard.clash.bots.quick.outlook import Outlook
from civboard.clash.bots.quick.style import Style
from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import ARMY, INFANTRY, LEADER, SETTLER, SHIP
from civboard.clash.hooks.occasions import Fight
from civboard.clash.rules import advances, collect, construct, movement, recruit
from civboard.clash.rules.actions import MainAction
from civboard.clash.rules.influence import Aim
from civboard.clash.rules.picks import PickDecision, PickList, Picks
from civboard.clash.rules.supply import spare
from civboard.clash.rules.units import STACK
from civboard.clash.state.game import State
from civboard.clash.state.pieces import IN_MOUNTAINS
from civboard.engine.decision import Decision, Option

USUAL: Final = Style()
NO_INTENT: Final = Intent(0.0, "")
ACTIVATIONS: Final = {
    collect.COLLECT: MainAction.COLLECT,
    recruit.RECRUIT: MainAction.RECRUIT,
    construct.CONSTRUCT: MainAction.CONSTRUCT,
}
_MOST_MENUS: Final = 20
"""The most menus in one turn, in case some free action never stops seeming worth it."""


def _gain_of(intent: Intent) -> float:
    return intent.gain


def _with_value(decision: Decision, value: object) -> Option | None:
    return next((option for option in decision.options if option.value == value), None)


class QuickPlayer:
    def __init__(
        self, state: State, seat: int, intent: Intent | None = None, style: Style = USUAL
    ) -> None:
        """`state` is the live state of the game being played, which this player only reads."""
        self.state, self.player, self.style = state, state.players[seat], style
        self.intent = intent or NO_INTENT
        self._fronts: dict[object, Front] = {}
        self._adviser: Adviser | None = None
        self._picks: tuple[PickList | None, Picks] = None, ()
        self._menus = 0, 0

    def __call__(self, decision: Decision) -> Option:
        if len(decision.options) == 1:
            return decision.options[0]
        if isinstance(decision, PickDecision):
            return policy.option_for(decision, self.picks(decision) or decision.default)
        if answer := _ANSWERS.get(decision.kind):
            return answer(self, decision) or decision.options[0]
        return policy.answer(self.state, decision, LEVELS["normal"])

    def adviser(self, *, at_menu: bool = False, every: bool = False) -> Adviser:
        paid = not at_menu and self.state.has_turn(self.player)
        outlook = Outlook(self.state, self.player, self.style, paid=paid)
        self._adviser = Adviser(outlook, self._fronts, every=every)
        return self._adviser

    def _recent(self) -> Adviser:
        """The adviser from this turn's last menu, or a new one. Reusing its ratings saves time."""
        if self._adviser and self.state.has_turn(self.player) and self._menus[0] == self.state.turn:
            return self._adviser
        return self.adviser()

    def best(self, intents: list[Intent]) -> Intent:
        """The intent to follow. A sparring partner overrides this."""
        return max(intents, key=_gain_of, default=NO_INTENT)

    def _turn(self, decision: Decision) -> Option | None:
        turn, count = self._menus
        self._menus = self.state.turn, count + 1 if turn == self.state.turn else 0
        options = decision.options
        if self._menus[1] > _MOST_MENUS or (
            len(options) == 2 and options[0].id == MainAction.TRADE
        ):
            return options[-1]
        self.intent = self.best(self.adviser(at_menu=True).ratings(options))
        return decision.find(self.intent.option)

    def _activate(self, decision: Decision) -> Option | None:
        if option := _with_value(decision, self.intent.city):
            return option
        if action := ACTIVATIONS.get(decision.topic):
            offered = {option.value for option in decision.options}
            intents = self.adviser().intents(action)
            self.intent = self.best([intent for intent in intents if intent.city in offered])
        return _with_value(decision, self.intent.city)

    def _advance(self, decision: Decision) -> Option | None:
        if option := _with_value(decision, self.intent.subject):
            return option
        return _with_value(decision, self.advance_gains(decision)[0][1])

    def advance_gains(self, decision: Decision) -> list[tuple[float, str]]:
        known, outlook = self.state.catalog.advances, self.adviser().outlook
        options = {option.value: option for option in decision.options if not option.passes}
        gains = growth.advance_gains(outlook, [known[name] for name in options])
        return sorted([(g - outlook.cost(options[n].price), n) for g, n in gains], reverse=True)

    def _building(self, decision: Decision) -> Option | None:
        city = self.state.city_at.get(decision.place or -1)
        if (option := _with_value(decision, self.intent.subject)) or city is None:
            return option
        adviser, kinds = self.adviser(), self.state.catalog.buildings

        def gain(option: Option) -> float:
            if option.value not in kinds or city.owner != self.player.seat:
                return -99.0 if option.passes else 99.0
            return growth.building_gain(adviser.realm, city, option.value, adviser.walls(city))

        return max(decision.options, key=gain)

    def _found(self, decision: Decision) -> Option | None:
        if option := _with_value(decision, self.intent.city):
            return option
        return _with_value(decision, self.best(self.adviser().intents(MainAction.FOUND)).city)

    def leg(self) -> Leg | None:
        """The group of the intent whose turn it is to move."""
        move, legs = self.state.move, self.intent.legs
        index = self.intent.groups - move.groups if move else -1
        return legs[index] if 0 <= index < len(legs) else None

    def _next_group(self, decision: Decision) -> Option | None:
        move, stop = movement.current(self.state), decision.options[-1]
        if not self.intent.legs or (move.source and not move.moved):
            if self.intent.option == stop.id:
                return stop
            self.intent = self.best(self.adviser().intents(MainAction.MOVE))
            if self.intent.gain <= 0 and stop.passes:
                return stop
        leg = self.leg()
        if option := leg and _with_value(decision, leg.start):
            return option
        self.intent = NO_INTENT
        return stop if stop.passes else None

    def _leg_from(self, start: int | None) -> Leg | None:
        leg = self.leg()
        if leg is None or leg.start != start:
            intents = self.adviser(every=True).intents(MainAction.MOVE)
            self.intent = self.best([one for one in intents if one.legs[0].start == start])
        return self.leg()

    def _group(self, picking: PickList) -> Picks:
        if (leg := self._leg_from(picking.place)) is None:
            return ()
        wanted = {SETTLER: leg.settlers, SHIP: leg.ships, INFANTRY: leg.soldiers}
        picks: list[int] = []
        # A leader stays at home for as long as others can go.
        order = sorted(
            range(len(picking.items)), key=lambda i: picking.items[i].value.kind == LEADER
        )
        for index in order:
            unit = picking.items[index].value
            sort = INFANTRY if unit.kind in ARMY else unit.kind
            if not unit.marks & IN_MOUNTAINS:
                number = min(wanted[sort], picking.limit(index))
                picks += [index] * number
                wanted[sort] -= number
        return tuple(sorted(picks))

    def _destination(self, decision: Decision) -> Option | None:
        leg = self._leg_from(decision.place) if self.state.move else None
        ways = [option for option in decision.options if leg and option.place == leg.to]
        paved = bool(leg and leg.by_road)
        if ways:
            return min(ways, key=lambda option: bool(option.price) != paved)
        return min(decision.options, key=lambda option: (option.attack, bool(option.price)))

    def _levy(self, picking: PickList) -> Picks:
        state, player = self.state, self.player
        if self.intent.city != picking.place or not any(self.intent.recruits):
            intents = self.adviser().intents(MainAction.RECRUIT)
            self.intent = self.best([one for one in intents if one.city == picking.place])
        outlook, picks = self._recent().outlook, list[int]()
        soldiers, settlers, ships = self.intent.recruits

        def cost(index: int) -> float:
            option = picking.items[index]
            kind = option.value.kind
            # A leader is worth more than a soldier, and a second one would only replace the first.
            bonus = (-9 if player.leader else 0.8 * outlook.soon) if kind == LEADER else 0
            mixed = 0.05 * all(picking.items[other].value.kind != kind for other in picks)
            return outlook.cost(option.price) - bonus - mixed

        for kinds in [{SETTLER}] * settlers + [ARMY] * soldiers + [{SHIP}] * ships:
            offers = [
                index
                for index, option in enumerate(picking.items)
                if option.value.kind in kinds and spare(state, player.seat, option.value.kind) > 0
            ]
            for index in sorted(offers, key=cost):
                if cost(index) < 5 and picking.legal(tuple(sorted((*picks, index)))):
                    picks.append(index)
                    break
        return tuple(sorted(picks))

    def _harvest(self, picking: PickList) -> Picks:
        sources = [option.value for option in picking.items]
        outlook = self._recent().outlook
        return growth.harvest(outlook, sources, picking.most, self.intent.goods, picking.legal)[1]

    def _cheers(self, picking: PickList) -> Picks:
        ways = [
            (self.state.city_at[option.value[0]], option.value[1], sum(n for n, _ in option.price))
            for option in picking.items
        ]
        return growth.cheering(self.adviser().realm, ways, picking.legal)[1]

    def picks(self, decision: PickDecision) -> Picks:
        """All the picks to make from a list.

        Empty if no rule covers the list, or if the picks already made differ from these.
        """
        picking, picked = decision.picking, decision.picked
        if self._picks[0] is not picking:
            picks = _LISTS[decision.kind](self, picking) if decision.kind in _LISTS else ()
            self._picks = picking, picks if picks and picking.legal(picks) else ()
        picks = self._picks[1]
        return picks if picks[: len(picked)] == picked else ()

    def _pay(self, decision: Decision) -> Option | None:
        outlook = self._recent().outlook

        def left(option: Option) -> float:
            if option.value is None:
                return -99.0
            return outlook.change([(good, -amount) for good, amount in option.value])

        return max(decision.options, key=left)

    def _gain(self, decision: Decision) -> Option | None:
        outlook = self._recent().outlook
        return max(decision.options, key=lambda option: outlook.change(option.value or ()))

    def _influence(self, decision: Decision) -> Option | None:
        outlook = self._recent().outlook

        def gain(option: Option) -> float:
            if not isinstance(option.value, Aim):
                return -1.0 if option.passes else 0.3
            gain = growth.attempt_gain(outlook, option.value, sum(n for n, _ in option.price))
            return gain + outlook.wants.get(option.value.piece, 0.0)

        return max(decision.options, key=gain)

    def _attackers_chance(self) -> float:
        battle = self.state.battle
        assert battle is not None
        sizes = [min(STACK, len(Fight(self.state, battle, side).fighters)) for side in battle.sides]
        edges = [reach.edge(self.state, side.seat) for side in battle.sides]
        walls = battle.round == 1 and bool(battle.city and battle.city.has("fortress"))
        return reach.battle(sizes[0], edges[0], sizes[1], edges[1], walls).win

    def _retreat(self, decision: Decision) -> Option | None:
        battle = self.state.battle
        least = 0.2 if battle and battle.city else 0.4
        return _with_value(decision, self._attackers_chance() < least)

    def _tactic(self, decision: Decision) -> Option | None:
        battle, wins = self.state.battle, self._attackers_chance()
        attacking = battle is not None and battle.attacker.seat == self.player.seat
        return fighting.tactic_at(self.state, decision, wins if attacking else 1 - wins)

    def _government(self, decision: Decision) -> Option | None:
        """Change to the government whose advances have the strongest powers, if that pays."""
        outlook, catalog = self.adviser().outlook, self.state.catalog
        weights, owned = outlook.ahead.weights, self.player.advances
        held = advances.government_advances(catalog, owned)

        def gain(option: Option) -> float:
            if option.passes:
                return outlook.future * sum([weights[name] for name in held])
            top, *others = [weights[advance.id] for advance in catalog.in_category[option.value]]
            best = top + sum(sorted(others, reverse=True)[: len(held) - 1])
            return outlook.future * best - outlook.cost(option.price) - 0.3

        return max(decision.options, key=gain)


_ANSWERS: Final[dict[str, Callable[[QuickPlayer, Decision], Option | None]]] = {
    Kind.TURN: QuickPlayer._turn,
    Kind.ACTIVATE: QuickPlayer._activate,
    Kind.ADVANCE: QuickPlayer._advance,
    Kind.BUILDING: QuickPlayer._building,
    Kind.FOUND: QuickPlayer._found,
    Kind.MOVE: QuickPlayer._next_group,
    Kind.DESTINATION: QuickPlayer._destination,
    Kind.PAY: QuickPlayer._pay,
    Kind.GAIN: QuickPlayer._gain,
    Kind.INFLUENCE: QuickPlayer._influence,
    Kind.RETREAT: QuickPlayer._retreat,
    Kind.TACTIC: QuickPlayer._tactic,
    Kind.GOVERNMENT: QuickPlayer._government,
}
_LISTS: Final[dict[str, Callable[[QuickPlayer, PickList], Picks]]] = {
    Kind.COLLECT: QuickPlayer._harvest,
    Kind.RECRUIT: QuickPlayer._levy,
    Kind.GROUP: QuickPlayer._group,
    Kind.HAPPINESS: QuickPlayer._cheers,
}
