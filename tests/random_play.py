"""Plays seeded games, and checks at any decision what must always hold."""

import json
import random
from dataclasses import fields, is_dataclass

import civboard
from civboard.civilization import invariants
from civboard.civilization.rules import culture, figures
from civboard.engine.decision import Secrecy
from tests.civilization.table import FAME, WISDOM

EXPANSIONS = ((), (FAME,), (WISDOM,), (FAME, WISDOM))


def draw_setup(seed):
    """Players, expansions and variants that go through every combination as the seed counts up."""
    chance = random.Random(seed)
    expansions = EXPANSIONS[seed % 4]
    players = 2 + seed // 4 % (4 if FAME in expansions else 3)
    odds = {"tie-breaker": 0.2, "original-loot": 0.2, "advanced-egypt": 0.2, "learning": 0.02}
    if FAME in expansions:
        odds |= {"great-person-deck": 0.7, "investments": 0.7, "advanced-arabia": 0.2}
    variants = [variant for variant, share in odds.items() if chance.random() < share]
    if chance.random() < 0.2 and "learning" not in variants and (expansions or players < 4):
        variants.append("advanced-setup")
    return ["Ann", "Bo", "Cy", "Di", "Ed"][:players], expansions, variants


def start(seed):
    players, expansions, variants = draw_setup(seed)
    return civboard.new_game(players, seed, expansions, variants)


def state_of(game):
    return game._driver.state


def check_options(game):
    ids = [option.id for option in game.decision.options]
    assert ids, "a dead end"
    assert len(set(ids)) == len(ids), f"an id twice in {game.decision}"


def check_limits(game):
    """Nothing has appeared or vanished, and nobody is over a limit."""
    state = state_of(game)
    invariants.check(state)
    if not game.decision.rest:
        return
    for player in (player for player in state.players if player.cities):
        assert len(culture.events_held(state, player)) <= culture.hand_size(state, player)
        # A stack built with Louis Pasteur's help may stay when he stops working.
        spare = "great-person-deck" in state.variants
        limit = figures.stacking_limit(state, player) + spare
        assert all(stack.size <= limit for stack in figures.stacks_of(state, player).values())


def mutable_parts(value):
    if isinstance(value, dict):
        yield id(value)
        for item in value.values():
            yield from mutable_parts(item)
    elif isinstance(value, list):
        yield id(value)
        for item in value:
            yield from mutable_parts(item)
    elif is_dataclass(value) and not value.__dataclass_params__.frozen:
        yield id(value)
        for field in fields(value):
            part = getattr(value, field.name)
            if not isinstance(part, str | int | tuple):
                yield from mutable_parts(part)


def check_copy(game):
    twin = game.copy()
    assert state_of(twin) == state_of(game)
    assert twin.decision == game.decision
    assert set(mutable_parts(state_of(twin))).isdisjoint(mutable_parts(state_of(game)))


def as_others_see(decision):
    public = (decision.seat, decision.kind, decision.prompt, decision.secrecy, decision.waiting)
    if decision.secrecy is Secrecy.PRIVATE:
        return public
    # Giving up a payment is offered in a redealt game whose payer has lost the means.
    return *public, [o for o in decision.options if not o.secret and not o.passes]


def check_secrets(game, seat, chance):
    """Dealing the hidden cards anew changes nothing that the seat sees, and gives a sound game."""
    other = game.redeal(seat, seed=1)
    assert other.view(seat) == game.view(seat)
    assert as_others_see(other.decision) == as_others_see(game.decision)
    if seat == game.decision.seat:
        assert other.decision == game.decision
    assert state_of(other.redeal(seat, seed=2)) == state_of(game.redeal(seat, seed=2))
    check_options(other)
    other.choose(chance.choice(other.decision.options).id)


def check_explanations(game, chance):
    decision = game.decision
    assert all(refusal.label and refusal.reason for refusal in decision.refused)
    assert all(decision.preview(chance.choice(decision.options)))


def check_undo(game, option_id):
    """Makes the choice, and if it can be undone, undoes it and makes it again."""
    before, decision = state_of(game).copy(), game.decision
    game.choose(option_id)
    if game.can_undo:
        after = state_of(game).copy()
        game.undo()
        assert (state_of(game), game.decision) == (before, decision)
        game.choose(option_id)
        assert state_of(game) == after


def check_snapshot(game):
    """The position comes back from JSON with its keys in another order, as it does from a save."""
    driver = game._driver
    position = driver.position
    text = json.dumps(driver.rules.dump(position.state), sort_keys=True)
    again = type(driver)(
        driver.rules, type(position)(driver.rules.parse(json.loads(text)), position.answers)
    )
    assert (again.state, again.decision) == (driver.state, driver.decision)


def choose_checked(game, option_id, chance):
    """Every check, and then the choice."""
    check_options(game)
    check_limits(game)
    check_copy(game)
    check_explanations(game, chance)
    check_snapshot(game)
    deciding, seats = game.decision.seat, len(state_of(game).players)
    check_secrets(
        game, chance.choice([deciding, (deciding + chance.randrange(1, seats)) % seats]), chance
    )
    check_undo(game, option_id)
