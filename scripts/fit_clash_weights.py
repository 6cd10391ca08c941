"""Fits the weights of Clash of Cultures' `hard` and `master` players by self-play.

    pip install -e '.[fit]'
    python -m scripts.fit_clash_weights [--rounds N] [--games N] [--seed N] [--sums FILE]

It goes on from the file as it stands, and writes it anew after each round. The players plan one
action at a time, since that is four times as quick. `scripts/learning.py` has the method.
"""

from collections import defaultdict
from functools import partial
from pathlib import Path

import numpy as np
from scipy import linalg

from civboard.clash.bots import evaluation, planning, policy, search, weights
from civboard.clash.bots.horizon import horizon
from civboard.clash.bots.levels import Level
from civboard.clash.bots.weights import FITTED, JUDGED, KNOTS
from civboard.clash.content.catalog import catalog
from civboard.clash.content.kinds import Kind
from civboard.clash.content.terms import GOODS
from civboard.clash.game import GAME
from civboard.clash.rules import scoring
from civboard.clash.rules.actions import MainAction
from civboard.kit.bots import BotQuestion
from civboard.kit.seats import Seat
from scripts import learning
from scripts.learning import Learner, Record, Row

FILE = Path(__file__).parent.parent / "assets/clash-of-cultures/fitted_weights.toml"
LEVEL = Level(fitted=True)
TEMPERATURE = 0.15
TRACE = 0.8
ROUT = 25
"""A lead of more points counts as no better."""
DOUBT, FAMILY_DOUBT = 0.2, 0.2
"""How far off one weight may be, and by what share a whole family of them."""
KNOT_LIKENESS = 0.85
UNWRITTEN = ("actions", "worth", "wonder-built")
"""Two take up what would otherwise be blamed on the weights. Wonders are too rare to learn from."""


def counts(state, seat):
    found = defaultdict(float)
    for name, amount in evaluation.counts(state, state.players[seat], LEVEL, horizon(state, LEVEL)):
        found[name] += amount
    return found


def context(state):
    return weights.shares(horizon(state, LEVEL).turns)


def position(state):
    found = defaultdict(float, {"to-move": -1 if state.active else 1})
    for player, sign in zip(state.players, (1, -1), strict=True):
        found["score"] += sign * scoring.score(state, player)
        found[player.civilization or ""] += sign
        for name, amount in counts(state, player.seat).items():
            found[name] += sign * amount
            if name.startswith(("risk", "conquest")) and player.seat == state.active:
                found[f"{name}-to-move"] += sign * amount
    return Row(found, context(state))


def plans(driver, seed):
    """The ways to go on from a decision, if it is one to draw lots for."""
    decision, seat = driver.decision, driver.decision.seat
    if decision.kind == Kind.TURN:
        state = driver.redeal(seat, seed).state
        here = planning.start(state, state, LEVEL)
        return search.useful_steps(here, LEVEL) or [here._replace(first=MainAction.END_TURN)]
    if decision.kind in (Kind.ADVANCE, Kind.BUILDING) and driver.state.has_turn(
        driver.state.players[seat]
    ):
        question = BotQuestion(
            decision, "", partial(driver.view, seat), partial(driver.redeal, seat)
        )
        view = question.view().state
        return [
            search.after(question, view, choice, LEVEL)._replace(first=choice)
            for choice in policy.choices(view, decision, LEVEL, 4)
        ]
    return []


def play(seed):
    """Every second game has the expansion."""
    driver = GAME.start([Seat("Ann"), Seat("Bo")], seed, GAME.setup.expansions[: seed % 2])
    record, turn = Record(seed), None
    while decision := driver.decision:
        state, seat = driver.state, decision.seat
        if decision.kind == Kind.TURN and turn != (turn := (state.turn, seat)):
            record.positions.append(position(state))
        found = plans(driver, seed + len(driver.steps))
        if not found:
            driver.choose(policy.answer(driver.view(seat).state, decision, LEVEL).id)
            continue

        def amounts(index, found=found, seat=seat):
            plan = found[index]
            return counts(plan.state, seat) | {"actions": plan.state.actions, "worth": plan.worth}

        worths = [plan.worth for plan in found]
        driver.choose(found[record.draw(seat, worths, amounts, context(state), TEMPERATURE)].first)
    result = driver.state.result
    lead = result.scores[0] - result.scores[1]
    if not all(driver.state.cities_of(seat) for seat in range(2)):
        lead = ROUT if driver.state.cities_of(0) else -ROUT
    record.outcome = max(-ROUT, min(ROUT, lead))
    return record


def family(name):
    cards = catalog(GAME.setup.expansions)
    if name in cards.advances or name in cards.goals:
        return cards[name].kind
    stem = name.split("-")[0]
    return "goods" if stem in GOODS else "size" if name.endswith("-size") else stem


def penalty(names):
    """The inverse of how the weights' errors are expected to vary."""
    judged, families = np.array([JUDGED.get(n, 0.0) for n in names]), [*map(family, names)]
    akin = np.equal.outer(families, families)
    spread = np.diag(DOUBT**2 + (0.15 * judged) ** 2)
    spread += akin * (FAMILY_DOUBT**2 * np.outer(judged, judged) + DOUBT**2)
    knots = linalg.toeplitz(KNOT_LIKENESS ** np.arange(len(KNOTS)))
    return np.kron(np.linalg.inv(spread), np.linalg.inv(knots))


def refit(lots):
    fitted = lots.solve(penalty([*lots.names]))
    FITTED.clear()
    for name, figures in sorted(fitted.items()):
        if name not in UNWRITTEN and np.abs(figures).max() > 0.02:
            FITTED[name] = (np.round(figures, 2) + 0.0).tolist()
    weights.weights.cache_clear()
    heading = [line for line in FILE.read_text().splitlines() if line.startswith("#")]
    lines = [f"{name} = {figures}" for name, figures in FITTED.items()]
    FILE.write_text("\n".join([*heading, *lines, ""]))


def main():
    args = learning.arguments(__doc__.splitlines()[0], games=200)
    learner = Learner(len(KNOTS), len(KNOTS), TRACE)
    learning.run(args, learner, play, lambda: FITTED, refit)


if __name__ == "__main__":
    main()
