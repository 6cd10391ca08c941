"""Fits the lessons of Civilization's `hard` and `master` by self-play.

    pip install -e '.[fit]'
    python -m scripts.fit_lessons [--rounds N] [--games N] [--seed N] [--sums FILE]

It goes on from `civboard/civilization/bots/lessons.json` as it stands, and writes it anew after
each round. `scripts/learning.py` has the method.
"""

import json
from collections import Counter
from functools import partial
from pathlib import Path

import numpy as np

from civboard import api
from civboard.civilization.bots import forces, lessons, policy
from civboard.civilization.bots.bot import Bot
from civboard.civilization.bots.forecast import Forecast, Road
from civboard.civilization.bots.lessons import Circumstances
from civboard.civilization.bots.levels import UNAIDED
from civboard.civilization.bots.lookahead import obvious
from civboard.civilization.content.catalog import expansion_ids
from civboard.civilization.content.kinds import DecisionKind as Kind
from civboard.civilization.rules import cities, figures, yields
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.game import Phase
from scripts import learning
from scripts.learning import Learner, Record, Row

LAST_TURN = 20
TEMPERATURES = {
    Kind.RESEARCH: 7,
    Kind.LEARN: 7,
    Kind.ADOPT_POLICY: 6,
    Kind.MOVING: 1.2,
    Kind.START_OF_TURN: 1.25,
}
USUAL_TEMPERATURE = 2.5
TRACE = 0.92
WIN, TURN = 40, 20
"""The points for winning, and for each of up to three turns that the loser still needed."""
DOUBT, CIRCUMSTANCE_DOUBT = 3, 1.5
"""How many points a rule of thumb may be off on average, and by how many more in a circumstance."""
LEAST = 0.3
"""A smaller lesson is left out."""
PHASES = (Phase.START_OF_TURN, Phase.CITY_MANAGEMENT, Phase.MOVEMENT, Phase.RESEARCH)
COINS = (0, 4, 9, COINS_TO_WIN)


class Pupil(Bot):
    """It draws lots, and keeps to them when the same question comes again in a turn."""

    def __init__(self, record, drawn, *arguments):
        super().__init__(*arguments)
        self.record, self.drawn = record, drawn

    def pick(self, among, worth, traits):
        if not self.learned:
            return super().pick(among, worth, traits)
        decision, now, sorts = self.decision, self.circumstances, [*map(traits, among)]
        key = (self.state.turn, self.me.seat, decision.kind, decision.place, repr(sorts))
        if key not in self.drawn:
            worths = [
                worth(one) + lessons.correction(sort, now)
                for one, sort in zip(among, sorts, strict=True)
            ]
            self.drawn[key] = self.record.draw(
                self.me.seat,
                worths,
                lambda index: {**sorts[index], f"~{decision.kind}": worths[index] / 10},
                now,
                TEMPERATURES.get(decision.kind, USUAL_TEMPERATURE),
            )
        return among[self.drawn[key]]


def holdings(state, player):
    """All that the critic knows of a player."""
    found = Counter([player.civilization, *player.techs, *player.cards, *player.hand])
    found.update(("first" if player.seat == state.first else "second", player.government))
    if not all(other.cities for other in state.players):
        return found
    mine, force = Forecast(state, player), forces.force_of(state, player)
    stacks = figures.stacks_of(state, player)
    room = {f"room:{tech}": mine.coin_room(tech) for tech in player.techs}
    for name, left in room.items():
        found.update({name: left, f"any-{name}": 1} if left > 0 else {})
    free = len(player.cities) < cities.city_limit(state, player)
    found.update(
        coins=mine.coins,
        turns=min(12, mine.turns(Road.ECONOMIC)),
        trade=player.trade / 3,
        income=mine.income / 2,
        arts=mine.arts / 2,
        production=sum(yields.production(state, player, city) for city in player.cities) / 3,
        culture=min(10, player.culture) / 2,
        track=player.track / 2,
        resources=len(player.resources),
        harvests=len(mine.resources),
        wonders=len(player.wonders),
        settling=free
        and any(
            s.scouts and not cities.site_obstacle(state, player, at) for at, s in stacks.items()
        ),
        may_settle=free and any(stack.scouts for stack in stacks.values()),
        armies=sum(stack.armies for stack in stacks.values()),
        scouts=sum(stack.scouts for stack in stacks.values()),
        units=min(7, force.units),
        one_army=force.score() / 3,
        two_armies=force.score(2) / 3,
        danger=3 * forces.danger(state, player),
        pressure=3 * forces.pressure(state, player),
    )
    found[f"cities:{len(player.cities)}"] = 1
    return found


def position(state):
    amounts = holdings(state, state.players[0])
    amounts.subtract(holdings(state, state.players[1]))
    most = max(yields.coins(state, player) for player in state.players)
    stages = [np.interp(most, COINS, row) for row in np.eye(len(COINS))]
    return Row(
        {name: amount for name, amount in amounts.items() if amount},
        [*stages, *(state.phase is phase for phase in PHASES[1:])],
    )


def outcome(state):
    if state.result is None:
        return 0
    [winner] = state.result.winners
    loser = Forecast(state, state.players[1 - winner])
    turns = min(3, loser.soonest, 0.45 * (COINS_TO_WIN - loser.coins))
    points = WIN + TURN * (2.5 if state.result.victory == Road.MILITARY else turns)
    return -points if winner else points


def play(seed):
    """Most games have both expansions, where there is more to learn."""
    driver = api.start(["Ann", "Bo"], seed=seed, expansions=expansion_ids() if seed % 5 else ())
    record, drawn, moment = Record(seed), {}, None
    while (decision := driver.decision) and driver.state.turn <= LAST_TURN:
        state, seat = driver.state, decision.seat
        if not record.positions or (
            state.phase in PHASES
            and decision.rest
            and moment != (moment := (state.turn, state.phase))
        ):
            record.positions.append(position(state))
        option = obvious(decision) or policy.answer(
            Pupil(
                record,
                drawn,
                driver.view(seat).state,
                decision,
                partial(driver.redeal, seat),
                UNAIDED,
            )
        )
        driver.choose(option.id)
    record.outcome = outcome(driver.state)
    return record


def refit(lots):
    doubts = np.array([DOUBT, *[CIRCUMSTANCE_DOUBT] * (lots.width - 1)])
    # Research swings the game most, and its rules of thumb are on a larger scale.
    scales = [2 if name.startswith(("tech:", "adopt:")) else 1 for name in lots.names]
    fitted = lots.solve(np.diag(np.kron(scales, doubts) ** -2.0))
    lines = []
    for trait, row in sorted(fitted.items()):
        named = zip(Circumstances._fields, row, strict=True)
        kept = {name: round(points, 1) for name, points in named if abs(points) >= LEAST}
        # A trait with ~ takes up what would otherwise be blamed on the others.
        if kept and not trait.startswith("~"):
            lines.append(f'  "{trait}": {json.dumps(kept)}')
    Path(str(lessons.FILE)).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    lessons.table.cache_clear()


def main():
    args = learning.arguments(__doc__.splitlines()[0], games=1000)
    learner = Learner(len(COINS) + len(PHASES) - 1, len(Circumstances._fields), TRACE)
    learning.run(args, learner, play, lessons.table, refit)


if __name__ == "__main__":
    main()
