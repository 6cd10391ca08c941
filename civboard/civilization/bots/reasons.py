"""Why a bot picks an option, in a few words for a hint."""

from collections.abc import Callable
from typing import Final

from civboard.civilization.bots import army_goals, building, movement
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.forecast import Road
from civboard.civilization.bots.plans import DEFENCE
from civboard.civilization.content.cards import Tech
from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.content.kinds import Verb, verb_of
from civboard.civilization.content.terms import UNIT_TYPES
from civboard.civilization.rules import cities, combat, odds, production, yields
from civboard.civilization.rules.geography import icons_at, owner_of
from civboard.civilization.state.battle import Fighter, Side
from civboard.civilization.state.game import Phase
from civboard.civilization.state.squares import around, square_name
from civboard.engine.decision import Option
from civboard.kit.wording import a, count, listing

_PLANS: Final = {
    Road.TECHNOLOGY: "race to Space Flight",
    Road.ECONOMIC: "race for coins",
    Road.CULTURE: "race for culture",
    Road.MILITARY: "conquest",
}
_PASSING: Final[dict[str, str]] = {
    Kind.RESEARCH: "keeps the trade, which is worth more next turn",
    Kind.RESPOND: "no response would gain more than it costs",
    Kind.DEAL_ANSWER: "the deal helps them more than you",
    Kind.MOVING: "no square in reach is better than this one",
}
_CHOICES: Final[dict[str, str]] = {
    Kind.DEAL_ANSWER: "you get more of use than you give",
    Kind.DEAL_PICK: "it is the least useful of them",
    Kind.DISCARD: "it is the least useful of them",
    Kind.DROP_POLICY: "it is the least useful of them",
    Kind.PAY: "it is the easiest to spare",
    Kind.KEEP: "it is the most useful of them",
    Kind.RESOURCE: "your techs can make most of it",
    Kind.LOOT: "it gains you most, and sets them back",
    Kind.FRONT: "it changes the score most there",
    Kind.TARGET: "it sets a rival back most",
    Kind.COIN: "a coin on a tech can be earned again, and any other cannot",
    Kind.PLACE_FIGURE: "starts nearest to what there is to do",
    Kind.GROUP: "armies keep together in a war, and otherwise spread out",
    Kind.MOVEMENT: "armies move first, to clear the way for scouts",
}


def reason(bot: Bot, option: Option) -> str:
    """Why the bot picks this option, in a few words, from only what the deciding seat sees."""
    kind, verb = bot.decision.kind, verb_of(option)
    if option.passes:
        return _PASSING.get(kind, "nothing on offer is worth its price")
    if kind == Kind.BATTLE_TURN and option.topic in bot.state.catalog.units:
        return _unit_play(bot, option)
    if verb in (Verb.USE, Verb.PLAY):
        return _ability(bot, option)
    if explain := _BY_KIND.get(kind) or _BY_VERB.get(verb):
        return explain(bot, option)
    return _CHOICES.get(kind, f"does most for {_victory(bot)}")


def aim(bot: Bot) -> str:
    """The plan that the bot follows, in a few words."""
    settled = bot.state.phase is not Phase.SETUP
    if name := bot.plan.name or (DEFENCE.name if settled and bot.danger > 0.5 else ""):
        return f"plan: {name}"
    if bot.road is Road.MILITARY and settled:
        return f"plan: take {bot.mine.easiest_capital[1].name}'s capital"
    return f"plan: {_PLANS[bot.road]}"


def _victory(bot: Bot) -> str:
    return f"{a(bot.road)} victory"


def _site(bot: Bot, option: Option) -> str:
    state = bot.state
    icons = [icons_at(state, s) for s in around(option.value) if s in state.board.land]
    made, trade = sum(i.production for i in icons), sum(i.trade for i in icons)
    return f"founds a city with {made} production and {trade} trade"


def _tech(bot: Bot, option: Option) -> str:
    tech = bot.state.catalog.techs[option.value]
    gains = _tech_gains(bot, tech)
    return listing(gains[:2]) if gains else "widens the pyramid"


def _tech_gains(bot: Bot, tech: Tech) -> list[str]:
    gains = ["collects coins"] * ("coin_cap" in tech.numbers)
    gains += ["gives a coin"] * ("coins" in tech.modifiers)
    gains += ["allows another city"] * ("city_limit" in tech.modifiers)
    gains += ["turns incense into culture"] * (tech.cost == ("incense",))
    gains += [f"raises speed to {tech.speed}"] * (tech.speed > bot.powers.speed)
    gains += ["upgrades units"] * bool(tech.ranks)
    return gains + [f"unlocks {bot.state.catalog.name(item)}" for item in tech.unlocks]


def _product(bot: Bot, option: Option) -> str:
    state, me, item = bot.state, bot.me, option.value.id
    if item in UNIT_TYPES:
        if bot.danger > 0.3:
            return "defends your capital against the armies nearby"
        return "arms you for a capital" if bot.road is Road.MILITARY else "helps to win battles"
    if item == "scout":
        room = len(me.cities) < max(3, cities.city_limit(state, me))
        return "a scout can found your next city" if room else "a scout gathers a square each turn"
    if item in production.FIGURE_PRICES:
        return "an army explores huts, takes villages and raids"
    if item in state.catalog.wonders:
        return f"its ability lasts, and helps towards {_victory(bot)}"
    icons = state.catalog.icons.get(item)
    return f"gives {icons.describe()} every turn" if icons else "walls make the city harder to take"


