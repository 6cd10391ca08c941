"""Why a square cannot be chosen, in words for the player."""

from civboard.civilization.content.ground import WATER
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.content.terms import Permit, figures_text
from civboard.civilization.hooks.powers import may, powers
from civboard.civilization.rules import figures, geography, markers, routes
from civboard.civilization.rules.decks import back_of
from civboard.civilization.state.game import Move, State
from civboard.civilization.state.player import City, Player
from civboard.civilization.state.squares import SIDES, square_name, steps_between
from civboard.civilization.view import View
from civboard.engine.decision import Decision
from civboard.kit.wording import count


def to_moving(view: View, square: int) -> str:
    """A sentence on why the figures that are moving cannot end their move on a square."""
    state, move, name = view.state, view.state.move, square_name(square)
    assert move is not None
    player = state.active
    if square in geography.facedown_squares(state.board.facedown):
        return f"{name} is facedown. Discovering it takes one step from a square beside it."
    if square not in state.board.land:
        return f"{name} is off the map."
    if square == move.square:
        return f"The figures stand on {name}."
    if reason := _bars(state, player, move, square, stopping=True):
        return f"{name}: {reason}."
    if move.square in state.board.halted:
        return "These figures are halted for this turn."
    if (steps := steps_between(move.square, square)) > move.left:
        return f"{name} is {count(steps, 'step')} away, and you have {move.left}."
    blocks = [
        f"at {square_name(other)}, {_bars(state, player, move, other, stopping=False)}"
        for other in _in_the_way(state, player, move, square)[:2]
    ]
    return f"The way to {name} is barred: {'; '.join(blocks)}."


def _in_the_way(state: State, player: Player, move: Move, goal: int) -> list[int]:
    """The squares that cut off a route that would be short enough, those nearest the goal first."""
    found = routes.reach(state, player, move)
    blocks = {
        square
        for here in found.passed
        for square in (here + side for side in SIDES)
        if len(found.paths[here]) + 1 + steps_between(square, goal) <= move.left
        and square not in found.passed
    }
    return sorted(blocks, key=lambda square: (steps_between(square, goal), square))


def _bars(state: State, player: Player, move: Move, square: int, *, stopping: bool) -> str:
    """What keeps the group from stopping on a square, or else from passing through it."""
    board, stack = state.board, state.board.stacks.get(square)
    if square not in board.land:
        facedown = square in geography.facedown_squares(board.facedown)
        return "the tile is facedown" if facedown else "the map ends"
    if square in figures.barred_to(state, player, move.armies):
        return f"{state.catalog.name(board.markers[square])} is closed to scouts without an army"
    if (owner := geography.city_centres(state).get(square)) is not None:
        return _at_a_city(state, player, move, owner, stopping=stopping)
    permit = Permit.STOP_ON_WATER if stopping else Permit.CROSS_WATER
    if board.land[square][0] == WATER and not may(state, player, permit):
        tech = next(tech for tech in state.catalog.techs.values() if permit in tech.permits)
        return f"{'stopping on' if stopping else 'crossing'} water needs {tech.name}"
    if stopping and square in figures.closed_to(state, player):
        owner_there = geography.owner_of(state, square) or player
        return f"{_card_with(state, owner_there, Permit.CLOSED_OUTSKIRTS)} closes these outskirts"
    if stack and stack.seat != player.seat:
        if stopping:
            return "scouts cannot attack" if move.scouts else ""
        return f"{state.names[stack.seat]}'s figures stand in the way"
    if token := board.tokens.get(square):
        back = back_of(state, token)
        explores = back == "hut" and may(state, player, Permit.SCOUTS_EXPLORE_HUTS)
        if stopping:
            return f"scouts cannot enter a {back}" if move.scouts and not explores else ""
        return f"a {back} ends the move"
    limit = figures.stacking_limit(state, player)
    if stack and stack.size + move.armies + move.scouts > limit:
        there = figures_text(stack.armies, stack.scouts)
        return f"joining your {there} would break the stacking limit of {limit}"
    return "" if stopping else "figures are halted this turn"


def _at_a_city(state: State, player: Player, move: Move, owner: int, *, stopping: bool) -> str:
    if not stopping:
        return f"{state.names[owner]}'s city stands in the way"
    if owner == player.seat:
        return "figures may cross their own city, but not stop in it"
    if move.scouts:
        return "scouts cannot attack"
    if may(state, player, Permit.NO_CITY_ATTACKS):
        return f"{_card_with(state, player, Permit.NO_CITY_ATTACKS)} forbids attacking a city"
    return ""


def _card_with(state: State, player: Player, permit: Permit) -> str:
    cards = [*powers(state, player).cards, *(state.catalog[wonder] for wonder in player.wonders)]
    return next(card.name for card in cards if permit in card.permits)


def to_placing(view: View, decision: Decision, square: int) -> str:
    """A sentence on why a new figure or marker cannot go on a square. Empty if none is known."""
    state, player, item = view.state, view.state.players[decision.seat], decision.topic
    placing = decision.kind in (DecisionKind.PLACE_FIGURE, DecisionKind.PLACE_MARKER)
    if not (placing and item and square in state.board.land):
        return ""
    offered = {option.place for option in decision.options}
    cities = [city for city in player.cities if not offered.isdisjoint(city.outskirts)]
    city = next((city for city in player.cities if square in city.outskirts), None)
    if city is None:
        reason = "it is not in the outskirts of a city of yours"
    elif city not in cities:
        reason = f"it cannot go to the {city.name}"
    else:
        reason = _unfit(state, player, city, item, square)
    return f"{square_name(square)}: {reason}." if reason else ""


def _unfit(state: State, player: Player, city: City, item: str, square: int) -> str:
    board, catalog, stack = state.board, state.catalog, state.board.stacks.get(square)
    marker, terrain = board.markers.get(square), geography.terrain(state, square)
    if token := board.tokens.get(square):
        return f"a {back_of(state, token)} lies there"
    if geography.rival_on(state, player, square) and item != "army":
        return "it is blockaded"
    if item in figures.FIGURES:
        if not figures.stays_afloat(state, player, square):
            return "your figures cannot stand on water"
        limit = figures.stacking_limit(state, player)
        return f"the stacking limit is {limit}" if stack and stack.size >= limit else ""
    building = catalog.buildings.get(item)
    wanted = building.terrain if building else "land"
    if terrain == "water" if wanted == "land" else terrain != wanted:
        return f"{catalog.name(item)} needs {wanted}, and this is {terrain}"
    if marker and (marker == item or marker in catalog.landmarks):
        return f"{catalog.name(marker)} stands there"
    if building and building.limited and (taken := markers.limited_square(state, city)):
        return f"a city has one limited building, so it must replace that at {square_name(taken)}"
    if item in catalog.wonders:
        return "a city has one wonder, so it must replace the old one"
    return ""
