"""What the learned win chance knows of each seat. A feature that is left out counts as 0.

Amounts are scaled to about 1. A name with `*time` is multiplied by how much of the game is left,
since an income is worth more the longer it is paid.
"""

from collections import Counter
from math import exp
from typing import Final, TypeAlias

from civboard.civilization.bots import forces
from civboard.civilization.bots.card_values import COIN_TECHS
from civboard.civilization.bots.distances import FAR, Pathfinder, city_sites, steps_to_any
from civboard.civilization.bots.forecast import Forecast, Road, track_left
from civboard.civilization.content.terms import Permit
from civboard.civilization.rules import (
    cities,
    city_actions,
    combat,
    figures,
    research,
    techs,
    yields,
)
from civboard.civilization.rules.decks import back_of
from civboard.civilization.rules.geography import icons_at
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.game import Phase, State
from civboard.civilization.state.squares import around, steps_between

Row: TypeAlias = dict[str, float]

_ORDER: Final = {phase: index for index, phase in enumerate(Phase)}
_LONG_GAME: Final = 10
_RARE: Final = 0.4
"""The scale of features that few games have. It keeps their weights small until the data insist."""


def features(state: State, _viewer: int | None) -> list[Row]:
    """Each seat's inputs to the win chance. They are public, so every viewer gets the same."""
    rows: list[Row] = [{f"civilization:{player.civilization}": _RARE} for player in state.players]
    if not all(player.cities for player in state.players):
        return rows
    if state.battle:
        state = _without_battle(state, state.battle, rows)
    seats = [_Seat(state, player.seat) for player in state.players]
    time = min(_LONG_GAME, *(seat.forecast.soonest for seat in seats)) / _LONG_GAME
    table = {"time": time, "turn": min(state.turn, 16) / 8, "seats": len(seats) - 2}
    table |= dict.fromkeys((f"phase:{state.phase}", *state.expansions), 1)
    for seat, row in zip(seats, rows, strict=True):
        rivals = [other for other in seats if other is not seat]
        lasting = _economy(seat) | _settling(seat) | _arms(seat)
        row |= table | lasting | {f"{name}*time": time * amount for name, amount in lasting.items()}
        row |= _stock(seat) | _races(seat) | _cards(seat) | _exploring(seat) | _war(seat, rivals)
    return rows


def _without_battle(state: State, battle: Battle, rows: list[Row]) -> State:
    """The state with the battle's units back home. Who is winning it goes into the rows."""
    scores, home = [], state.copy()
    for side in battle.sides:
        player = home.players[side.seat]
        held = forces.force_of(state, player).strength if player.units else 2
        scores.append(
            combat.score(state, battle, side)
            + (2 if side.barbarian_rank else held) * len(side.hand)
        )
        if not side.barbarian_rank:
            player.units += tuple(unit for unit in side.hand if unit in state.catalog.units)
            player.units += tuple(fighter.unit for fighter in side.fronts.values())
    capital = battle.square in state.players[battle.defender.seat].capital.centres
    stake = "capital" if capital and battle.target == "city" else battle.target
    lead = forces.chance(*scores)
    for side, chance in zip(battle.sides, (lead, 1 - lead), strict=True):
        if not side.barbarian_rank:
            role = "attacks" if side is battle.attacker else "defends"
            rows[side.seat] |= {f"{role}:{stake}": 1, f"{role}:{stake}:winning": chance}
    return home


class _Seat:
    """The figures of one player that several features need."""

    def __init__(self, state: State, seat: int) -> None:
        self.state, self.player = state, state.players[seat]
        self.forecast = Forecast(state, self.player)
        self.force = forces.force_of(state, self.player)
        self.stacks = figures.stacks_of(state, self.player)
        self.armies, self.scouts = figures.on_map(state, self.player)
        self.speed = figures.travel_speed(state, self.player, armies=1)
        self.stacking = figures.stacking_limit(state, self.player)
        self.place = (seat - state.first) % len(state.players)
        """Its place in this turn's order."""

    def has_yet_to_play(self, phase: Phase) -> bool:
        """Whether its part of that phase is still to come, or under way, in this turn."""
        state = self.state
        if state.phase is phase:
            return state.stage == "begin" or self.place >= state.finished
        return _ORDER[state.phase] < _ORDER[phase]

    def armies_within(self, square: int, moves: int) -> int:
        near = [
            s.armies
            for at, s in self.stacks.items()
            if steps_between(at, square) <= moves * self.speed
        ]
        return min(sum(near), self.stacking)


