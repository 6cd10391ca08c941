"""The wonders of Wisdom and Warfare."""

from civboard.civilization.content.cards import Tech
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Use
from civboard.civilization.rules import geography, research, techs, territory
from civboard.civilization.rules.treasury import gain_trade
from civboard.engine.decision import Flow
from civboard.kit.ask import choose, declining


@stats.TRADE.on("great-lighthouse")
def trade_from_open_water(use: Use) -> int:
    state, player = use.state, use.player
    return sum(
        geography.terrain(state, square) == "water"
        and square not in state.board.markers
        and square not in state.board.tokens
        for city in player.cities
        for square in territory.worked_squares(state, player, city)
    )


@stats.UNIT_PRICE.on("leonardos-workshop")
def cheap_units(use: Use, printed: int) -> int:
    return min(0, use["price"] - printed)


@triggers.RESEARCHED.on("notre-dame")
def a_second_tech(use: Use, first: Tech) -> Flow[None]:
    state, player = use.state, use.player
    if player.trade < research.price(state, player, first.level) + use["trade"]:
        return
    seconds = reversed(techs.learnable(state, player, up_to=first.level))
    options = [*(techs.tech_option(state.catalog, "learn", t) for t in seconds), declining("None")]
    prompt = f"{use.name}: a second tech for {use['trade']} trade?"
    if second := (yield from choose(player, DecisionKind.LEARN, prompt, options, use.card.id)):
        gain_trade(state, player, -use["trade"], use.name)
        yield from techs.learn(state, player, state.catalog.techs[second], use.name)
