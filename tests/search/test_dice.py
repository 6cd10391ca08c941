from civboard.kit.search.dice import SpreadChance


def test_four_samples_put_every_draw_once_in_each_quarter():
    samples = [SpreadChance.of_sample(sample, "dice", 3) for sample in range(4)]
    for _ in range(50):
        assert sorted(chance.below(12) // 3 for chance in samples) == [0, 1, 2, 3]


def test_one_sample_rolls_every_face():
    chance = SpreadChance.of_sample(5, "dice", 3)
    assert {chance.below(6) for _ in range(100)} == set(range(6))
