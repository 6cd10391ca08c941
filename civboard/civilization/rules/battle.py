"""Starting a battle and playing its turns."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import GROUND_UNITS
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.hook_types import spell_out, total
from civboard.civilization.hooks.registry import Declared, Timing
from civboard.civilization.rules import battle_end, combat, figures, loot, offers
from civboard.civilization.rules.abilities import declare, menu
from civboard.civilization.rules.combat import Profile, profile, side_name
from civboard.civilization.rules.decks import cards_left, draw
from civboard.civilization.rules.option_values import UnitPlay
from civboard.civilization.state.battle import Battle, Fighter, Side
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Decision, Flow, Option, Secrecy
from civboard.kit.ask import choose
from civboard.kit.log import tell
from civboard.kit.piles import distinct, plus, without
from civboard.kit.wording import count

END_TURN: Final = Option("done", "End the battle turn", passes=True)


def attack(
    state: State, player: Player, square: int, armies: int, *, moved: bool = True
) -> Flow[None]:
    """Attack a square with armies that were lifted off the map.

    Lone scouts die without a battle.
    """
    battle = combat.facing(state, Side(player.seat, armies=armies), square)
    battle.ends_move = moved
    if battle.target == "figures" and not battle.defender.armies:
        loser = state.players[battle.defender.seat]
        figures.kill_all(state, square, f"{player.name}'s attack")
        figures.put(state, player, square, armies, 0, moved=moved)
        yield from loot.take(state, player, loser, attacking=True)
        if moved:
            yield from triggers.ARRIVED.fire(state, player, square, armies)
    else:
        begin(state, battle)
        yield from triggers.ATTACKING.fire(state, player, battle)


def begin(state: State, battle: Battle) -> None:
    """Put a battle in the state. It is fought as soon as the current action is over."""
    state.battle = battle
    attacker, defender = (side_name(state, side) for side in battle.sides)
    target = "the village" if battle.target == "village" else f"{defender}'s {battle.target}"
    text = f"{attacker} attacks {target} at {square_name(battle.square)}."
    tell(
        state, state.players[battle.attacker.seat], EventKind.BATTLE, text, places=(battle.square,)
    )


def step(state: State, battle: Battle) -> Flow[None]:
    """The next piece of a battle: drawing the hands, one side's turn, or the result."""
    if battle.stage == "muster":
        return _muster(state, battle)
    if battle.attacker.finished and battle.defender.finished:
        return battle_end.resolve(state, battle)
    return _turn(state, battle, battle.on_turn)


def _muster(state: State, battle: Battle) -> Flow[None]:
    players = battle_end.combatants(state, battle)
    where = f"the battle at {square_name(battle.square)}"
    muster = Declared(
        Timing.ON_MUSTER, None, f"Hands are about to be drawn for {where}.", final=True
    )
    yield from declare(state, muster, players)
    for side in battle.sides:
        yield from _draw_hand(state, battle, side)
    starter = battle.attacker if combat.attacker_starts(state, battle) else battle.defender
    start = Declared(
        Timing.ON_BATTLE_START, None, f"Hands are drawn for {where}.", final=len(starter.hand) == 1
    )
    yield from declare(state, start, players)
    battle.attackers_turn = combat.attacker_starts(state, battle)
    battle.stage = "fight"


def _draw_hand(state: State, battle: Battle, side: Side) -> Flow[None]:
    player = state.players[side.seat]
    if side.barbarian_rank:
        yield from _draw_barbarians(state, side)
    else:
        size = total(combat.hand_parts(state, battle, side))
        shuffled = state.chance.shuffled(player.units)
        side.hand, player.units = plus((), *shuffled[:size]), plus((), *shuffled[size:])
    side.drew = len(side.hand)
    bonus = combat.bonus_parts(state, battle, side)
    text = f"{side_name(state, side)} draws {count(side.drew, 'unit')}"
    text += f", with a bonus of {total(bonus)} ({spell_out(bonus)})." if bonus else "."
    tell(state, player, EventKind.BATTLE_HAND, text, barrier="battle hands were drawn")


