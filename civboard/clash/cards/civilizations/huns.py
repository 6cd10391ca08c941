"""The Huns. Nomads has a module of its own."""

from collections.abc import Sequence

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.civilizations.common import READY, city_of, may_recruit
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ARMY, BARBARIANS, CAVALRY, ELEPHANT, SETTLER, Mood
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Fight, March
from civboard.clash.hooks.prices import either
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.rules import cities, dice, movement, units
from civboard.clash.rules.abilities import commit
from civboard.clash.rules.ask import ask
from civboard.clash.rules.combat import cancel_matters, hits_taken
from civboard.clash.rules.payment import may_pay
from civboard.clash.rules.treasury import gain
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell
from civboard.kit.wording import count

may_recruit("mounted-archers", CAVALRY, lambda use, city: city.size == use["size"])


@triggers.AFTER_RECRUITING.on("mounted-archers")
def mounted_archers(use: Use, _city: City, recruits: Sequence[Unit]) -> None:
    state, player = use.state, use.player
    riders = [u for u in movement.movable(state, player) if u in recruits and u.kind == CAVALRY]
    if riders:
        movement.begin(state, player, use.card.id, only=riders)


@trade_routes.TRADER_BARRED.on("raiders")
def raided(use: Use, unit: Unit) -> bool:
    state = use.state
    if unit.kind != SETTLER or unit.space in state.city_at:
        return False
    return not units.army(state, unit.owner, unit.space) and any(
        raider.kind in ARMY and state.geography.within(use["within"], raider.space, unit.space)
        for raider in state.units_of(use.player.seat)
    )


@stats.FOUNDING_BARRED.on("raiders")
def raiders(use: Use, _seat: int, settler: Unit) -> str:
    return f"{use.player.name}'s {use.name} are too near" if raided(use, settler) else ""


@triggers.STEERS_BARBARIANS.on("hunnic-tribes")
def hunnic_tribes(use: Use, march: March) -> Flow[None]:
    cost, gives = either(use["price"], "gold", "culture"), "choose where each army goes"
    if march.armies:
        march.steered = yield from may_pay(use.state, use.player, cost, use.card.id, gives)


@stats.COUNT.on("attila")
def sovereign(use: Use, city: City) -> int:
    small = city is use.here and city.size == use["size"]
    content = small and cities.acting_mood(use.state, use.player, city) > Mood.ANGRY
    return use["count"] if content else 0


@combat.ROLLED.on("attila")
def horse_master(use: Use, fight: Fight) -> Flow[None]:
    state, roll, enemy = use.state, fight.roll, fight.reversed
    charging = [die for die in roll.dice if die.triggered and die.icon == CAVALRY]
    # Ask even without a hit to cancel, if the enemy's cards could still raise its roll.
    threatened = hits_taken(fight) or (fight.rival and combat.AFTER_ROLL.hooked(state, fight.rival))
    if not (fight.led and fight.first_round and charging and threatened):
        return
    faces, lowest = list(roll.dice), min(charging)
    faces[faces.index(lowest)] = lowest._replace(icon=ELEPHANT)
    shielded = roll._replace(dice=tuple(faces))
    options = []
    for verb, label, way in (("charge", "Charge", roll), ("shield", "Cancel a hit", shielded)):
        dealt, taken = dice.hits(way, enemy.roll), dice.hits(enemy.roll, way)
        detail = f"you deal {count(dealt, 'hit')} and take {taken}"
        options.append(Option(verb, label, detail, value=way is shielded))
    if cancel_matters(fight) and dice.hits(shielded, enemy.roll) >= min(
        hits_taken(enemy), len(enemy.fighters)
    ):
        options.reverse()
    prompt = f"{use.name}: what does the cavalry that rolled {lowest.pips} do?"
    if (
        yield from ask(
            use.player, DecisionKind.CHOICE, prompt, options, use.card.id, fight.battle.space
        )
    ):
        fight.side.roll = shielded
        text = f"One of {use.player.name}'s cavalry fights as an elephant ({use.name})."
        tell(state, use.player, "ability", text, places=(fight.battle.space,), topic=use.card.id)


@ability(
    "bleda",
    needs={
        **READY,
        "already declared": lambda use: use.card.id not in city_of(use).this_turn,
        "his city has been activated": lambda use: not city_of(use).activations,
        "his city is Happy": lambda use: city_of(use).mood < Mood.HAPPY,
    },
    label="Collector",
    detail="his city acts as Happy, but only once this turn",
)
def collector(use: Use) -> Flow[None]:
    city = city_of(use)
    yield from commit(use, f"at {space_name(city.space)}", (city.space,))
    city.this_turn += (use.card.id,)


@stats.ACTING_MOOD.on("bleda")
def acts_as_happy(use: Use, city: City) -> Mood | None:
    declared = use.card.id in city.this_turn and not city.activations
    return Mood.HAPPY if declared and city is use.here else None


@stats.ACTIVATION_BARRED.on("bleda", always=True)
def acts_only_once(use: Use, city: City) -> str:
    done = city.activations and use.card.id in city.this_turn
    return f"it has acted as Happy under {use.name}" if done else ""


@combat.ENEMY_NO_CARD.on("bleda")
def rams(_use: Use, fight: Fight) -> bool:
    return fight.led and fight.attacking and fight.first_round and fight.battle.city is not None


@combat.CITY_CAPTURED.on("rugila")
def tribute(use: Use, fight: Fight) -> None:
    state, space = use.state, fight.battle.space
    if fight.led and any(
        city.owner != use.player.seat and state.geography.within(use["within"], space, city.space)
        for city in state.cities
    ):
        gain(state, use.player, use.name, gold=use["gold"])


@combat.CAPTURE_SETTLED.on("rugila")
def unifier(use: Use, fight: Fight) -> None:
    if fight.led and fight.foe.seat == BARBARIANS:
        cities.set_mood(use.state, use.state.city_at[fight.battle.space], Mood.HAPPY, use.name)