def _marker_square(bot: Bot, option: Option) -> str:
    return f"covers the square that you miss least ({icons_at(bot.state, option.value).describe()})"


def _arts(bot: Bot, option: Option) -> str:
    place = bot.decision.place
    city = bot.me.capital if place is None else bot.me.city_at(place)
    return (
        f"{yields.arts(bot.state, bot.me, city)} culture is worth more than anything it can build"
    )


def _harvest(bot: Bot, option: Option) -> str:
    users = [card.name for card in bot.powers.cards if {option.value, "any"} & set(card.cost)]
    return (
        f"{option.value} pays for {listing(users, 'or')}" if users else "keeps a resource for later"
    )


def _city(bot: Bot, option: Option) -> str:
    if bot.decision.kind != Kind.CITY_MANAGEMENT:
        return "that city makes most of it"
    if len(bot.having("city:")) == 1:
        return "it has yet to act this turn"
    made = yields.production(bot.state, bot.me, building.next_city(bot))
    return f"with {made} production, it should have first pick"


def _ability(bot: Bot, option: Option) -> str:
    card = bot.state.catalog[option.value[0]]
    if "coin_cap" in card.numbers and len(card.cost) < 4:
        return f"brings you to {count(bot.mine.coins + 1, 'coin')}"
    if "production" in card.numbers:
        return "lets a city build something better"
    return f"worth its price now: {option.detail}" if option.detail else "gains more than it costs"


def _step(bot: Bot, option: Option) -> str:
    state, move, square = bot.state, bot.state.move, option.place
    if move is None or square is None:
        return "keeps the figures out of a rival's reach"
    if square not in state.board.land:
        return "discovers a tile, with its huts and city sites"
    if option.attack:
        battle = combat.facing(state, Side(bot.me.seat, armies=move.armies), square)
        if battle.target == "figures" and not battle.defender.armies:
            return "kills scouts without a battle, for loot"
        chance = round(odds.win_chance(state, battle) * 20) * 5
        return "is all but sure to win" if chance == 100 else f"wins about {chance}% of the time"
    if square in state.board.tokens:
        return "takes what is hidden there"
    goal = movement.plain_step(bot, move)[1]
    if goal is None:
        return "there is nothing better in reach"
    way = "is" if goal == square else f"heads for {square_name(goal)},"
    return f"{way} {_goal(bot, goal, scouts=bool(move.scouts))}"


def _goal(bot: Bot, goal: int, *, scouts: bool) -> str:
    state = bot.state
    if goal not in state.board.land:
        return "a tile to discover"
    if goal in state.board.tokens:
        return a(state.catalog.backs.get(state.board.tokens[goal], state.board.tokens[goal]))
    if scouts and len(bot.me.cities) >= 3:
        return f"a square to gather ({icons_at(state, goal).describe()})"
    stack = state.board.stacks.get(goal)
    if stack and stack.seat != bot.me.seat:
        return f"where {state.players[stack.seat].name}'s figures stand"
    if army_goals.on_campaign(bot) and not scouts:
        return f"{bot.mine.easiest_capital[1].name}'s capital"
    owner = owner_of(state, goal)
    if owner and owner is not bot.me:
        return f"a square of {owner.name}'s to blockade"
    return "a good place to settle or gather" if scouts else "the best goal for an army"


def _unit_play(bot: Bot, option: Option) -> str:
    state, battle = bot.state, bot.state.battle
    unit, front = option.value
    if battle is None or front is None:
        return "risks least on a front of its own"
    side, enemy = battle.on_turn, battle.against(battle.on_turn)
    mine, theirs = combat.clash(
        combat.profile(state, side, Fighter(unit, boost=side.boost)),
        combat.profile(state, enemy, enemy.fronts[front]),
    )
    if not theirs.alive:
        return f"kills the {theirs.name}" + (" and survives" if mine.alive else "")
    return f"wounds the {theirs.name}"


_BY_KIND: Final[dict[str, Callable[[Bot, Option], str]]] = {
    Kind.CAPITAL: _site,
    Kind.MOVING: _step,
    Kind.PLACE_MARKER: _marker_square,
}
_BY_VERB: Final[dict[Verb, Callable[[Bot, Option], str]]] = {
    Verb.FOUND: _site,
    Verb.RESEARCH: _tech,
    Verb.LEARN: _tech,
    Verb.BUILD: _product,
    Verb.ARTS: _arts,
    Verb.HARVEST: _harvest,
    Verb.CITY: _city,
    Verb.ADVANCE: lambda bot, option: f"reaches space {option.value} of the culture track",
    Verb.GOVERNMENT: lambda bot, _: f"leads to the best government for {_victory(bot)}",
    Verb.PLACE: lambda *_: "a great person does nothing in the reserve",
    Verb.SEND: lambda *_: "another city can make more of that square",
}