def _economy(seat: _Seat) -> Row:
    state, player = seat.state, seat.player
    made = [yields.production(state, player, city) - city.boost for city in player.cities]
    arts = [yields.arts(state, player, city) for city in player.cities]
    income = yields.trade_income(state, player)
    return {
        "second-city": len(made) > 1,
        "third-city": len(made) > 2,
        "income": min(income, MAX_TRADE) / 10,
        "income-to-11": min(income, 11) / 10,
        "production": sum(made) / 15,
        "production-to-7": sum([min(amount, 7) for amount in made]) / 15,
        "arts": sum(arts) / 6,
        "best-arts": max(arts) / 4,
        "kinds-of-resource": len(seat.forecast.resources) / 2,
        "techs": len(player.techs) / 5,
        "tech-levels": sum(player.rows) / 8,
        "wonders": len(player.wonders),
        "speed": (seat.speed - 2) / 2,
    }


def _settling(seat: _Seat) -> Row:
    """How near the player is to each city that it has room for."""
    state, player = seat.state, seat.player
    room = cities.city_limit(state, player) - len(player.cities)
    row: Row = {"room-for-a-city": room > 0, "scouts": seat.scouts}
    if len(player.cities) > 2 and room <= 0:
        return row
    sites = city_sites(state, player)
    settlers = [(steps_to_any(s, sites), s) for s in cities.settlers(state, player)]
    steps, square = min(settlers, default=(FAR, 0))
    speed = seat.forecast.powers.speed
    can_move = settlers and seat.has_yet_to_play(Phase.MOVEMENT) and any(seat.stacks[square].ready)
    reach = speed if can_move else 0
    if room > 0 and len(player.cities) == 1:
        # These name what is missing. Nearly every player with one city has a settler, so a fit
        # would blame "has a settler" for the lack of a second city.
        row["city-2:no-settler"] = not settlers
        row["city-2:off-site"] = steps > 0
        row["city-2:no-site-this-turn"] = steps > reach
        row["city-2:no-site-next-turn"] = steps > reach + speed
    elif settlers:
        city = "city-3" if room > 0 else "no-room"
        row[f"{city}:settler"] = 1
        row[f"{city}:on-site"] = not steps
        row[f"{city}:site-this-turn"] = steps <= reach
        row[f"{city}:site-next-turn"] = steps <= reach + speed
    if not steps:
        ring = [icons_at(state, other) for other in around(square)]
        row["site-trade"] = (sum([icons.trade for icons in ring]) - 4) / 4
        row["site-production"] = (sum([icons.production for icons in ring]) - 6) / 4
    return row


def _arms(seat: _Seat) -> Row:
    force = seat.force
    return {
        "armies": seat.armies / 3,
        "first-army": seat.armies > 0,
        "armies-to-3": min(seat.armies, 3) / 3,
        "units": min(force.units, 9) / 4,
        "units-to-3": min(force.units, 3) / 3,
        "hand-strength": force.drawn() * force.strength / 8,
        "full-strength": force.drawn(3) * force.strength / 12,
        "combat-bonus": min(force.bonus, 20) / 5,
    }


