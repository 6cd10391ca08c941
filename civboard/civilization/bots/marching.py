"""Moving figures: each group picks a goal, and takes the step that brings it nearest."""

from typing import Final

from civboard.civilization.bots import errands, forces, settling
from civboard.civilization.bots.atlas import FAR, Atlas, nearest_square
from civboard.civilization.bots.errands import Errands
from civboard.civilization.bots.mind import Mind
from civboard.civilization.bots.threats import Threats
from civboard.civilization.content.terms import Permit
from civboard.civilization.rules import figures
from civboard.civilization.state.game import Move
from civboard.civilization.state.squares import steps_between, tile_squares
from civboard.engine.decision import Option

PATIENCE: Final = 0.72
"""What a goal is worth for each turn that it lies further off."""
INERTIA: Final = 1.12
"""A scout leaves its square only for one that is so much better."""
_BATTLES: Final = ("village", "figures", "city")


def next_group(mind: Mind) -> Option | None:
    """Armies go first, the largest stack leading, since they clear the way for scouts."""
    stacks = mind.state.board.stacks
    leader = _vanguard(mind) if len(stacks) > 1 and errands.on_campaign(mind) else None
    return max(
        mind.having("move:"),
        key=lambda option: (option.value == leader, stacks[option.value].ready[0]),
        default=None,
    )


def choose_group(mind: Mind) -> Option:
    """Armies keep together when there is a war on. Otherwise every figure goes its own way."""
    together = errands.on_campaign(mind) or mind.menace is not None or mind.danger > 0.3
    armies = [option for option in mind.options if option.value[0] and not option.value[1]]
    return armies[0 if together else -1] if armies else mind.options[-1]


def _vanguard(mind: Mind) -> int | None:
    target = mind.mine.quarry[1].capital.square
    stacks = figures.stacks_of(mind.state, mind.me)
    return min(
        (square for square, stack in stacks.items() if stack.armies),
        key=lambda square: steps_between(square, target) - 4 * stacks[square].armies,
        default=None,
    )


def choose_step(mind: Mind) -> Option:
    move = mind.state.move
    assert move is not None
    if theft := _theft(mind):
        return theft
    atlas = Atlas(mind.state, mind.me)
    if move.scouts:
        return _head_for(mind, atlas, move, _pick(mind, atlas, move, _scouts_goals(mind, move)))
    goals = Errands(mind, move.armies).survey(move.square)
    if errands.on_campaign(mind):
        return _campaign(mind, atlas, move, goals)
    if Permit.ARMIES_FOUND_CITIES in mind.powers.permits:
        _, scouts = figures.on_map(mind.state, mind.me)
        if settling.room_for_cities(mind) > scouts:
            goals = {**settling.sites(mind, move.square), **goals}
    return _head_for(mind, atlas, move, _pick(mind, atlas, move, goals), goals)


def _theft(mind: Mind) -> Option | None:
    """A civilization's own ability on the move: a figure is a small price for a tech."""
    return next((o for o in mind.having("use:") if o.topic == mind.me.civilization), None)


def _scouts_goals(mind: Mind, move: Move) -> dict[int, float]:
    state = mind.state
    goals = _city_sites(mind, move)
    # While there is time for a city to pay, no pasture can match a site.
    if not goals or mind.prices.turns < 6:
        for square, worth in settling.pastures(mind, move.square).items():
            goals[square] = worth + goals.get(square, 0)
    if Permit.SCOUTS_EXPLORE_HUTS in mind.powers.permits:
        goals.update({s: errands.HUT for s, token in state.board.tokens.items() if token == "hut"})
    for square, stack in state.board.stacks.items() if mind.level.plans else ():
        if stack.armies and stack.seat != mind.me.seat:
            for goal in goals:
                if steps_between(goal, square) <= 3:
                    goals[goal] *= 0.75
    return goals


def _city_sites(mind: Mind, move: Move) -> dict[int, float]:
    """The sites that no other scout has taken, and the tiles that may hide more."""
    stacks = figures.stacks_of(mind.state, mind.me)
    taken = [s for s, stack in stacks.items() if stack.moved_scouts and s != move.square]
    waiting = 0 if settling.room_for_cities(mind) > len(taken) else 2
    payoff = min(1, (mind.prices.turns - waiting) / 3.5)
    if len(mind.me.cities) + len(taken) >= settling.MOST_CITIES or payoff <= 0:
        return {}
    sites = settling.sites(mind, move.square)
    for tile in mind.state.board.facedown:
        sites[nearest_square(tile, move.square)] = 15
    return {
        site: worth * payoff
        for site, worth in sites.items()
        if all(steps_between(site, other) > 3 for other in taken)
    }


