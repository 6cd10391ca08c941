"""Learns a game's win chance from games between the players of its league.

    python -m scripts.train_model [--game GAME] --games N [--league NAME=WEIGHT,...] [--check]

The games are kept in a folder, so a run can be stopped at any time and started again: it plays
only those that are missing, and then fits a model to them all. After a change to the features the
games are replayed, which is much quicker than playing them.
"""

import argparse
import hashlib
import inspect
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks import sparring
from benchmarks.records import Record, kept_games
from civboard import games
from civboard.cli import workers
from civboard.kit.board_game import BoardGame
from civboard.kit.search.model import FILE_NAME, Model
from scripts.training import fitting, league, positions
from scripts.training.positions import Positions, Sample

REPOSITORY = Path(__file__).parent.parent
GAMES_IN_A_FILE = 100


def play_missing(game: BoardGame[Any], folder: Path, args: argparse.Namespace) -> None:
    kept = {record.seed for record in kept_games(folder)}
    seeds = [seed for seed in range(args.seed, args.seed + args.games) if seed not in kept]
    partners = sparring.module_of(game.id)
    play = partial(league.play, game.id, args.league or partners.LEAGUE, partners.NOISE)
    for record in workers.results(play, seeds, workers.how_many(args.jobs)):
        record.keep_in(folder)


def _keep_positions(game_id: str, job: tuple[Path, list[Record]]) -> None:
    path, batch = job
    positions.sample_of(game_id, batch).save(path)


def all_positions(game: BoardGame[Any], folder: Path, jobs: int) -> Sample:
    """Each batch of games is replayed once for each version of the features' source."""
    records, source = kept_games(folder), Path(inspect.getfile(game.strategy().features))
    files = sorted(source.parent.glob("*.py")) if source.stem == "__init__" else [source]
    version, batches = [file.read_bytes() for file in files], {}
    for start in range(0, len(records), GAMES_IN_A_FILE):
        batch = records[start : start + GAMES_IN_A_FILE]
        name = hashlib.sha256(repr((version, batch)).encode()).hexdigest()[:16]
        batches[folder / f"{name}.npz"] = batch
    for stale in set(folder.glob("*.npz")) - set(batches):
        stale.unlink()
    missing = [job for job in batches.items() if not job[0].exists()]
    list(workers.results(partial(_keep_positions, game.id), missing, jobs))
    return positions.joined([Sample.load(path) for path in batches])


def measure(model: Model, tables: list[Positions]) -> None:
    for table in tables:
        count, size = len(set(table.seeds.tolist())), table.won.shape[1]
        print(f"{size} players, {count} games: log loss {fitting.log_loss(model, [table]):.3f}")
    print(f"All tables: log loss {fitting.log_loss(model, tables):.4f}")
    for forecast, came_true, count in fitting.calibration(model, tables):
        print(f"  a forecast of {forecast:6.1%} came true in {came_true:6.1%} of {count:,}")


def weighted_names(text: str) -> dict[str, float]:
    pairs = (entry.partition("=") for entry in text.split(","))
    return {name: float(weight or 1) for name, _, weight in pairs}


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", default=games.DEFAULT, help="which game")
    parser.add_argument("--games", type=int, default=0, help="how many seeds to have played")
    parser.add_argument("--seed", type=int, default=0, help="the first of those seeds")
    parser.add_argument("--league", type=weighted_names, help="default: the game's LEAGUE")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    parser.add_argument("--folder", type=Path, help="for the games (default: .training/GAME)")
    parser.add_argument("--model", type=Path, help="the model's file (default: the shipped one)")
    parser.add_argument("--check", action="store_true", help="only measure the model on the games")
    for name, default in fitting.Settings._field_defaults.items():
        parser.add_argument(f"--{name}", type=type(default), default=default, help="of the fit")
    args = parser.parse_args(arguments)
    game = games.load(args.game)
    folder = args.folder or REPOSITORY / ".training" / game.id
    path = args.model or REPOSITORY / "assets" / game.id / FILE_NAME
    folder.mkdir(parents=True, exist_ok=True)
    play_missing(game, folder, args)
    sample = all_positions(game, folder, workers.how_many(args.jobs))
    if args.check:
        model = Model.read(path)
        measure(model, list(positions.joined([sample], model.names).tables.values()))
        return
    learned, held_out = fitting.split(sample)
    if not learned or not held_out:
        parser.error(f"too few finished games; ask for --games {fitting.HELD_OUT} or more")
    settings = fitting.Settings(*(getattr(args, name) for name in fitting.Settings._fields))
    fit = partial(fitting.fit, sample.names, learned, settings, game.strategy().direction)
    networks = [fit(seed) for seed in range(settings.networks)]
    model = fitting.calibrated(fitting.averaged(networks), held_out)
    measure(model, held_out)
    draft = path.with_suffix(".draft")
    draft.write_text(model.as_json(), encoding="utf-8")
    draft.replace(path)


if __name__ == "__main__":
    main()
