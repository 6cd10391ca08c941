"""Tests and effects that cards of more than one set share."""

from collections.abc import Set
from typing import Final

from civboard.civilization.content.terms import Permit
from civboard.civilization.hooks import stats
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.powers import may_after_move
from civboard.civilization.hooks.registry import Needs, TriggerOrder, Use
from civboard.civilization.rules import (
    battle,
    city_actions,
    culture,
    geography,
    production,
    techs,
    territory,
    treasury,
    units,
)
from civboard.civilization.rules.abilities import commit, first_this_turn
from civboard.civilization.rules.ask import choose_city
from civboard.civilization.rules.yields import coins
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow

_SHIELDED: Final = Permit.SHIELDED


def targetable(use: Use, target: Player) -> bool:
    """Whether this card may be aimed at a player, or their pieces, without their consent."""
    return (
        use.card.kind != "event"
        or target is use.player
        or not may_after_move(use.state, target, _SHIELDED)
    )


def unguarded(use: Use, square: int) -> bool:
    """Whether this card may be aimed at a square: no player who counts it is shielded."""
    return all(targetable(use, player) for player in territory.claimants(use.state, square))


def victims(use: Use) -> list[Player]:
    """The rivals that this card may be aimed at."""
    return [rival for rival in use.state.rivals(use.player) if targetable(use, rival)]


def with_coins(use: Use) -> list[Player]:
    """The rivals that this card may be aimed at, and who have a coin token."""
    return [rival for rival in victims(use) if rival.coin_tokens]


def has_trade(use: Use) -> bool:
    return use.player.trade >= use["trade"]


def has_culture(use: Use) -> bool:
    return use.player.culture >= use["culture"]


def per_coins(use: Use) -> int:
    """1 for every so many of the player's coins, as the card's number "per" says."""
    return coins(use.state, use.player) // use["per"]


def learnable(use: Use) -> list[str]:
    return techs.learnable(use.state, use.player, up_to=use.card.numbers.get("level", 5))


def rivals_techs(use: Use) -> list[str]:
    return techs.learnable(use.state, use.player, techs.known_to_rivals(use.state, use.player))


def free_buildings(use: Use) -> list[str]:
    return production.placeable(use.state, use.player)


def city_may(kind: str) -> Needs:
    """The `needs` of an ability that counts as a city action of this kind."""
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
    """Put a coin token on the card, at most once a turn, if it has room for one."""
    if treasury.has_room_for_coin(use.state, use.player, use.card) and first_this_turn(use):
        treasury.gain_coin(use.state, use.player, use.name, use.card.id)


def discard_coin_of(use: Use, rival: Player) -> Flow[None]:
    if rival.coin_tokens:
        holder = yield from treasury.choose_coin(use.state, use.player, rival, topic=use.card.id)
        treasury.lose_coin(use.state, rival, holder, use.name)


def wound_an_enemy(use: Use, *, optional: bool = False) -> Flow[bool]:
    """Have the player wound an enemy unit in play. Returns False if no wound was dealt."""
    state, enemy = use.state, use.battle.against(use.side)
    if not enemy.fronts:
        return False
    prompt = f"{use.name}: wound which unit?"
    front = yield from battle.choose_front(
        state, use.player, prompt, enemy, list(enemy.fronts), use.card.id, optional=optional
    )
    if front:
        yield from battle.wound(state, use.battle, enemy, front, use.name)
    return bool(front)


def hand_room(use: Use) -> int:
    """How many more culture events the player can hold."""
    state, player = use.state, use.player
    return culture.hand_size(state, player) - len(culture.events_held(state, player))


def helps_a_draw(use: Use, events: int = 1) -> Change:
    """The changes that would improve a draw of culture events, if they came before it."""
    cramped = hand_room(use) < events
    wanted = {stats.EVENT_DRAWS.name, *([stats.CULTURE_HAND.name] if cramped else [])}
    unknown = (tech for tech in use.state.catalog.techs.values() if tech.id not in use.player.techs)
    by_tech = any(not wanted.isdisjoint(tech.modifiers) for tech in unknown)
    return (Change.ROOM if cramped else Change.NOTHING) | (
        Change.TECH if by_tech else Change.NOTHING
    )


def helps_a_step(use: Use) -> Change:
    """The changes that would improve a free step on the culture track, if they came before it."""
    state, player, track = use.state, use.player, use.state.catalog.track
    if player.track == len(track):
        return Change.NOTHING
    space, changes = track[player.track], Change.NOTHING
    if space.reward == "great-person":
        changes = Change.CITY | Change.POLICY | Change.TECH
    elif space.reward == "event":
        changes = helps_a_draw(use)
    if space.level != culture.track_level(state, player):
        changes |= Change.EVENT
    if any(rival.track == player.track + 1 for rival in state.rivals(player)):
        changes |= Change.JUMP
    return changes


A_FREE_STEP: Final = TriggerOrder(
    brings=Change.EVENT, awaits=helps_a_step, does="a free culture step"
)


def in_range(use: Use) -> Set[int]:
    """The squares that the card reaches from its player's figures and cities."""
    return geography.within(use.state, use.player, use.card.numbers.get("range"))