def _pick(mind: Mind, atlas: Atlas, move: Move, goals: dict[int, float]) -> int | None:
    """The goal that is worth most once the journey is allowed for."""
    steps, speed = atlas.steps_from(move.square), mind.powers.speed
    threats = Threats(mind, move)
    # A scout stays at its goal for the rest of the game, so it can afford a longer walk.
    patience = 0.85 if move.scouts else PATIENCE
    mates = [
        square
        for square, stack in mind.state.board.stacks.items()
        if stack.seat == mind.me.seat and stack.armies and square != move.square and move.armies
    ]
    best, most = None, 0.0
    for square, worth in sorted(goals.items()):
        if worth * INERTIA <= most:
            continue
        distance = steps.to(square)
        if distance == FAR:
            continue
        worth -= threats.risk(square) if threats else 0
        distance += square not in mind.state.board.land
        worth *= patience ** -((move.left - distance) // speed) if distance > move.left else 1
        worth *= (1 - 0.01 * distance) * (INERTIA if move.scouts and not distance else 1)
        if distance > move.left and any(steps_between(m, square) < distance for m in mates):
            worth *= 0.5
        if worth > most:
            best, most = square, worth
    return best


def _head_for(
    mind: Mind, atlas: Atlas, move: Move, goal: int | None, goals: dict[int, float] | None = None
) -> Option:
    """The option that leaves the fewest steps. It starts no battle that `goals` does not want."""
    steps = atlas.steps_from(move.square if goal is None else goal)
    tile = next((t for t in mind.state.board.facedown if goal in tile_squares(t)), None)

    def remaining(option: Option) -> float:
        if option.passes:
            return steps.to(move.square) - 0.1
        if option.place is None:
            return 3 * FAR
        if option.topic in _BATTLES and (goals or {}).get(option.place, 0) <= 0:
            return 2 * FAR
        if option.topic == "discovering":
            start, beyond = option.value
            walk = steps_between(move.square, start)
            if tile is not None and beyond in tile_squares(tile):
                return -1 + 0.01 * walk
            # Discovering takes one step, and the rest of the move goes on from there.
            return steps.to(beyond) + 1 - (move.left - walk - 1) - 0.2
        detour = 1.5 if option.topic == "hut" else 0
        return steps.to(option.place) - detour - 3 * (option.place == goal)

    threats = Threats(mind, move)

    def with_risk(option: Option) -> float:
        square = move.square if option.passes else option.place
        if square is None or not threats or (square == goal and not option.passes):
            return remaining(option)
        return remaining(option) + threats.risk(square) / 3

    return min(mind.options, key=with_risk)


def _campaign(mind: Mind, atlas: Atlas, move: Move, goals: dict[int, float]) -> Option:
    """The vanguard closes in on the capital, and the other armies on the vanguard."""
    state, me = mind.state, mind.me
    attacks = [o for o in mind.options if o.topic in _BATTLES and o.place is not None]
    strike = max(attacks, key=lambda option: goals.get(option.value, 0), default=None)
    if strike and goals.get(strike.value, 0) > 12:
        return strike
    leader, limit = _vanguard(mind), figures.stacking_limit(state, me)
    target = mind.mine.quarry[1].capital.square
    if leader is not None and leader != move.square:
        if state.board.stacks[leader].size + move.armies <= limit:
            return _head_for(mind, atlas, move, leader, goals)
        return _head_for(mind, atlas, move, _pick(mind, atlas, move, goals), goals)
    steps = atlas.steps_from(target)
    coming = move.armies < min(figures.on_map(state, me)[0], limit, forces.SIEGE_ARMIES)
    # It waits for the rest a move away, out of the defender's outskirts.
    standoff = mind.powers.speed if coming else 2

    def remaining(option: Option) -> float:
        square = move.square if option.passes else option.place
        if square is None or (option.topic in _BATTLES and goals.get(square, 0) <= 0):
            return 2 * FAR
        if option.topic == "discovering":
            walk = steps_between(move.square, option.value[0])
            return max(standoff, steps.to(square) + 2 - (move.left - walk)) - 0.01
        away = max(standoff, steps.to(square))
        return away - 0.05 * min(10, goals.get(square, 0)) - 0.02 * option.passes

    return min(mind.options, key=remaining)


def choose_figure_square(mind: Mind) -> Option:
    """A new figure starts on the side of the city that faces its likeliest goal."""
    state, me = mind.state, mind.me
    origin = mind.options[0].value
    army = mind.decision.topic != "scout"
    tasks = Errands(mind, 1) if all(player.cities for player in state.players) else None
    goals: dict[int, float] = {}
    if tasks and army and errands.on_campaign(mind):
        goals = {mind.mine.quarry[1].capital.square: 50}
    elif tasks and army:
        goals = tasks.survey(origin)
    elif tasks:
        goals = _scouts_goals(mind, Move(origin, 0, 1, 0))
    if not goals:
        goals = {s: 5 for tile in state.board.facedown for s in tile_squares(tile)}
    nearest = sorted(goals, key=lambda s: (-goals[s] * 0.85 ** steps_between(origin, s), s))[:12]
    atlas = Atlas(state, me)

    def worth(option: Option) -> float:
        stack = state.board.stacks.get(option.value)
        if stack and stack.seat != me.seat:
            return 10 * tasks.figures(option.value) if tasks else -1
        steps = atlas.steps_from(option.value)
        return 0.01 + max((goals[s] * 0.85 ** steps.to(s) for s in nearest), default=0)

    return max(mind.options, key=worth)
