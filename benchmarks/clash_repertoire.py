"""Where the points of Clash of Cultures' computer players come from, and which cards they use.

    python -m benchmarks.clash_repertoire [--level LEVEL] [--games N]

Four players of one level play. Every second game has the expansion.
"""

import argparse
from collections import Counter
from statistics import fmean

from civboard.clash.content.catalog import catalog
from civboard.clash.content.terms import BARBARIANS, Mood, Row
from civboard.clash.game import GAME
from civboard.clash.rules import advances, scoring
from civboard.kit.seats import Seat

FIRST_SEED = 1_000_000
LAST_AGE = 16
"""The turn at which moods are counted. After it, a good mood has little use."""
DEEDS = (
    "founded",
    "wonder",
    "leader",
    "battle",
    "capture",
    "influence",
    "offer",
    "gain over a cap",
)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--level", default="normal")
    parser.add_argument("--games", type=int, default=30)
    args = parser.parse_args()
    box, rows, cities, used, deeds = catalog(GAME.setup.expansions), [], [], set(), Counter()
    moods, governed = Counter(), []
    for seed in range(FIRST_SEED, FIRST_SEED + args.games):
        seats = [Seat(name, None, args.level) for name in ("Ann", "Bo", "Cy", "Di")]
        driver = GAME.start(seats, seed, GAME.setup.expansions[: seed % 2])
        while driver.decision and driver.state.turn < LAST_AGE:
            driver.choose(GAME.decide(driver, args.level))
        moods.update(city.mood for city in driver.state.cities if city.owner != BARBARIANS)
        while driver.decision:
            driver.choose(GAME.decide(driver, args.level))
        state = driver.state
        for player in state.players:
            rows.append(scoring.by_row(state, player))
            cities.append(len(state.cities_of(player.seat)))
            governed.append(bool(advances.government(state.catalog, player.advances)))
            used.update(player.advances, (claim.goal for claim in player.claims))
        used.update(state.builders)
        for event in driver.events():
            deeds[event.kind] += 1
            deeds["gain over a cap"] += "has no room for" in event.text
            if event.kind in ("ability", "tactic") and event.topic in box.actions:
                card = box.actions[event.topic]
                used.add(card.effect if event.kind == "ability" else card.tactic)
    print(f"{fmean(map(sum, rows)):.1f} points and {fmean(cities):.1f} cities a player")
    print(
        f"{fmean(n >= 4 for n in cities):.0%} have four or more, {fmean(governed):.0%} a government"
    )
    print(", ".join(f"{moods[mood] / moods.total():.0%} {mood.name.lower()}" for mood in Mood))
    for row in Row:
        print(f"  {row.name.lower():12}{fmean(scores[row] for scores in rows):5.1f}")
    for kind in ("advances", "wonders", "goals", "effects", "tactics"):
        cards = getattr(box, kind)
        print(f"{len(used & cards.keys())} of {len(cards)} {kind} used")
    for kind in DEEDS:
        print(f"{deeds[kind] / args.games:5.1f} {kind} a game")


if __name__ == "__main__":
    main()
