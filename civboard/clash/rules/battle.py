"""A battle's start and its combat rounds. `battle_end.py` has what follows them."""

from collections.abc import Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import LEADER, SHIP
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.hook_types import SideTrigger
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.prices import Price, added
from civboard.clash.rules import battle_end, combat, dice, payment, tactics, units
from civboard.clash.rules.tasks import task
from civboard.clash.rules.words import units_text
from civboard.clash.state.battle import Battle, Part, Side
from civboard.clash.state.game import State
from civboard.clash.state.pieces import FOUGHT
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.log import tell
from civboard.kit.standings import BATTLE
from civboard.kit.wording import because, count, listing

_FIGHT_ON: Final = Option("fight-on", "Fight another round", value=False, attack=True, final=True)


def toll(state: State, player: Player, space: int) -> Price:
    """What cards make the player pay before attacking a space."""
    return added(stats.TOLL.answers(state, player, space))


def pay_to_attack(state: State, player: Player, space: int) -> Flow[None]:
    """Pay any toll for an attack. Call this before the attackers enter the space."""
    yield from payment.pay(state, player, toll(state, player, space), "the attack")
    yield from triggers.ATTACKING.fire(state, player, space)


def line_up(
    state: State, attacker: int, space: int, origin: int | None = None, *, landing: bool = False
) -> Battle:
    """Build the `Battle` between units that have entered a space and the enemy there."""
    defender, city = units.enemy_in(state, attacker, space), state.city_at.get(space)
    assert defender is not None

    def side(seat: int) -> Side:
        army = tuple(units.own_units(state, seat, space))
        led = any(unit.kind == LEADER for unit in army)
        return Side(seat, army, leader=state.players[seat].leader if led else "")

    naval = space in state.geography.sea
    return Battle(
        space, side(attacker), side(defender), naval, origin, landing, city and city.copy()
    )


def begin(
    state: State, attacker: int, space: int, origin: int | None = None, *, landing: bool = False
) -> None:
    """Queue a battle.

    The attackers stand in the space, and can retreat only if given an `origin`.
    """
    assert state.battle is None
    battle = state.battle = line_up(state, attacker, space, origin, landing=landing)
    involved = [unit for unit in state.units_at(space) if not battle.naval or unit.kind == SHIP]
    units.mark(state, involved, FOUGHT)
    sides = [_described(fight) for fight in combat.fights(state, battle)]
    text = f"Battle at {space_name(space)}: {sides[0]} against {sides[1]}."
    tell(state, state.player(attacker), BATTLE, text, places=(space,))
    _open.later(state, state.players[state.active])


def _described(fight: Fight) -> str:
    army = units_text(unit.kind for unit in fight.units) if fight.units else "no units"
    return f"{combat.side_name(fight)} ({army})"


def _current(state: State) -> Battle:
    assert state.battle is not None
    return state.battle


def _both(state: State, *moments: SideTrigger) -> Flow[None]:
    battle = _current(state)
    for trigger in moments:
        for fight in combat.fights(state, battle):
            if not battle.over:
                yield from trigger.fire(fight)


@task("battle")
def _open(state: State, active: Player) -> Flow[None]:
    battle = _current(state)
    yield from _both(state, hooks.BATTLE_OPENS)
    if not battle.over and not combat.stands(Fight(state, battle, battle.defender)):
        combat.decide(battle, battle.attacker.seat)
    if not battle.over:
        yield from hooks.ASSAULT.fire(Fight(state, battle, battle.attacker))
        for fight in combat.fights(state, battle):
            if fight.reversed.fighters:
                yield from hooks.DECLARATIONS.fire(fight)
    (battle_end.end if battle.over else _begin_round).later(state, active)


@task("combat-round")
def _begin_round(state: State, active: Player) -> Flow[None]:
    battle = _current(state)
    for side in battle.sides:
        side.roll, side.this_round, side.round_losses = None, (), 0
    yield from _both(state, hooks.COMBAT_ROUND_BEGINS)
    if not all(map(combat.stands, combat.fights(state, battle))):
        _check_end(state, battle)
    if battle.over:
        battle_end.end.later(state, active)
        return
    tactics.lay.later(state, active, 0)
    tactics.lay.later(state, active, 1)
    _fight.later(state, active)


