"""Describes options by traits, such as "a harvest", which `lessons.py` has corrections for."""

from civboard.civilization.bots.lessons import Traits
from civboard.civilization.content.cards import Tech
from civboard.civilization.content.terms import UNIT_TYPES
from civboard.civilization.rules import cities, city_actions, production, yields
from civboard.civilization.rules.geography import city_centres, icons_at, owner_of
from civboard.civilization.state.game import State
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Option


def of_action(state: State, player: Player, city: City, option: Option) -> Traits:
    item = option.value
    if isinstance(item, production.Product):
        wonder = item.id in state.catalog.wonders
        kind = "unit" if item.id in UNIT_TYPES else "wonder" if wonder else item.id
        return {f"build:{kind}": 1, "build": 1, "rushing": item.rushed / 3}
    if option.id == city_actions.ARTS:
        return {"arts": 1, "arts:culture": yields.arts(state, player, city) / 2 - 1}
    if option.id.startswith("harvest:"):
        return {"harvest": 1, option.id: 1}
    return {} if option.passes else {f"use:{option.topic}": 1}


def of_tech(tech: Tech | None) -> Traits:
    return {f"tech:{tech.id}": 1, f"tech:level-{tech.level}": 1} if tech else {"tech:none": 1}


def of_ability(state: State, option: Option) -> Traits:
    """The trait of using a card. Great people share one, since each comes up too seldom."""
    card = state.catalog[option.value[0]]
    return {f"use:{'great-person' if card.id in state.catalog.people else card.id}": 1}


def of_card(state: State, card: str) -> str:
    """The trait of a card to be kept. A great person counts as their marker."""
    person = state.catalog.people.get(card)
    return f"keep:{person.marker if person else card}"


def of_goal(state: State, player: Player, square: int, *, scouts: bool, turns: int) -> Traits:
    """The traits of heading for a square that takes `turns` more turns to reach."""
    who = "scout" if scouts else "army"
    kind = _goal(state, player, square)
    if kind == "land" and scouts:
        settles = len(player.cities) < cities.city_limit(state, player)
        if settles and not cities.site_obstacle(state, player, square):
            kind = "site"
        elif icons_at(state, square).coins:
            kind = "coin"
    return {f"{who}:{kind}": 1, f"{who}:{kind}:later": turns > 0, f"{who}:far": turns > 1}


def _goal(state: State, player: Player, square: int) -> str:
    board = state.board
    if square not in board.land:
        return "tile"
    if token := board.tokens.get(square):
        return state.catalog.backs.get(token, token)
    if (stack := board.stacks.get(square)) and stack.seat != player.seat:
        return "armies" if stack.armies else "scouts"
    if city_centres(state).get(square, player.seat) != player.seat:
        return "city"
    if owner_of(state, square) not in (None, player):
        return "blockade"
    return "marker" if square in board.markers else "land"