def _draw_barbarians(state: State, side: Side) -> Flow[None]:
    for unit_type in GROUND_UNITS:
        if not cards_left(state, unit_type):
            options = [
                Option(f"unit:{other}", other.title(), value=other, final=True)
                for other in GROUND_UNITS
                if cards_left(state, other)
            ]
            if not options:
                return
            prompt = f"No {unit_type} is left. What do the barbarians draw instead?"
            unit_type = yield from choose(
                state.players[side.seat], DecisionKind.UNIT, prompt, options
            )
        if unit := draw(state, unit_type):
            side.hand = plus(side.hand, unit)


def _turn(state: State, battle: Battle, side: Side) -> Flow[None]:
    player = state.players[side.seat]
    must_play = bool(side.hand) and not battle.played
    options = _plays(state, battle, side) if must_play else []
    final = len(options) == 1 if must_play else _runs_on_to_a_reveal(battle, side)
    last = [] if must_play else [END_TURN._replace(final=final)]
    # A last unit needs no curtain. If it also has only one front, it is played without asking.
    private = must_play and len(side.hand) > 1
    unless_private = Secrecy.VEILED if len(options) > 1 else Secrecy.OPEN
    option: Option | None
    if side.barbarian_rank:
        option = yield Decision(
            side.seat,
            DecisionKind.BATTLE_TURN,
            "You lead the barbarians. Play which unit, and where?",
            options + last,
            secrecy=Secrecy.PRIVATE if private else unless_private,
            rest=True,
            place=battle.square,
            preview=lambda option: _preview(state, battle, side, option),
        )
    else:
        timing = Timing.BATTLE_TURN
        option = yield from menu(
            state,
            player,
            timing,
            "Play which unit, and where?" if must_play else "Use an ability before the turn ends?",
            options,
            last,
            place=battle.square,
            final=final,
            private=private,
            veiled=len(options) > 1 or (must_play and offers.worth_a_stop(state, player, timing)),
            preview=lambda option: _preview(state, battle, side, option),
        )
    if option and option.passes:
        side.finished, side.boost, battle.played = not side.hand, 0, False
        if not battle.against(side).finished:
            battle.attackers_turn = not battle.attackers_turn
    elif option:
        yield from _play(state, battle, side, *option.value)


def _runs_on_to_a_reveal(battle: Battle, side: Side) -> bool:
    """Whether ending this battle turn may reveal something before anybody is asked again.

    That happens when a last unit is played automatically, or when a village or city may fall.
    """
    left = battle.against(side).hand or side.hand
    return len(left) == 1 or (not left and battle.target != "figures")


def _plays(state: State, battle: Battle, side: Side) -> list[Option]:
    enemy, options = battle.against(side), []
    targets = {f: profile(state, enemy, enemy.fronts[f]) for f in combat.open_fronts(battle, side)}
    for unit in distinct(side.hand):
        mine = profile(state, side, Fighter(unit, boost=side.boost))
        for front in (*targets, None):
            where = f"front-{front}" if front else "new-front"
            does = f"attacks front {front}" if front else "opens a front"
            options.append(
                Option(
                    f"play:{unit}:{where}",
                    f"{mine.label} {does}",
                    _outcome(mine, targets[front]) if front else "no fight yet",
                    topic=unit,
                    secret=True,
                    value=UnitPlay(unit, front),
                    final=True,
                    facedown=f"The last unit {does}" if len(side.hand) == 1 else "",
                )
            )
    return options


def _outcome(mine: Profile, theirs: Profile) -> str:
    after, other = combat.clash(mine, theirs)
    dealt = other.wounds - theirs.wounds
    harm = f"deals {dealt}" if other.alive else f"kills {theirs.name}"
    return f"{harm}, {'dies' if not after.alive else f'takes {after.wounds}'}"


