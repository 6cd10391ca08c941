"""Playing a battle by rules of thumb, and taking loot."""

from civboard.civilization.bots import tactics
from civboard.civilization.bots.learning import Purse, tech_worth
from civboard.civilization.bots.mind import Mind
from civboard.civilization.bots.stores import Stores
from civboard.civilization.rules import combat, techs
from civboard.civilization.state.battle import Battle, Fighter
from civboard.engine.decision import Option


def choose_play(mind: Mind) -> Option:
    battle = mind.state.battle
    assert battle is not None
    if ability := battle_ability(mind, battle):
        return ability
    plays = unit_plays(mind)
    if not plays:
        return mind.passing or mind.options[0]
    if mind.level.searches:
        return tactics.best_play(mind, battle, plays)
    side = battle.on_turn
    enemy = battle.against(side)

    def swing(option: Option) -> float:
        unit, front = option.value
        mine = combat.profile(mind.state, side, Fighter(unit, boost=side.boost))
        if front is None:
            # A unit on its own invites a trump, so the weakest goes first.
            return -0.3 * mine.score if enemy.hand else 0
        theirs = combat.profile(mind.state, enemy, enemy.fronts[front])
        after, other = combat.clash(mine, theirs)
        return after.score - mine.score + theirs.score - other.score - 0.05 * mine.score

    return max(plays, key=swing)


def unit_plays(mind: Mind) -> list[Option]:
    return [option for option in mind.having("play:") if option.topic in mind.state.catalog.units]


def battle_ability(mind: Mind, battle: Battle) -> Option | None:
    """Healing is free. Iron is spent while the battle is in doubt, wounds when they kill."""
    state, side = mind.state, battle.on_turn
    enemy = battle.against(side)
    for option in mind.having("use:"):
        card = state.catalog[option.value[0]]
        if not option.cost and "trade" not in card.numbers:
            if battle.played or not side.hand:
                return option
        elif _in_doubt(mind, battle):
            if "strength" in card.numbers:
                return option
            lives = [combat.profile(state, enemy, fighter) for fighter in enemy.fronts.values()]
            if any(unit.health - unit.wounds <= card.numbers.get("wounds", 0) for unit in lives):
                return option
    return None


def _in_doubt(mind: Mind, battle: Battle) -> bool:
    side = battle.on_turn
    enemy = battle.against(side)
    lead = combat.score(mind.state, battle, side) - combat.score(mind.state, battle, enemy)
    lead += 3 * (len(side.hand) - len(enemy.hand))
    return battle.target == "city" or -6 < lead < 3


def choose_front(mind: Mind) -> Option:
    """Wounds go where they kill soonest, and healing to the strongest."""
    state, battle = mind.state, mind.state.battle
    assert battle is not None
    mine = battle.side_of(mind.me.seat) or battle.on_turn
    healing = "heals" in state.catalog[mind.decision.topic].numbers
    side = mine if healing else battle.against(mine)

    def worth(option: Option) -> float:
        unit = combat.profile(state, side, side.fronts[option.value])
        return unit.strength if healing else unit.strength / (unit.health - unit.wounds + 0.5) ** 2

    return max(mind.options, key=worth)


def choose_loot(mind: Mind) -> Option:
    state, prices = mind.state, mind.prices
    hoarder = any(mind.hoards(rival) for rival in mind.rivals)

    def worth(option: Option) -> float:
        match option.id:
            case "loot:tech":
                known = techs.learnable(state, mind.me, techs.known_to_rivals(state, mind.me))
                return 10 + max(tech_worth(mind, state.catalog.techs[tech]) for tech in known) / 2
            case "loot:coin":
                return prices.coin + (25 if hoarder else 6)
            case "loot:discard-coin":
                return 20 if hoarder else 8 / len(mind.rivals)
            case "loot:trade":
                return 3 + Purse(mind).gain(3)
            case "loot:culture":
                return 1 + 3 * prices.culture
        return 1 + (
            Stores(mind).gain(option.value) if option.value in state.market.resources else 3
        )

    return mind.best(worth)
