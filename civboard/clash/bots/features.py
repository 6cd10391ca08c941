"""What the win chance is judged by: each seat's points, realm, goods, cards, armies and risks."""

from collections import defaultdict
from functools import cache
from typing import Final

from civboard.clash.bots import aims, reach, realm, settling, stock, warfare
from civboard.clash.bots.horizon import Horizon, horizon
from civboard.clash.bots.reach import Post, Posts
from civboard.clash.bots.settling import walks
from civboard.clash.bots.weights import Counts
from civboard.clash.content.terms import BARBARIANS, HIDDEN, OBJECTIVE, WONDER, Mood, Permit
from civboard.clash.hooks.goals import GOALS, Moment
from civboard.clash.hooks.powers import may, powers
from civboard.clash.rules import scoring
from civboard.clash.rules.turn import ACTIONS
from civboard.clash.rules.units import STACK
from civboard.clash.state.game import Phase, State
from civboard.clash.state.player import Player

Amounts = defaultdict[str, float]
_SOLDIER: Final = 0.5
"""In points, to tell whether an attack would pay."""
_GROUPS: Final = {
    "cities": ("city-",),
    "harvests": ("harvest-",),
    "moods": ("happy-size", "neutral-size", "angry"),
    "room": ("room-",),
    "resources": ("food-", "wood-", "ore-", "ideas-", "gold-", "sets", "pays-"),
    "tokens": ("mood-", "culture-"),
    "wonder-plans": ("wonder-",),
    "cards": ("action-card", "event-cards", "leader"),
    "objectives-met-early": ("goal-met-early",),
    "objectives-met": ("goal-met",),
    "objectives-begun": ("goal-progress", "objective-card"),
}
"""By how their names start, the counts that are also summed into one feature."""
_MAIN: Final = frozenset(
    {
        *_GROUPS,
        *("points", "points-early", "actions", "actions-early", "unseen-objectives"),
        *("powers", "advances-early", "cities-soon", "one-city", "no-city", "fields"),
        *("soldiers", "soldiers-early", "soldiers-first", "mobile", "settlers", "settling"),
        *("conquest", "raid", "raids", "loot-next", "prize-next", "prize-later"),
        *("risk-next", "risk-later", "other-risks-next", "other-risks-later"),
        *("leader-exposed-next", "leader-exposed-later", "last-city-at-risk"),
        *("levy", "draft", "absolute-power", "fortress"),
    }
)
_DETAIL: Final = 0.06
"""The scale of every other feature, so that one which few games have gets only a small weight."""


def certainty(rounds: float) -> float:
    """How much a point's lead says about the winner, with so many rounds to play."""
    return float(3 / (rounds + 2.5) ** 0.5)


def chance_per_point(state: State, chance: float) -> float:
    """Roughly what one victory point adds to a win chance."""
    return 0.2 * certainty(horizon(state).turns) * max(1e-4, chance * (1 - chance))


def _actions_this_round(state: State, player: Player) -> int:
    order = [one.seat for one in state.starting_with(state.first)]
    if state.phase is not Phase.TURNS or order.index(player.seat) < order.index(state.active):
        return 0
    return state.actions if player.seat == state.active else ACTIONS


@cache
def _group_of(name: str) -> str:
    return next((group for group, starts in _GROUPS.items() if name.startswith(starts)), "")


def _add(row: Amounts, counts: Counts, ahead: Horizon) -> None:
    """Each count by itself, and in its group at the worth that `normal` gives it."""
    for name, amount in counts:
        row[name] += amount
        if group := _group_of(name):
            row[group] += amount * ahead.weights[name]


