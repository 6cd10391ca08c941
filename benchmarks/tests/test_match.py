"""A match seats everybody fairly, and goes on where a stopped run left off."""

from argparse import Namespace

from benchmarks import match
from benchmarks.records import kept_games


def test_four_seeds_give_each_player_each_seat_with_and_without_expansions():
    tables = [match.table("clash", ("easy", "random"), seed) for seed in range(4)]
    assert len({(table.players[0], bool(table.expansions)) for table in tables}) == 4


def test_a_longer_match_plays_only_the_games_that_were_not_kept(tmp_path):
    def played(count):
        args = Namespace(game="clash", seed=0, games=count, jobs=1, keep=tmp_path)
        return list(match.match(("random", "random"), args))

    [first], [again, second] = played(1), played(2)
    assert (again.record, again.result, again.thinking) == (first.record, first.result, [])
    assert second.thinking
    assert kept_games(tmp_path) == [first.record, second.record]
