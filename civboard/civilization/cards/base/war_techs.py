"""The base game's techs that work in battle, or against wonders, units and buildings."""

from civboard.civilization.cards import common
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.powers import powers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules import battle, markers, units
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import card_option, rival_option
from civboard.civilization.rules.decks import discard
from civboard.civilization.state.squares import square_name
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose
from civboard.kit.log import tell
from civboard.kit.piles import without
from civboard.kit.wording import count


def _wounded(use: Use) -> list[int]:
    return [front for front, fighter in sorted(use.side.fronts.items()) if fighter.wounds]


@action(
    "animal-husbandry",
    "biology",
    at=Timing.BATTLE_TURN,
    does="heal your units in play",
    key="heal",
    label="heal",
    once="battle",
    free=True,
    needs={"no unit of yours is wounded": _wounded},
)
def heal(use: Use) -> Flow[None]:
    state, player, side = use.state, use.player, use.side
    wounds = sum(fighter.wounds for fighter in side.fronts.values())
    healed = min(wounds, use.card.numbers.get("heals", wounds))
    yield from commit(use, f"to heal {count(healed, 'wound')}")
    for _ in range(healed):
        front = min(_wounded(use))
        if healed < wounds:
            prompt = f"{use.name}: heal a wound of which unit?"
            front = yield from battle.choose_front(
                state, player, prompt, side, _wounded(use), use.card.id
            )
        side.fronts[front] = side.fronts[front]._replace(wounds=side.fronts[front].wounds - 1)


@action(
    "metalworking",
    at=Timing.BATTLE_TURN,
    does="+{strength} strength for the next unit",
    needs={
        "no unit is left to play this turn": lambda use: use.side.hand and not use.battle.played
    },
)
def strengthen_the_next_unit(use: Use) -> Flow[None]:
    if (yield from commit(use)):
        use.side.boost += use["strength"]


@action(
    "mathematics",
    "ballistics",
    at=Timing.BATTLE_TURN,
    does="{wounds} wounds among the enemy units in play",
    needs={"no enemy unit is in play": lambda use: use.battle.against(use.side).fronts},
)
def bombard(use: Use) -> Flow[None]:
    if (yield from commit(use)):
        enemy = use.battle.against(use.side)
        cards = powers(use.state, use.state.players[enemy.seat])
        avenges = not enemy.barbarian_rank and triggers.UNIT_KILLED.name in cards.hooks
        for dealt in range(use["wounds"]):
            optional = dealt > 0 and (avenges or len(enemy.fronts) > 1)
            if not (yield from common.wound_an_enemy(use, optional=optional)):
                break


def _wonder_targets(use: Use) -> list[Option]:
    return [
        card_option(use.state, "obsolete", wonder)._replace(
            section="Make obsolete",
            unwise=wonder in use.player.wonders,
            final=wonder in use.state.market.wonders,
        )
        for wonder in markers.can_be_obsoleted(use.state, use["era"])
    ]


def _wise_first(options: list[Option]) -> list[Option]:
    return sorted(options, key=lambda option: option.unwise)


def _obsolete(use: Use, wonder: str) -> Flow[None]:
    if (yield from commit(use, f"on {use.state.catalog.name(wonder)}")):
        markers.make_obsolete(use.state, use.player, wonder)


def _monarchy_targets(use: Use) -> list[Option]:
    return _wonder_targets(use) + [
        rival_option(use.state, rival)._replace(section="Kill a random unit of")
        for rival in use.state.rivals(use.player)
        if rival.units
    ]


@action(
    "monarchy",
    at=Timing.CITY_MANAGEMENT,
    does="make an ancient wonder obsolete, or kill a rival's unit",
    draws=True,
    needs={"nothing to aim at": _monarchy_targets},
    wise=lambda use: not all(target.unwise for target in _monarchy_targets(use)),
)
def obsolete_a_wonder_or_kill_a_unit(use: Use) -> Flow[None]:
    state, options = use.state, _wise_first(_monarchy_targets(use))
    target = yield from choose(
        use.player, DecisionKind.TARGET, f"{use.name}: aim at what?", options, use.card.id
    )
    if isinstance(target, str):
        yield from _obsolete(use, target)
        return
    rival = state.players[target]
    if (yield from commit(use, f"on {rival.name}'s standing forces", [rival])):
        unit = state.chance.pick(rival.units)
        rival.units = without(rival.units, unit)
        discard(state, unit)
        lost = units.owned_unit_name(state, rival, unit)
        text = f"{rival.name} loses {lost} ({use.name}), now {count(len(rival.units), 'unit')}."
        tell(state, rival, EventKind.UNIT_KILLED, text)


def _gunpowder_targets(use: Use) -> list[Option]:
    state = use.state
    return _wonder_targets(use) + [
        markers.target_option(state, owner, square)._replace(
            section="Destroy", unwise=owner is use.player
        )
        for owner in (*state.rivals(use.player), use.player)
        for square in markers.targets_in(state, owner)
    ]


@action(
    "gunpowder",
    at=Timing.CITY_MANAGEMENT,
    does="make a wonder obsolete, or destroy a building",
    needs={"nothing to aim at": _gunpowder_targets},
    wise=lambda use: not all(target.unwise for target in _gunpowder_targets(use)),
)
def obsolete_a_wonder_or_destroy_a_building(use: Use) -> Flow[None]:
    options = _wise_first(_gunpowder_targets(use))
    target = yield from choose(
        use.player, DecisionKind.TARGET, f"{use.name}: aim at what?", options, use.card.id
    )
    if isinstance(target, str):
        yield from _obsolete(use, target)
    elif (yield from commit(use, f"on {square_name(target)}", places=(target,))):
        yield from markers.destroy_building(use.state, target, use.name)