def _stock(seat: _Seat) -> Row:
    """What the player has to spend, and what it has yet to do in this turn."""
    state, player = seat.state, seat.player
    trade = player.trade
    if state.phase in (Phase.SETUP, Phase.START_OF_TURN):
        trade = min(MAX_TRADE, trade + seat.forecast.income)
    researches = state.phase is not Phase.RESEARCH or state.stage != "end"
    levels = [row for row in techs.open_rows(player) if research.price(state, player, row) <= trade]
    acts = seat.has_yet_to_play(Phase.CITY_MANAGEMENT)
    actions = sum([city_actions.actions_left(state, player, city) for city in player.cities])
    backs = Counter([back_of(state, card) for card in player.hand])
    markers = Counter([marker for city in player.cities for marker in city.markers])
    return {
        "trade": trade / 12,
        "can-research": researches and bool(levels),
        "research-level": researches * max(levels, default=0) / 2,
        "culture": min(player.culture, 25) / 6,
        "culture-to-5": min(player.culture, 5) / 5,
        "resources": min(6, len(player.resources) + backs["hut"] + backs["village"]) / 3,
        "city-actions": acts * actions / 2,
        "boost": sum([city.boost for city in player.cities]) / 5,
        "reserve": len(player.reserve),
        "goes-first": seat.place == 0,
        "goes-first-next": seat.place == 1,
        "has-moved": not seat.has_yet_to_play(Phase.MOVEMENT),
        **{f"hand:{back}": _RARE * min(count, 4) / 2 for back, count in backs.items()},
        **{f"city:{marker}": _RARE * count for marker, count in markers.items()},
    }


def _races(seat: _Seat) -> Row:
    state, player, forecast = seat.state, seat.player, seat.forecast
    coins, left = forecast.coins, track_left(state.catalog, player.track)[0]
    row: Row = {
        "coins": coins / 5,
        "coins-over-7": max(0, coins - 7) / 4,
        "coins-over-11": max(0, coins - 11) / 2,
        "coin-tokens": bool(player.coin_tokens),
        "track": player.track / 7,
        "track-over-13": max(0, player.track - 13) / 4,
        "culture-short": min(60, max(0, left - player.culture)) / 30,
        "techs-over-10": max(0, len(player.techs) - 10) / 2,
        "top-row": max(player.rows, default=0) / 2,
        "has-won": bool(player.won),
        "soonest": min(12, forecast.soonest) / 4,
    }
    for road in (Road.TECHNOLOGY, Road.ECONOMIC, Road.CULTURE):
        row[f"{road}:near"] = 2 * exp(-forecast.turns(road) / 2)
        row[f"{road}:in-sight"] = 2 * exp(-forecast.turns(road) / 5)
    now, rooms = 0.0, []
    for tech in COIN_TECHS:
        if tech in player.techs and (room := forecast.coin_room(tech)) > 0:
            phase = Phase.MOVEMENT if tech == COIN_TECHS[0] else Phase.CITY_MANAGEMENT
            ready = tech not in player.used and seat.has_yet_to_play(phase)
            now += ready * _can_pay(seat, tech)
            rooms.append(room - ready)
            row[f"collects:{tech}"] = 1
    row["coins-due"] = now / 2
    for turns in range(3):
        short = COINS_TO_WIN - coins - now - sum([min(room, turns) for room in rooms])
        row[f"coins-in-{turns}"] = exp(-max(0, short) / 1.5)
    return row


def _can_pay(seat: _Seat, tech: str) -> float:
    """About how likely the player is to earn this turn's coin on a tech."""
    player, numbers = seat.player, seat.state.catalog[tech].numbers
    if "trade" in numbers:
        return player.trade >= numbers["trade"] or seat.state.phase is Phase.START_OF_TURN
    if "culture" in numbers:
        return min(1, (player.culture + 0.7 * seat.forecast.arts) / numbers["culture"]) ** 2
    if seat.state.catalog[tech].cost:
        return min(1, 0.4 + 0.3 * (len(player.resources) + len(player.hand)))
    return 0.6 * bool(seat.armies)


def _cards(seat: _Seat) -> Row:
    player = seat.player
    row: Row = dict.fromkeys([f"has:{card}" for card in (player.government, *player.techs)], _RARE)
    people = seat.state.catalog.people
    for card in (*player.cards, *player.wonders):
        row |= {"faceup-great-person": 1} if card in people else {f"has:{card}": _RARE}
    return row


