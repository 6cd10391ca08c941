"""No file of a redealt game holds the true hands or the true chance key."""

import json

from civboard import api
from civboard.engine.disguise import is_redealt
from civboard.engine.driver import Driver, Position
from civboard.host.thinking import Problem
from civboard.storage.journal import Journal
from civboard.storage.loading import RESTARTED, load
from civboard.storage.writing import save
from tests.every_game import tables


def outline(driver):
    return driver.rules.dump(driver.state), driver.decision, list(driver.events())


def half_made(game):
    return [each for each in tables.positions(tables.largest(game)) if each.position.answers]


def holds_key(path, driver):
    return str(driver.state.chance.key) in path.read_text()


def test_the_save_goes_on_at_the_same_decision_or_starts_its_action_again(game, path):
    restarts = []
    for driver in tables.positions(tables.largest(game)):
        redealt = driver.redeal(driver.decision.seat, 1)
        save(redealt, path)
        assert not holds_key(path, driver)
        loaded = load(game.rules, path)
        if loaded.notices:
            start = Driver(game.rules, Position(driver.position.state))
            assert loaded.notices == (RESTARTED,)
            assert loaded.driver.view(driver.decision.seat) == start.view(driver.decision.seat)
        else:
            assert outline(loaded.driver) == outline(redealt)
        if is_redealt(redealt.position.answers):
            restarts.append(bool(loaded.notices))
        path.unlink()
    assert restarts.count(False) > restarts.count(True)


def test_the_stored_deal_follows_from_what_the_seat_knew(game, path):
    for driver in tables.spread(half_made(game), 8):
        for seat in (None, (driver.decision.seat + 1) % len(driver.state.names)):
            save(driver.redeal(seat, 1), path)
            # A game in which all that the seat cannot see was different from the start.
            other = Driver(game.rules, Position(driver.position.state)).redeal(seat, 2)
            expected = game.rules.dump(other.redeal(seat, 1).position.state)
            assert json.loads(path.read_text().splitlines()[1])["state"] == expected
            path.unlink()


def test_a_card_that_another_seat_chose_in_secret_is_not_named(path):
    driver = api.start(["Ann", "Bo", "Cy"], seed=5, game="clash")
    while not any(option.id.startswith("hide:") for option in driver.decision.options):
        wanted = ("give:objective", "ask:action", "trade", "done")
        made = [step.option for step in driver.steps]
        offered = [each for each in wanted if driver.decision.find(each) and each not in made]
        driver.choose(offered[0] if offered else driver.decision.options[0].id)
    secret = next(o.id for o in driver.decision.options if o.id.startswith("hide:"))
    driver.choose(secret)
    for seed in range(20):
        save(driver.redeal(None, seed), path)
        assert secret not in path.read_text()


def test_a_game_played_past_the_action_keeps_its_whole_log(game, path):
    for driver in tables.spread(half_made(game), 6):
        redealt = tables.wander(driver.redeal(None, 1).redeal(0, 2), 30)
        save(redealt, path)
        loaded = load(game.rules, path)
        assert not holds_key(path, driver)
        assert (outline(loaded.driver), loaded.notices) == (outline(redealt), ())
        path.unlink()


def test_a_journal_and_its_copy_lack_the_true_deal_too(game, path):
    driver, copy = half_made(game)[-1], path.with_name("copy.jsonl")
    with Journal.create(driver.redeal(None, 1), path) as journal:
        tables.wander(journal.driver, 30)
        journal.copy_to(copy)
    for file in (path, copy):
        assert not holds_key(file, driver)
        assert outline(load(game.rules, file).driver) == outline(journal.driver)


def test_the_crash_report_of_a_redealt_game_lacks_the_true_deal(game):
    for driver in tables.spread(half_made(game), 4):
        key = str(driver.state.chance.key)
        assert key in Problem.of(driver, "easy").recipe()
        assert key not in Problem.of(driver.redeal(None, 1), "easy").recipe()
