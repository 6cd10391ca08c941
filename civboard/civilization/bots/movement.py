"""Moving figures: each group picks a goal, and takes the step that brings it nearest."""

from typing import Final

from civboard.civilization.bots import army_goals, detours, forces, settling
from civboard.civilization.bots.army_goals import ArmyGoals
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.distances import FAR, Pathfinder, nearest_square
from civboard.civilization.bots.threats import Threats
from civboard.civilization.content.terms import Permit
from civboard.civilization.rules import figures
from civboard.civilization.rules.movement import go_on
from civboard.civilization.state.game import Move
from civboard.civilization.state.squares import steps_between, tile_squares
from civboard.engine.decision import Option

PATIENCE: Final = 0.72
"""What a goal is worth for each turn that it lies further off."""
INERTIA: Final = 1.12
"""A scout leaves its square only for one that is so much better."""
_BATTLES: Final = ("village", "figures", "city")


def next_group(bot: Bot) -> Option | None:
    """The stack to move next. Armies go first, the largest leading, to clear the way for scouts."""
    stacks = bot.state.board.stacks
    vanguard = _vanguard(bot) if len(stacks) > 1 and army_goals.on_campaign(bot) else None
    return max(
        bot.having("move:"),
        key=lambda option: (option.value == vanguard, stacks[option.value].ready[0]),
        default=None,
    )


def choose_group(bot: Bot) -> Option:
    """Pick which figures of a stack move: the armies together in a war, and otherwise one alone."""
    together = army_goals.on_campaign(bot) or bot.leader is not None or bot.danger > 0.3
    if not together and bot.pressure > 0.15:
        # A second army brings more of the units into a battle.
        force = forces.force_of(bot.state, bot.me)
        together = force.units > force.hand
    armies = [option for option in bot.options if option.value[0] and not option.value[1]]
    return armies[0 if together else -1] if armies else bot.options[-1]


def _vanguard(bot: Bot) -> int | None:
    target = bot.mine.easiest_capital[1].capital.square
    stacks = figures.stacks_of(bot.state, bot.me)
    return min(
        (square for square, stack in stacks.items() if stack.armies),
        key=lambda square: steps_between(square, target) - 4 * stacks[square].armies,
        default=None,
    )


def choose_step(bot: Bot) -> Option:
    move = bot.state.move
    assert move is not None
    if theft := _theft(bot):
        return theft
    step, goal = plain_step(bot, move)
    return detours.instead_of(bot, move, step, idle=goal is None) or step


def choose_waypoint(bot: Bot) -> Option:
    """The bot works out again where it was heading, from the menu that the move began with."""
    move = bot.state.move
    assert move is not None
    earlier = Bot(bot.state, next(go_on(bot.state, bot.me, move)), bot.redeal, bot.level)
    waypoint = detours.safer_waypoint(earlier, move, plain_step(earlier, move)[0])
    return next((option for option in bot.options if option.value == waypoint), bot.options[0])


def plain_step(bot: Bot, move: Move) -> tuple[Option, int | None]:
    """The best step by the shortest route, and the goal that it leads to."""
    paths, threats = Pathfinder(bot.state, bot.me), Threats(bot, move)
    if move.scouts:
        goal = _pick(bot, paths, threats, move, _scouts_goals(bot, move))
        return _head_for(bot, paths, threats, move, goal), goal
    goals = ArmyGoals(bot, move.armies).survey(move.square)
    if army_goals.on_campaign(bot):
        return _campaign(bot, paths, threats, move, goals), bot.mine.easiest_capital[
            1
        ].capital.square
    if Permit.ARMIES_FOUND_CITIES in bot.powers.permits:
        _, scouts = figures.on_map(bot.state, bot.me)
        if settling.room_for_cities(bot) > scouts:
            goals = {**settling.sites(bot, move.square), **goals}
    goal = _pick(bot, paths, threats, move, goals)
    return _head_for(bot, paths, threats, move, goal, goals), goal


def _theft(bot: Bot) -> Option | None:
    """Russia's ability to give up a figure for a tech, if it is on offer."""
    return next((o for o in bot.having("use:") if o.topic == bot.me.civilization), None)


def _scouts_goals(bot: Bot, move: Move) -> dict[int, float]:
    state = bot.state
    goals = _city_sites(bot, move)
    # While there is time for a city to pay, no pasture can match a site.
    if not goals or bot.prices.turns < 6:
        for square, worth in settling.gathering_squares(bot, move.square).items():
            goals[square] = worth + goals.get(square, 0)
    if Permit.SCOUTS_EXPLORE_HUTS in bot.powers.permits:
        goals.update(
            {s: army_goals.HUT for s, token in state.board.tokens.items() if token == "hut"}
        )
    for square, stack in state.board.stacks.items() if bot.level.plans else ():
        if stack.armies and stack.seat != bot.me.seat:
            for goal in goals:
                if steps_between(goal, square) <= 3:
                    goals[goal] *= 0.75
    return goals


def _city_sites(bot: Bot, move: Move) -> dict[int, float]:
    """The sites that no other scout has taken, and the tiles that may hide more."""
    stacks = figures.stacks_of(bot.state, bot.me)
    moving = {move.square: move.scouts}
    taken = [s for s, stack in stacks.items() if stack.moved_scouts > moving.get(s, 0)]
    waiting = 0 if settling.room_for_cities(bot) > len(taken) else 2
    payoff = min(1, (bot.prices.turns - waiting) / 3.5)
    if len(bot.me.cities) + len(taken) >= settling.MOST_CITIES or payoff <= 0:
        return {}
    sites = settling.sites(bot, move.square)
    for tile in bot.state.board.facedown:
        sites[nearest_square(tile, move.square)] = 15
    return {
        site: worth * payoff
        for site, worth in sites.items()
        if all(steps_between(site, other) > 3 for other in taken)
    }