def _preview(state: State, battle: Battle, side: Side, option: Option) -> Iterator[str]:
    if not isinstance(option.value, UnitPlay):
        return
    unit, front = option.value
    enemy = battle.against(side)
    mine = profile(state, side, Fighter(unit, boost=side.boost))
    now = combat.score(state, battle, side), combat.score(state, battle, enemy)
    gain, loss = mine.score, 0
    if front:
        theirs = profile(state, enemy, enemy.fronts[front])
        for one, other in ((mine, theirs), (theirs, mine)):
            if one.strikes_first(other):
                yield f"{one.name} trumps {other.name}, so it strikes first."
        after = combat.clash(mine, theirs)
        yield f"Their {_harm(theirs, after[1])}."
        yield f"Your {_harm(mine, after[0])}."
        gain, loss = after[0].score, theirs.score - after[1].score
    yield f"Score: {now[0]} to {now[1]} now, {now[0] + gain} to {now[1] - loss} after."


def _harm(before: Profile, after: Profile) -> str:
    if not after.alive:
        return f"{before.label} dies"
    wounds = after.wounds - before.wounds
    return f"{before.label} {'takes ' + count(wounds, 'wound') if wounds else 'is unhurt'}"


def _play(state: State, battle: Battle, side: Side, unit: str, front: int | None) -> Flow[None]:
    fighter, enemy = Fighter(unit, boost=side.boost), battle.against(side)
    side.hand, side.boost, battle.played = without(side.hand, unit), 0, True
    mine, player = profile(state, side, fighter), state.players[side.seat]
    plays = f"{side_name(state, side)} plays {mine.label}"
    if front is None:
        battle.opened += 1
        side.fronts[battle.opened] = fighter
        text = f"{plays} to open front {battle.opened}."
    else:
        theirs = profile(state, enemy, enemy.fronts[front])
        after = combat.clash(mine, theirs)
        side.fronts[front] = fighter._replace(wounds=after[0].wounds)
        enemy.fronts[front] = enemy.fronts[front]._replace(wounds=after[1].wounds)
        text = f"{plays} against {theirs.label}: it {_outcome(mine, theirs)}."
    tell(state, player, EventKind.UNIT_PLAYED, text, barrier="a unit was revealed", topic=unit)
    yield from _remove_dead(state, battle)


def wound(state: State, battle: Battle, side: Side, front: int, cause: str) -> Flow[None]:
    fighter = side.fronts[front]
    side.fronts[front] = fighter._replace(wounds=fighter.wounds + 1)
    harm = _harm(profile(state, side, fighter), profile(state, side, side.fronts[front]))
    tell(
        state,
        state.players[side.seat],
        EventKind.WOUND,
        f"{side_name(state, side)}'s {harm} ({cause}).",
    )
    yield from _remove_dead(state, battle)


def _remove_dead(state: State, battle: Battle) -> Flow[None]:
    bereaved = []
    for side in battle.sides:
        for front, fighter in sorted(side.fronts.items()):
            if fighter.wounds and not profile(state, side, fighter).alive:
                del side.fronts[front]
                side.fallen = plus(side.fallen, fighter.unit)
                bereaved += [] if side.barbarian_rank else [state.players[side.seat]]
    for player in bereaved:
        yield from triggers.UNIT_KILLED.fire(state, player)


def choose_front(
    state: State,
    player: Player,
    prompt: str,
    side: Side,
    fronts: list[int],
    topic: str,
    *,
    optional: bool = False,
) -> Flow[int]:
    """Ask the player to pick one of a side's fronts. Returns 0 if they decline."""
    options = []
    for front in sorted(fronts):
        unit = profile(state, side, side.fronts[front])
        detail = f"{count(unit.wounds, 'wound')} of {unit.health}"
        options.append(
            Option(f"front:{front}", f"Front {front}: {unit.label}", detail, value=front)
        )
    if optional:
        options.append(Option("pass", "No more", passes=True, value=0, unwise=True))
    chosen: int = yield from choose(player, DecisionKind.FRONT, prompt, options, topic)
    return chosen
