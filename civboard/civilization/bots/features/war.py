"""The features of a player's forces: how strong they are, and what they threaten and fear.

None counts the huts or tiles within reach: a search would rather have one near than take it.
"""

from collections.abc import Sequence
from itertools import permutations

from civboard.civilization.bots import forces
from civboard.civilization.bots.distances import FAR, Pathfinder
from civboard.civilization.bots.features.holdings import Amounts, Holdings
from civboard.civilization.content.terms import Permit
from civboard.civilization.state.squares import steps_between


def add_own_features(seat: Holdings, row: Amounts) -> None:
    state, player, force = seat.state, seat.player, seat.force
    stacks, home, cards = state.board.stacks, player.capital.square, seat.forecast.powers
    blockades = [
        square
        for city in player.cities
        for square in stacks.keys() & city.outskirts
        if stacks[square].seat != player.seat
    ]
    row |= {
        "armies": seat.armies / 3,
        "first-army": seat.armies > 0,
        "armies-to-3": min(seat.armies, 3) / 3,
        "largest-army": max([stacks[square].armies for square in seat.army_squares], default=0) / 2,
        "armies-at-home": sum([steps_between(s, home) <= 3 for s in seat.army_squares]) / 2,
        "units": min(force.units, 9) / 4,
        "units-to-3": min(force.units, 3) / 3,
        "units-to-6": min(force.units, 6) / 4,
        "kinds-of-unit": len(set(seat.unit_types)) / 2,
        "best-rank": max(cards.ranks.values()) - 1,
        "hand-strength": force.drawn() * force.strength / 8,
        "full-strength": force.drawn(3) * force.strength / 12,
        "combat-bonus": min(force.bonus, 20) / 5,
        "speed": (seat.speed - 2) / 2,
        "stacking": min(2, seat.stacking - 2),
        "walls": player.capital.walls,
        "capital-defence": forces.city_defence(force, player.capital) / 10 - 2,
        "no-city-attacks": Permit.NO_CITY_ATTACKS in cards.permits,
        "blockaded": len(blockades),
        "beats-barbarians": forces.chance(force.score(), forces.barbarians(state).score()),
    }


def add_threats(seats: Sequence[Holdings], rows: Sequence[Amounts]) -> None:
    """Each threat counts for the attacker as `threatens:…`, and for its target as `fears:…`."""
    for attacker, defender in permutations(seats, 2):
        ours, theirs = rows[attacker.player.seat], rows[defender.player.seat]
        for name, amount in _threats(attacker, defender).items():
            threatens, fears = "threatens:" + name, "fears:" + name
            ours[threatens] = max(amount, ours.get(threatens, 0))
            theirs[fears] = max(amount, theirs.get(fears, 0))


def _threats(attacker: Holdings, defender: Holdings) -> Amounts:
    """The attacker's chances against the defender's capital, other cities and figures."""
    force, theirs = attacker.force, defender.force
    trumps = forces.trump_balance(attacker.state, attacker.unit_types, defender.unit_types)
    row = {"field": forces.chance(force.score(), theirs.score()), "trumps": max(0, 2 * trumps)}
    _siege(attacker, defender, row)
    if not attacker.army_squares:
        return row
    nearest = FAR
    for city in defender.player.cities:
        steps = _marches(attacker, city.square)
        nearest = min(nearest, steps[0])
        for moves in () if city.capital else (1, 2):
            if armies := _arriving(attacker, steps, moves):
                chance = forces.chance(force.score(armies), forces.city_defence(theirs, city))
                row[f"city-in-{moves}"] = max(chance, row.get(f"city-in-{moves}", 0))
    row["closeness"] = max(0, 1 - nearest / 12)
    row["presence"] = row["closeness"] * row["field"]
    _prey(attacker, defender, row)
    return row


def _marches(attacker: Holdings, square: int) -> list[int]:
    """Each army's steps to a square, the nearest first."""
    stacks = attacker.stacks
    return sorted(
        [
            steps_between(at, square)
            for at in attacker.army_squares
            for _ in range(stacks[at].armies)
        ]
    )


def _arriving(attacker: Holdings, marches: Sequence[int], moves: int) -> int:
    """How many armies could attack together within so many moves."""
    return min(sum([steps <= moves * attacker.speed for steps in marches]), attacker.stacking)


def _siege(attacker: Holdings, defender: Holdings, row: Amounts) -> None:
    force, capital = attacker.force, defender.player.capital
    defence = forces.city_defence(defender.force, capital) + 2 * (
        "fortification" in capital.markers
    )
    # Unlike a chance, a lead in points still grows with each unit when the outcome is all but sure.
    lead = force.score(attacker.stacking) - defence
    row["capital-lead"] = min(2, max(0, 1.2 + lead / 10))
    row["capital-at-all"] = forces.chance(force.score(attacker.stacking) + 4, defence)
    marches = _marches(attacker, capital.square)
    for moves in (1, 2, 3, 4):
        if armies := _arriving(attacker, marches, moves):
            # The attacker goes on arming while it marches.
            attack = force.score(armies) + 1.5 * (moves - 1)
            row[f"capital-in-{moves}"] = forces.chance(attack, defence)
            row[f"capital-lead-in-{moves}"] = min(2, max(0, 1 + (attack - defence) / 10))
    cards = attacker.forecast.powers
    if "capital-in-1" not in row or Permit.NO_CITY_ATTACKS in cards.permits:
        return
    steps, armies = Pathfinder(attacker.state, attacker.player).steps_from(capital.square), 0
    for square in attacker.army_squares:
        stack, way = attacker.stacks[square], steps.to(square)
        most = stack.ready[0] if attacker.moves else stack.armies
        armies = max(armies, most if way <= cards.speed else min(most, way <= attacker.speed))
    if armies:
        chance = forces.chance(force.score(armies), defence)
        row["capital-now" if attacker.moves else "capital-next"] = chance
        row["capital-first"] = chance * (attacker.wait < defender.wait)
        row["capital-unanswered"] = chance * (attacker.moves and not defender.acts)


def _prey(attacker: Holdings, defender: Holdings, row: Amounts) -> None:
    """The defender's figures that the attacker's next move could kill."""
    armies = scouts = best = 0.0
    for square, stack in defender.stacks.items():
        near = [at for at in attacker.army_squares if steps_between(at, square) <= attacker.speed]
        if near:
            attack = attacker.force.score(max([attacker.stacks[at].armies for at in near]))
            chance = (
                forces.chance(attack, defender.force.score(stack.armies)) if stack.armies else 1
            )
            armies += chance * stack.armies
            scouts += chance * stack.scouts
            best = max(best, chance)
    if best:
        when = "first" if attacker.wait < defender.wait else "later"
        row[f"armies-{when}"], row[f"scouts-{when}"] = min(2, armies), min(2, scouts)
        row[f"coin-{when}"] = best * bool(defender.player.coin_tokens)
