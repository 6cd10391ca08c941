"""Choices a second of the search's quick policy, beside the released `normal`'s in the same run.

    python -m benchmarks.rollouts [--game GAME] [--games N]

Both play whole two-player games from the same seeds, half of them with all the expansions.
"""

import argparse
import time

from benchmarks import released
from civboard import games
from civboard.kit.seats import Seat

SEED = 2_000_000


def quick_game(game, driver):
    stepper, choices = driver.stepper(), 0
    players = [game.strategy().player(stepper, seat, None) for seat in range(2)]
    while decision := stepper.decision:
        stepper.choose(players[decision.seat](decision))
        choices += 1
    return choices


def released_game(game, driver):
    player = released.player(game.id, "normal")
    while driver.decision:
        driver.choose(player(driver))
    return len(driver.steps)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default=games.DEFAULT, help="which game")
    parser.add_argument("--games", type=int, default=20, help="games for each")
    args = parser.parse_args()
    game = games.load(args.game)
    choices, seconds = [0, 0], [0.0, 0.0]
    for seed in range(SEED - 2, SEED + args.games):
        for index, play in enumerate((quick_game, released_game)):
            expansions = game.setup.expansions if seed % 2 else ()
            driver = game.start([Seat("Ann"), Seat("Bo")], seed, expansions)
            began = time.process_time()
            made = play(game, driver)
            # The first two games load the code and the cards.
            if seed >= SEED:
                choices[index] += made
                seconds[index] += time.process_time() - began
    quick, normal = (made / taken for made, taken in zip(choices, seconds, strict=True))
    print(f"quick policy     {quick:7,.0f} choices a second")
    print(f"released normal  {normal:7,.0f}")
    print(f"ratio            {quick / normal:7.2f}")


if __name__ == "__main__":
    main()