@task("combat-roll")
def _fight(state: State, active: Player) -> Flow[None]:
    battle = _current(state)
    fights = combat.fights(state, battle)
    yield from tactics.reveal(state, battle)
    if not battle.over and all(map(combat.stands, fights)):
        yield from _both(state, hooks.BEFORE_ROLL)
        strengths = [combat.strength(fight) for fight in fights]
        for fight, strength in zip(fights, strengths, strict=True):
            rolled = dice.combat_roll(state.chance, strength.number, strength.clashing)
            fight.side.roll = strength.roll._replace(dice=rolled)
        yield from _both(state, hooks.ROLLED, hooks.AFTER_ROLL)
        for fight in fights:
            yield from combat.buy_cancels(fight)
        for fight, strength in zip(fights, strengths, strict=True):
            _tell_roll(fight, strength.dice[1:])
        yield from _casualties(fights)
        yield from _both(state, hooks.AFTER_CASUALTIES)
    yield from _both(state, hooks.LOSSES_COUNTED)
    tactics.discard(state, battle)
    _check_end(state, battle)
    if not battle.over and (cause := combat.forced_retreat(state, battle)):
        combat.retreat(state, battle, cause)
    yield from _both(state, hooks.STALEMATE)
    (battle_end.end if battle.over else _stay_or_retreat).later(state, active)


def _casualties(fights: tuple[Fight, Fight]) -> Flow[None]:
    """Have both sides choose their casualties, and only then remove them."""
    dead = []
    for fight in fights:
        dead.append((yield from combat.choose_casualties(fight, combat.hits_taken(fight))))
    for fight, lost in zip(fights, dead, strict=True):
        combat.kill(fight, lost)


def _tell_roll(fight: Fight, extra_dice: Sequence[Part]) -> None:
    state, roll, name = fight.state, fight.roll, fight.state.catalog.name
    pips = [f"{die.pips} ({die.icon})" if die.triggered else str(die.pips) for die in roll.dice]
    faces = f"a roll of {listing(pips)}" if pips else "no dice"
    faces += because(", ".join(f"{amount:+} die {name(source)}" for source, amount in extra_dice))
    parts = (*dice.clash_parts(roll), *roll.bonuses)
    bonuses = "".join(f", {amount:+} {name(source)}" for source, amount in parts)
    if dice.combat_value(roll) < dice.combat_value(roll._replace(cap=None)):
        caps = [name(card) for card, _ in hooks.ENEMY_BONUS_CAP.said(fight.reversed)]
        bonuses += f", capped at +{roll.cap} by {listing(caps)},"
    value, hits = dice.combat_value(roll), combat.hits_taken(fight.reversed)
    stopped = value // dice.PER_HIT - hits
    shields = listing(map(name, dice.cancelled_by(fight.reversed.roll)))
    text = (
        f"Round {fight.battle.round}, {combat.side_name(fight)}: {faces}{bonuses} makes {value}, "
        f"{count(hits, 'hit')}{f' ({stopped} cancelled by {shields})' if stopped else ''}."
    )
    tell(state, fight.player, "roll", text, places=(fight.battle.space,), data=(value, hits))


def _check_end(state: State, battle: Battle) -> None:
    attacker, defender = combat.fights(state, battle)
    if battle.over:
        return
    if attacker.fighters:
        if not defender.fighters:
            combat.decide(battle, attacker.side.seat)
    else:
        # A fortress that stood alone wins; one whose army died with the attackers does not.
        holds = defender.fighters or not defender.began_with
        combat.decide(battle, defender.side.seat if holds else None)


@task("retreat")
def _stay_or_retreat(state: State, active: Player) -> Flow[None]:
    battle = _current(state)
    attacker = state.player(battle.attacker.seat)
    barred = hooks.RETREAT_BARRED.said(Fight(state, battle, battle.attacker))
    if attacker and battle.origin is not None and not barred:
        back = Option(
            "retreat", "Retreat", f"to {space_name(battle.origin)}", place=battle.origin, value=True
        )
        prompt = f"Round {battle.round} is over. Fight on?"
        option = yield Decision(
            attacker.seat,
            DecisionKind.RETREAT,
            prompt,
            (_FIGHT_ON, back),
            rest=True,
            place=battle.space,
        )
        if option.value:
            combat.retreat(state, battle)
            battle_end.end.later(state, active)
            return
    battle.round += 1
    _begin_round.later(state, active)
