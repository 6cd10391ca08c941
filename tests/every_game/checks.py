"""What must hold at any decision of any game. The tests and the soak both play through this.

A game may add to it in `tests/<its package>/own_checks.py`:

    check_limits(state)        what holds at a rest point, beyond what a save is checked for
    watch_abilities(watched)   replace each card's function by `watched(name, function)`
    eager_option(driver, chance)   for the soak, a random option that leans to growth and war
    head_start(driver, chance)     for the soak, a new game in which everybody begins rich
"""

import json
import random
from collections import Counter
from dataclasses import fields, is_dataclass
from importlib import import_module

from civboard import games
from civboard.engine.decision import Secrecy
from civboard.engine.driver import Driver, Position

HAGGLING = ("deal", "trade", "counter")


def own_check(game, name):
    """A function of the game's `own_checks.py`, or one that does nothing."""
    package = f"tests.{games.BY_ID[game.id].package}"
    try:
        module = import_module(f"{package}.own_checks")
    except ModuleNotFoundError as missing:
        if missing.name not in (package, f"{package}.own_checks"):
            raise
        module = None
    return getattr(module, name, lambda *_: None)


def mutable_parts(value):
    """The identity of everything within that could be changed in place."""
    if isinstance(value, dict):
        parts = value.values()
    elif isinstance(value, list | set | tuple):
        parts = value
    elif is_dataclass(value):
        parts = [getattr(value, field.name) for field in fields(value)]
    else:
        return
    if not (
        isinstance(value, tuple) or (is_dataclass(value) and value.__dataclass_params__.frozen)
    ):
        yield id(value)
    for part in parts:
        if not isinstance(part, str | int):
            yield from mutable_parts(part)


def as_others_see(decision):
    public = (decision.seat, decision.kind, decision.prompt, decision.secrecy, decision.waiting)
    if decision.secrecy is Secrecy.PRIVATE:
        return public
    # Giving up a payment is offered in a redealt game whose payer has lost the means.
    return *public, [o for o in decision.options if not o.secret and not o.passes]


def secrets_of(driver):
    """The whole table faceup, without the random state."""
    return driver.view(None, reveal=True).to_dict()


def check_options(decision):
    ids = [option.id for option in decision.options]
    assert ids, "a dead end"
    assert len(set(ids)) == len(ids), f"an id twice in {decision}"


class Referee:
    """Makes choices in a game, and checks it on the way."""

    def __init__(self, game, driver, seed):
        self.game, self.driver, self.chance = game, driver, random.Random(seed)
        self.met = Counter()
        """How often each check had something to check, so that a test can tell it was not idle."""
        self._check_limits = own_check(game, "check_limits")
        self._checked_turn = 0

    def any_option(self):
        """Haggling is drawn less often, or it would take up half of all choices."""
        ids = [option.id for option in self.driver.decision.options]
        return self.chance.choices(ids, [0.25 if each in HAGGLING else 1 for each in ids])[0]

    def choose(self, option_id):
        """The choice, after the cheap checks: the options always, and the state once a turn."""
        check_options(self.driver.decision)
        if self.driver.state.turn != self._checked_turn and self.driver.decision.rest:
            self._checked_turn = self.driver.state.turn
            self.check_state()
        self.driver.choose(option_id)

    def choose_checked(self, option_id):
        """The choice, with every check."""
        deciding, seats = self.driver.decision.seat, len(self.driver.state.names)
        rival = (deciding + self.chance.randrange(1, seats)) % seats
        check_options(self.driver.decision)
        self.check_state()
        self.check_copy()
        self.check_explanations()
        self.check_snapshot()
        self.check_redeal(self.chance.choice([deciding, rival]))
        self.check_undo(option_id)

    def check_state(self):
        """Nothing has appeared or vanished, and at rest nobody is over a limit."""
        self.game.check(self.driver.state)
        if self.driver.decision is None or not self.driver.decision.rest:
            self.met["half-made action"] += 1
        else:
            self._check_limits(self.driver.state)
            self.met["rest point"] += 1

    def check_copy(self):
        driver, twin = self.driver, self.driver.copy()
        assert (twin.state, twin.decision) == (driver.state, driver.decision), "a copy differs"
        shared = set(mutable_parts(twin.state)) & set(mutable_parts(driver.state))
        assert not shared, "a copy shares a part with its original"

    def check_explanations(self):
        decision = self.driver.decision
        before = self.driver.state.copy()
        assert all([decision.prompt, *(option.label for option in decision.options)])
        assert all(refusal.label and refusal.reason for refusal in decision.refused)
        assert all(decision.preview(self.chance.choice(decision.options)))
        assert self.driver.state == before, "explaining a decision changed the game"
        self.met["refusal"] += len(decision.refused)

    def check_snapshot(self):
        """The position comes back from JSON with its keys in another order, as from a save."""
        driver, rules = self.driver, self.driver.rules
        text = json.dumps(rules.dump(driver.position.state), sort_keys=True)
        again = Driver(rules, Position(rules.parse(json.loads(text)), driver.position.answers))
        assert (again.state, again.decision) == (driver.state, driver.decision), "a save differs"

    def check_redeal(self, seat):
        """Dealing the hidden cards anew changes nothing that the seat sees, and gives a game."""
        driver, other = self.driver, self.driver.redeal(seat, 1)
        assert other.view(seat) == driver.view(seat), "a redeal changed the seat's view"
        assert as_others_see(other.decision) == as_others_see(driver.decision), "a prompt tells"
        if seat == driver.decision.seat:
            assert other.decision == driver.decision, "a redeal changed the seat's options"
        assert other.redeal(seat, 2).state == driver.redeal(seat, 2).state, "a redeal remembers"
        self.game.check(other.state)
        self.met["secret dealt anew"] += secrets_of(other) != secrets_of(driver)
        check_options(other.decision)
        other.choose(self.chance.choice(other.decision.options).id)

    def check_undo(self, option_id):
        """Makes the choice, and if it can be undone, undoes it and makes it again."""
        driver = self.driver
        before, decision = driver.state.copy(), driver.decision
        driver.choose(option_id)
        if not driver.trail:
            assert driver.undo_refusal
            self.met["barrier"] += 1
            return
        after, step = driver.state.copy(), driver.steps[-1]
        assert after.chance == before.chance, "a draw can be undone"
        driver.undo()
        assert (driver.state, driver.decision) == (before, decision), "undo led elsewhere"
        driver.choose(option_id)
        assert (driver.state, driver.steps[-1]) == (after, step), "a choice did not repeat"
        self.met["undo"] += 1
