"""Pieces that cards of more than one set are made of."""

from typing import Final

from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks.powers import may_after_move
from civboard.civilization.hooks.registry import Needs, Use
from civboard.civilization.rules import battle, city_actions, production, techs, treasury, units
from civboard.civilization.rules.abilities import commit, first_this_turn
from civboard.civilization.rules.ask import choose_city
from civboard.civilization.rules.yields import coins
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow


def targetable(use: Use, target: Player) -> bool:
    """Whether this card may be aimed at a player, or at anything of theirs, unasked."""
    return (
        use.card.kind != "event"
        or target is use.player
        or not may_after_move(use.state, target, Permit.SHIELDED)
    )


def victims(use: Use) -> list[Player]:
    return [rival for rival in use.state.rivals(use.player) if targetable(use, rival)]


def with_coins(use: Use) -> list[Player]:
    return [rival for rival in victims(use) if rival.coin_tokens]


def has_trade(use: Use) -> bool:
    return use.player.trade >= use["trade"]


def has_culture(use: Use) -> bool:
    return use.player.culture >= use["culture"]


def per_coins(use: Use) -> int:
    return coins(use.state, use.player) // use["per"]


def learnable(use: Use) -> list[str]:
    return techs.learnable(use.state, use.player, up_to=use.card.numbers.get("level", 5))


def rivals_techs(use: Use) -> list[str]:
    return techs.learnable(use.state, use.player, techs.known_to_rivals(use.state, use.player))


def free_buildings(use: Use) -> list[str]:
    return production.placeable(use.state, use.player)


def city_may(kind: str) -> Needs:
    """What an ability needs if it is a city action of that kind."""
    return {
        city_actions.SAME_KIND: lambda use: city_actions.may_take(
            use.state, use.player, use.city, kind
        )
    }


ROOM_FOR_A_COIN: Final[Needs] = {
    "the card is full of coins": lambda use: treasury.has_room_for_coin(
        use.state, use.player, use.card
    )
}
A_READY_CITY: Final[Needs] = {
    "no city has an action left": lambda use: city_actions.ready_cities(use.state, use.player)
}
A_UNIT_TO_BUILD: Final[Needs] = {
    "the unit decks are empty": lambda use: units.buildable_units(use.state, use.player)
}
A_TECH_TO_LEARN: Final[Needs] = {"no tech fits your pyramid": learnable}
A_RIVALS_TECH: Final[Needs] = {"no rival's tech fits your pyramid": rivals_techs}
A_RIVAL_WITH_COINS: Final[Needs] = {"no rival has a coin token that you can reach": with_coins}


def boost_a_city(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    prompt = f"{use.name}: +{use['production']} production in which city?"
    city = yield from choose_city(
        player, prompt, city_actions.ready_cities(state, player), use.card.id
    )
    if (
        yield from commit(
            use, f"for +{use['production']} production in the {city.name}", places=(city.square,)
        )
    ):
        paid = use.paid or (use.card.id,)
        city_actions.add_production(state, player, city, use["production"], use.name, paid)


def learn_any_tech(use: Use) -> Flow[None]:
    if (yield from commit(use, quiet=True)):
        yield from techs.learn_one_of(use.state, use.player, learnable(use), use.name)


def earn_coin(use: Use) -> None:
    """For a tech that collects a coin, once a turn, when something happens."""
    if treasury.has_room_for_coin(use.state, use.player, use.card) and first_this_turn(use):
        treasury.gain_coin(use.state, use.player, use.name, use.card.id)


def discard_coin_of(use: Use, rival: Player) -> Flow[None]:
    if rival.coin_tokens:
        holder = yield from treasury.choose_coin(use.state, use.player, rival, topic=use.card.id)
        treasury.lose_coin(use.state, rival, holder, use.name)


def wound_an_enemy(use: Use) -> Flow[None]:
    state, enemy = use.state, use.battle.against(use.side)
    if enemy.fronts:
        prompt = f"{use.name}: wound which unit?"
        fronts = list(enemy.fronts)
        front = yield from battle.choose_front(
            state, use.player, prompt, enemy, fronts, use.card.id
        )
        yield from battle.wound(state, use.battle, enemy, front, use.name)