def _realm(row: Amounts, state: State, player: Player, ahead: Horizon) -> None:
    _add(row, realm.counts(state, player, ahead) + stock.counts(state, player, ahead), ahead)
    cities, future = state.cities_of(player.seat), ahead.future
    row["powers"] = future * sum([ahead.weights.get(advance, 0.0) for advance in player.advances])
    row["advances-early"] = future * len(player.advances)
    row["cities-soon"] = ahead.soon * min(5, len(cities))
    row["one-city"] = ahead.soon * (len(cities) == 1)
    row[player.civilization or "no-civilization"] = future
    for city in cities:
        row["happy"] += ahead.soon * (city.mood is Mood.HAPPY)
        row["crowding"] += future * len(state.city_at.keys() & state.shape.neighbours[city.space])
        for kind, colour in city.buildings:
            row[kind] += future
            row["foreign-buildings"] += ahead.soon * (colour != player.seat)


def _hand(row: Amounts, state: State, player: Player, ahead: Horizon) -> None:
    row["wonder-cards"] = ahead.soon * len(player.hand[WONDER])
    if HIDDEN in player.hand[WONDER]:
        row["unseen-wonder-culture"] = ahead.soon * min(5, player.goods["culture"])
    for card in player.hand[OBJECTIVE]:
        if card == HIDDEN:
            row["unseen-objectives"] += 1
            row["unseen-objectives-soon"] += ahead.soon
            continue
        counts = aims.card_counts(state, player, card, ahead)
        _add(row, [c for c in counts if c[0] not in state.catalog.goals], ahead)
        if not GOALS[Moment.BATTLE].keys().isdisjoint(state.catalog.objectives[card].goals):
            row["battle-objectives"] += ahead.soon


def _influence(row: Amounts, state: State, player: Player, ahead: Horizon) -> None:
    """The buildings that the player could turn to their colour."""
    origins = [city for city in state.cities_of(player.seat) if not city.influenced]
    in_range = 0.0
    for city in state.cities if origins else ():
        if city.owner != player.seat and (
            foreign := sum([colour != player.seat for _, colour in city.buildings])
        ):
            away = state.geography.distances(city.space)
            short = min([away.get(origin.space, 9) - origin.size for origin in origins])
            in_range += foreign * (1.0 if short <= 0 else 0.4 if short == 1 else 0.0)
    row["in-range"] = ahead.soon * min(3.0, in_range)
    row["culture-in-range"] = min(1.0, in_range) * min(5, player.goods["culture"]) * ahead.soon


def _units(row: Amounts, state: State, posts: Posts, player: Player, ahead: Horizon) -> None:
    own, soon = [post for post in posts.values() if post.owner == player.seat], ahead.soon
    soldiers = sum([post.soldiers for post in own])
    mobile = may(state, player, Permit.MOVE_ARMIES)
    row["soldiers"] = soon * soldiers
    row["soldiers-early"] = ahead.future * soldiers
    row["soldiers-first"] = soon * min(soldiers, 3)
    row["soldiers-many"] = soon * max(0, soldiers - 7)
    row["levy"] = soon * min(STACK, reach.affordable_soldiers(player, powers(state, player).ids))
    row["mobile"] = soon * mobile
    row["largest-army"] = soon * max([post.soldiers for post in own], default=0)
    row["empty-cities"] = soon * sum([not post.soldiers for post in own if post.city])
    row["settlers"] = soon * sum([post.settlers for post in own])
    row["ships"] = soon * sum([post.ships for post in own])
    for order in settling.orders(state, player, ahead):
        row["settling"] += order.worth
        row["on-site"] += (1 + 2 * ahead.future) * (order.units[0].space == order.goal)
    for order in warfare.orders(state, player, warfare.armies_on_land(state), ahead):
        row[order.kind.partition("-")[0]] += order.worth * (0.5 + 0.5 * mobile)


def _stake(post: Post, ahead: Horizon) -> float:
    city = warfare.stake(post.city, ahead) if post.city else 0.0
    return city + post.leader + 0.5 * post.settlers * ahead.soon


def _acts_before(state: State, attacker: Player, owner: int) -> bool:
    """Whether the attacker has actions before the owner has any more."""
    first = state.active if state.phase is Phase.TURNS else state.first
    order = [player.seat for player in state.starting_with(first)]
    if state.phase is Phase.TURNS and not state.actions:
        order.append(order.pop(0))
    return owner == BARBARIANS or order.index(attacker.seat) < order.index(owner)