def _pick(
    bot: Bot, paths: Pathfinder, threats: Threats, move: Move, goals: dict[int, float]
) -> int | None:
    """The goal that is worth most once the journey is allowed for."""
    steps, speed = paths.steps_from(move.square), bot.powers.speed
    # A scout stays at its goal for the rest of the game, so it can afford a longer walk.
    patience = 0.85 if move.scouts else PATIENCE
    mates = [
        square
        for square, stack in bot.state.board.stacks.items()
        if stack.seat == bot.me.seat and stack.armies and square != move.square and move.armies
    ]
    best, most = None, 0.0
    for square, worth in sorted(goals.items()):
        if worth * INERTIA <= most:
            continue
        distance = steps.to(square)
        if distance == FAR:
            continue
        worth -= threats.risk(square) if threats else 0
        distance += square not in bot.state.board.land
        turns = max(0, -((move.left - distance) // speed))
        worth *= patience**turns
        worth *= (1 - 0.01 * distance) * (INERTIA if move.scouts and not distance else 1)
        if distance > move.left and any(steps_between(m, square) < distance for m in mates):
            worth *= 0.5
        if worth > most:
            best, most = square, worth
    return best


def _head_for(
    bot: Bot,
    paths: Pathfinder,
    threats: Threats,
    move: Move,
    goal: int | None,
    goals: dict[int, float] | None = None,
) -> Option:
    """The option that leaves the fewest steps. It starts no battle that `goals` does not want."""
    steps = paths.steps_from(move.square if goal is None else goal)
    tile = next((t for t in bot.state.board.facedown if goal in tile_squares(t)), None)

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

    def with_risk(option: Option) -> float:
        square = move.square if option.passes else option.place
        if square is None or not threats or (square == goal and not option.passes):
            return remaining(option)
        return remaining(option) + threats.risk(square) / 3

    return min(bot.options, key=with_risk)


def _campaign(
    bot: Bot, paths: Pathfinder, threats: Threats, move: Move, goals: dict[int, float]
) -> Option:
    """The vanguard closes in on the capital, and the other armies on the vanguard."""
    state, me, speed = bot.state, bot.me, bot.powers.speed
    attacks = [o for o in bot.options if o.topic in _BATTLES and o.place is not None]
    strike = max(attacks, key=lambda option: goals.get(option.value, 0), default=None)
    vanguard, limit = _vanguard(bot), figures.stacking_limit(state, me)
    # A battle on the way keeps the armies apart, so it must be worth more than a village.
    if strike and goals.get(strike.value, 0) > 22 * bot.plan.raids:
        return strike
    target = bot.mine.easiest_capital[1].capital.square
    if vanguard is not None and vanguard != move.square:
        if state.board.stacks[vanguard].size + move.armies <= limit:
            return _head_for(bot, paths, threats, move, vanguard, goals)
        return _head_for(bot, paths, threats, move, _pick(bot, paths, threats, move, goals), goals)
    steps = paths.steps_from(target)
    coming = move.armies < min(figures.on_map(state, me)[0], limit, forces.SIEGE_ARMIES)
    # It waits for the rest a move away, out of the defender's outskirts.
    standoff = speed if coming else 2
    followers = [
        s for s, stack in figures.stacks_of(state, me).items() for _ in range(stack.ready[0])
    ]
    room = min(limit, forces.SIEGE_ARMIES) - move.armies

    def remaining(option: Option) -> float:
        square = move.square if option.passes else option.place
        if square is None or (option.topic in _BATTLES and goals.get(square, 0) <= 0):
            return 2 * FAR
        if option.topic == "discovering":
            walk = steps_between(move.square, option.value[0])
            return max(standoff, steps.to(square) + 2 - (move.left - walk)) - 0.01
        away = float(max(standoff, steps.to(square)))
        joining = min(room, sum(steps_between(other, square) <= speed for other in followers))
        # Far from the capital there is time to join up on the way.
        away -= max(0, joining) * (speed if away <= 3 * speed else 0.5)
        return away - 0.05 * min(10, goals.get(square, 0)) - 0.02 * option.passes

    return min(bot.options, key=remaining)


def choose_figure_square(bot: Bot) -> Option:
    """Pick a new figure's square, on the side of the city that faces its likeliest goal."""
    state, me = bot.state, bot.me
    origin = bot.options[0].value
    army = bot.decision.topic != "scout"
    tasks = ArmyGoals(bot, 1) if all(player.cities for player in state.players) else None
    goals: dict[int, float] = {}
    if tasks and army and army_goals.on_campaign(bot):
        goals = {bot.mine.easiest_capital[1].capital.square: 50}
    elif tasks and army:
        goals = tasks.survey(origin)
    elif tasks:
        goals = _scouts_goals(bot, Move(origin, 0, 1, 0))
    if not goals:
        goals = {s: 5 for tile in state.board.facedown for s in tile_squares(tile)}
    nearest = sorted(goals, key=lambda s: (-goals[s] * 0.85 ** steps_between(origin, s), s))[:12]
    paths = Pathfinder(state, me)

    def worth(option: Option) -> float:
        stack = state.board.stacks.get(option.value)
        if stack and stack.seat != me.seat:
            return 10 * tasks.figures(option.value) if tasks else -1
        steps = paths.steps_from(option.value)
        best = max((goals[s] * 0.85 ** steps.to(s) for s in nearest), default=0)
        if bot.level.plans and state.turn == 1:
            best *= 1 + (0.08 if army else 0.25) * settling.openings(bot, steps, option.value)
        return 0.01 + best

    return max(bot.options, key=worth)
