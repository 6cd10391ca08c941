"""Playing a battle by rules of thumb, and taking loot."""

from civboard.civilization.bots import battle_search
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.research import TradeValues, tech_worth
from civboard.civilization.bots.spending import ResourceValues
from civboard.civilization.rules import combat, techs
from civboard.civilization.state.battle import Battle, Fighter
from civboard.engine.decision import Option


def choose_play(bot: Bot) -> Option:
    battle = bot.state.battle
    assert battle is not None
    if ability := battle_ability(bot, battle):
        return ability
    plays = unit_plays(bot)
    if not plays:
        return bot.passing or bot.options[0]
    if bot.level.thorough:
        return battle_search.best_play(bot, battle, plays)
    side = battle.on_turn
    enemy = battle.against(side)

    def swing(option: Option) -> float:
        unit, front = option.value
        mine = combat.profile(bot.state, side, Fighter(unit, boost=side.boost))
        if front is None:
            # A unit on its own invites a trump, so the weakest goes first.
            return -0.3 * mine.score if enemy.hand else 0
        theirs = combat.profile(bot.state, enemy, enemy.fronts[front])
        after, other = combat.clash(mine, theirs)
        return after.score - mine.score + theirs.score - other.score - 0.05 * mine.score

    return max(plays, key=swing)


def unit_plays(bot: Bot) -> list[Option]:
    return [option for option in bot.having("play:") if option.topic in bot.state.catalog.units]


def battle_ability(bot: Bot, battle: Battle) -> Option | None:
    """An ability to use now: healing always, iron only while the battle is in doubt."""
    state, side = bot.state, battle.on_turn
    enemy = battle.against(side)
    for option in bot.having("use:"):
        card = state.catalog[option.value[0]]
        if not option.price:
            if battle.played or not side.hand:
                return option
        elif _in_doubt(bot, battle):
            if "strength" in card.numbers:
                return option
            lives = [combat.profile(state, enemy, fighter) for fighter in enemy.fronts.values()]
            if any(unit.health - unit.wounds <= card.numbers.get("wounds", 0) for unit in lives):
                return option
    return None


def _in_doubt(bot: Bot, battle: Battle) -> bool:
    side = battle.on_turn
    enemy = battle.against(side)
    lead = combat.score(bot.state, battle, side) - combat.score(bot.state, battle, enemy)
    lead += 3 * (len(side.hand) - len(enemy.hand))
    return battle.target == "city" or -6 < lead < 3


def choose_front(bot: Bot) -> Option:
    """Pick a card's target: the strongest to heal, or a strong one near death to wound."""
    state, battle = bot.state, bot.state.battle
    assert battle is not None
    mine = battle.side_of(bot.me.seat) or battle.on_turn
    healing = "heals" in state.catalog[bot.decision.topic].numbers
    side = mine if healing else battle.against(mine)

    def worth(option: Option) -> float:
        unit = combat.profile(state, side, side.fronts[option.value])
        return unit.strength if healing else unit.strength / (unit.health - unit.wounds + 0.5) ** 2

    return max(bot.options, key=worth)


def choose_loot(bot: Bot) -> Option:
    state, prices = bot.state, bot.prices
    coin_racer = any(bot.races_for_coins(rival) for rival in bot.rivals)

    def worth(option: Option) -> float:
        match option.id:
            case "loot:tech":
                known = techs.learnable(state, bot.me, techs.known_to_rivals(state, bot.me))
                return 10 + max(tech_worth(bot, state.catalog.techs[tech]) for tech in known) / 2
            case "loot:coin":
                return prices.coin + (25 if coin_racer else 6)
            case "loot:discard-coin":
                return 20 if coin_racer else 8 / len(bot.rivals)
            case "loot:trade":
                return 3 + TradeValues(bot).gain(3)
            case "loot:culture":
                return 1 + 3 * prices.culture
        return 1 + (
            ResourceValues(bot).gain(option.value) if option.value in state.market.resources else 3
        )

    return bot.best(worth)