def _exploring(seat: _Seat) -> Row:
    """The huts and villages within reach of the armies, and what the scouts gather."""
    state, row = seat.state, Counter[str]()
    armies = [square for square, stack in seat.stacks.items() if stack.armies]
    for square, token in state.board.tokens.items() if armies else ():
        moves = -(-min([steps_between(square, army) for army in armies]) // seat.speed)
        if moves <= 2:
            row[f"{back_of(state, token)}-in-{moves}"] += 1
    found: Row = {name: min(count, 3) / 2 for name, count in row.items()}
    gathered = [icons_at(state, square) for square, stack in seat.stacks.items() if stack.scouts]
    found["gathered"] = sum([i.trade + i.production + i.culture for i in gathered]) / 3
    found["ready-armies"] = sum([stack.ready[0] for stack in seat.stacks.values()]) / 3
    return found


def _war(seat: _Seat, rivals: list[_Seat]) -> Row:
    """What the player's armies threaten, and what threatens the player."""
    row: Row = {}
    for rival in rivals:
        for name, amount in _threats(seat, rival).items():
            row[f"threatens:{name}"] = max(amount, row.get(f"threatens:{name}", 0))
        for name, amount in _threats(rival, seat).items():
            row[f"fears:{name}"] = max(amount, row.get(f"fears:{name}", 0))
    row["walls"] = seat.player.capital.walls
    row["capital-defence"] = forces.city_defence(seat.force, seat.player.capital) / 10 - 2
    row["no-city-attacks"] = Permit.NO_CITY_ATTACKS in seat.forecast.powers.permits
    return row


def _threats(attacker: _Seat, defender: _Seat) -> Row:
    """The attacker's chances against the defender's capital, other cities and figures."""
    force, capital = attacker.force, defender.player.capital
    defence = forces.city_defence(defender.force, capital)
    fortified = 2 * ("fortification" in capital.markers)
    row = {
        "field": forces.chance(force.score(), defender.force.score()),
        "capital-at-all": forces.chance(force.score(attacker.stacking) + 4, defence),
    }
    if not any(stack.armies for stack in attacker.stacks.values()):
        return row
    first = _moves_first(attacker, defender)
    for moves in (1, 2, 3):
        if armies := attacker.armies_within(capital.square, moves):
            attack = force.score(armies) + 1.5 * (moves - 1)
            row[f"capital-in-{moves}"] = forces.chance(attack, defence + fortified)
    if "capital-in-1" in row and Permit.NO_CITY_ATTACKS not in attacker.forecast.powers.permits:
        steps = Pathfinder(attacker.state, attacker.player).steps_from(capital.square)
        moves_now = attacker.has_yet_to_play(Phase.MOVEMENT)
        stacks = [
            stack.ready[0] if moves_now else stack.armies
            for square, stack in attacker.stacks.items()
            if steps.to(square) <= attacker.speed
        ]
        if armies := max(stacks, default=0):
            chance = forces.chance(force.score(armies), defence + fortified)
            row["capital-now" if moves_now else "capital-next"] = chance
            row["capital-first"] = chance * first
    for city in defender.player.cities[1:]:
        for moves in (1, 2):
            if armies := attacker.armies_within(city.square, moves):
                chance = forces.chance(
                    force.score(armies), forces.city_defence(defender.force, city)
                )
                row[f"city-in-{moves}"] = max(chance, row.get(f"city-in-{moves}", 0))
    prey = {"armies": 0.0, "scouts": 0.0}
    for square, stack in defender.stacks.items():
        if attacker.armies_within(square, 1):
            chance = forces.chance(force.score(), defender.force.score(stack.armies))
            prey["armies"] += chance * bool(stack.armies)
            prey["scouts"] += stack.scouts * (chance if stack.armies else 1)
    for name, amount in prey.items():
        row[f"{name}-first" if first else f"{name}-later"] = min(2, amount)
    nearest = min(
        steps_between(square, city.square)
        for square, stack in attacker.stacks.items()
        if stack.armies
        for city in defender.player.cities
    )
    row["closeness"] = max(0, 1 - nearest / 12)
    row["presence"] = row["closeness"] * row["field"]
    return row


def _moves_first(one: _Seat, other: _Seat) -> bool:
    def wait(seat: _Seat) -> int:
        count = len(seat.state.players)
        later = count + (seat.place - 1) % count
        return seat.place if seat.has_yet_to_play(Phase.MOVEMENT) else later

    return wait(one) < wait(other)