def _attacks(rows: list[Amounts], state: State, posts: Posts, ahead: Horizon) -> None:
    """What a turn's Recruit and Moves could kill or take, for the attacker and for the owner."""
    edges = {owner: reach.edge(state, owner) for owner in (*range(len(rows)), BARBARIANS)}
    risks: dict[int, dict[int, tuple[float, str]]] = defaultdict(dict)
    for player, row in zip(state.players, rows, strict=True):
        if not ahead.turns and not _actions_this_round(state, player):
            continue
        now = state.has_turn(player) and state.actions > 0
        threats = reach.threats(state, posts, player, now=now)
        for space in threats.keys() & posts.keys():
            post, threat = posts[space], threats[space]
            if post.owner == player.seat or post.ships:
                continue
            defence = min(STACK, post.soldiers), edges[post.owner], post.walls
            odds = reach.battle(threat.soldiers, edges[player.seat], *defence)
            gain = odds.win * _stake(post, ahead) + _SOLDIER * (odds.kills - odds.losses) / 2
            gain *= 0.7 + 0.15 * threat.spare_actions
            if gain <= 0:
                continue
            when = "next" if _acts_before(state, player, post.owner) else "later"
            prize = "loot" if post.owner == BARBARIANS else "prize"
            row[f"{prize}-{when}"] = max(row[f"{prize}-{when}"], gain)
            if post.owner != BARBARIANS:
                risks[post.owner][space] = max(risks[post.owner].get(space, (0, "")), (gain, when))
                if post.city and len(state.cities_of(post.owner)) == 1:
                    rows[post.owner]["last-city-at-risk"] += ahead.soon * odds.win
                exposed = f"leader-exposed-{when}"
                rows[post.owner][exposed] = max(rows[post.owner][exposed], post.leader * odds.win)
    for seat, at_risk in risks.items():
        for rank, (loss, when) in enumerate(sorted(at_risk.values(), reverse=True)[:3]):
            rows[seat][f"risk-{when}" if not rank else f"other-risks-{when}"] += loss
    _raids(rows, state, posts, ahead)


def _raids(rows: list[Amounts], state: State, posts: Posts, ahead: Horizon) -> None:
    for space, horde in posts.items():
        if horde.owner == BARBARIANS and horde.soldiers and not horde.ships:
            steps = walks(state.geography, space)
            for city in state.cities:
                if city.owner != BARBARIANS and (away := steps.get(city.space, 9)) <= 2:
                    post = posts[city.space]
                    defence = min(STACK, post.soldiers), 0, post.walls
                    wins = reach.battle(min(STACK, horde.soldiers), 0, *defence).win
                    rows[city.owner]["raids"] += ahead.soon * wins * _stake(post, ahead) / away**2


def features(state: State, _viewer: int | None) -> list[dict[str, float]]:
    """All are scaled by `certainty`, so that one weight can serve the whole game."""
    ahead, posts = horizon(state), reach.posts_of(state)
    rows = [Amounts(float) for _ in state.players]
    for player, row in zip(state.players, rows, strict=True):
        row["points"] = points = scoring.score(state, player)
        row["points-early"] = points * ahead.future
        row["actions"] = actions = _actions_this_round(state, player) - player.lost_actions
        row["actions-early"] = actions * ahead.future
        _realm(row, state, player, ahead)
        _hand(row, state, player, ahead)
        _influence(row, state, player, ahead)
        _units(row, state, posts, player, ahead)
    _attacks(rows, state, posts, ahead)
    scale = certainty(ahead.turns + max([row["actions"] for row in rows]) / ACTIONS)
    # Only leads matter. Points that everybody has would tell the network nothing but the time.
    for name in ("points", "points-early"):
        mean = sum([row[name] for row in rows]) / len(rows)
        for row in rows:
            row[name] -= mean
    detail = scale * _DETAIL
    return [
        {name: n * (scale if name in _MAIN else detail) for name, n in row.items() if n}
        for row in rows
    ]
