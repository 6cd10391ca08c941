"""A tiny game that has nothing to do with Civilization: gather fruit, and reach a score."""

import random
from dataclasses import dataclass, field, replace

from civboard.engine.chance import Chance
from civboard.engine.decision import Decision, Option
from civboard.engine.driver import Driver, Position
from civboard.engine.events import Event
from civboard.engine.ruleset import Result, Ruleset

FRUIT = ("apple", "pear", "plum")


@dataclass
class Orchard:
    names: tuple[str, ...]
    chance: Chance
    scores: list[int]
    baskets: list[list[str]]
    goal: int
    turn: int = 0
    seat: int = 0
    result: Result | None = None
    outbox: list[Event] = field(default_factory=list)

    @property
    def phase(self):
        return "morning" if self.seat == 0 else "evening"

    def copy(self):
        return replace(
            self,
            chance=replace(self.chance),
            scores=self.scores[:],
            baskets=[basket[:] for basket in self.baskets],
            outbox=[],
        )

    def tell(self, kind, text, **more):
        self.outbox.append(Event(kind, self.turn, self.seat, text, **more))

    def next_turn(self):
        self.turn += 1
        self.tell("turn", f"Turn {self.turn}")


def options(*ids):
    return [Option(each, each.title()) for each in ids]


def orchard_rules(*, walk=1, fruit=FRUIT):
    """`walk` scores, `roll` draws on chance, and `pick` takes two more answers."""

    def step(state):
        if state.turn == 0:
            state.next_turn()
        seat, name = state.seat, state.names[state.seat]
        action = yield Decision(seat, "act", "Do what?", options("walk", "roll", "pick"), rest=True)
        if action.id == "pick":
            kind = yield Decision(seat, "fruit", "Which?", options(*fruit))
            fate = yield Decision(seat, "fate", "And then?", options("keep", "eat"))
            if fate.id == "keep":
                state.baskets[seat].append(kind.id)
            secret = f"{name} picks a {kind.id}."
            state.tell("pick", f"{name} picks a fruit.", secret=secret, audience=(seat,))
        else:
            state.scores[seat] += walk if action.id == "walk" else state.chance.below(4)
            state.tell("score", f"{name} has {state.scores[seat]} points.")
        if state.scores[seat] >= state.goal:
            state.result = Result((seat,), "points", state.turn)
            return
        state.seat = (seat + 1) % len(state.names)
        if state.seat == 0:
            state.next_turn()

    return Ruleset(
        "orchard", step, lambda state, seat: None, redeal, dump, parse, 1, {}, frozenset({"easy"})
    )


def redeal(state, seat, seed):
    state.chance = Chance.seeded(seed)


def dump(state):
    return {
        "names": list(state.names),
        "chance": [state.chance.key, state.chance.draws],
        "scores": state.scores[:],
        "baskets": [basket[:] for basket in state.baskets],
        "goal": state.goal,
        "turn": state.turn,
        "seat": state.seat,
        "winner": state.result.winners[0] if state.result else None,
    }


def parse(data):
    numbers = [*data["chance"], *data["scores"], data["goal"], data["turn"], data["seat"]]
    if not all(type(number) is int and number >= 0 for number in numbers):
        raise ValueError("a number is not a count")
    for basket in data["baskets"]:
        for fruit in basket:
            if fruit not in FRUIT:
                raise ValueError(f"there is no fruit {fruit!r}")
    winner = data["winner"]
    return Orchard(
        tuple(data["names"]),
        Chance(*data["chance"]),
        data["scores"][:],
        [basket[:] for basket in data["baskets"]],
        data["goal"],
        data["turn"],
        data["seat"],
        None if winner is None else Result((winner,), "points", data["turn"]),
    )


RULES = orchard_rules()


def renamed(old, new):
    def migrate(data):
        data[new] = data.pop(old)
        return data

    return migrate


RULES_3 = replace(
    RULES,
    dump=lambda state: renamed("scores", "tally")(dump(state)),
    parse=lambda data: parse(renamed("tally", "scores")(dict(data))),
    format=3,
    migrations={1: renamed("scores", "points"), 2: renamed("points", "tally")},
)
"""The same game two formats later. Its scores have been renamed twice."""


def start(*choices, rules=RULES, names=("Ann", "Zoë"), goal=1000, seed=1):
    state = Orchard(names, Chance.seeded(seed), [0] * len(names), [[] for _ in names], goal)
    driver = Driver(rules, Position(state))
    driver.setup = {"players": list(names), "seed": seed}
    return play(driver, *choices)


def play(driver, *choices):
    for choice in choices:
        driver.choose(choice)
    return driver


def wander(driver, choices, seed=0):
    """Make random choices in any game."""
    chance = random.Random(seed)
    for _ in range(choices):
        if driver.decision is not None:
            driver.choose(chance.choice(driver.decision.options).id)
    return driver


def outline(driver):
    """All that two drivers of any game must have in common to be the same game."""
    return {
        "state": driver.rules.dump(driver.state),
        "decision": driver.decision,
        "opening": driver.opening,
        "steps": driver.steps[:],
        "undo": len(driver.trail),
        "controllers": driver.controllers,
        "setup": driver.setup,
    }
