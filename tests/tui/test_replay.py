import pytest

from civboard import api
from civboard.civilization.bots import decide
from civboard.civilization.ruleset import RULES
from civboard.storage.journal import Journal
from civboard.storage.loading import load
from civboard.storage.replay import Replay
from civboard.storage.writing import save
from tests.tui.user import FROZEN, LARGE, opened, with_a_save


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    driver = api.start(["Ann", "Bo"], seed=2)
    while driver.decision:
        driver.choose(decide(driver, "normal"))
    path = tmp_path_factory.mktemp("shipped") / "sample.jsonl"
    save(driver, path)
    return Replay.open(RULES, path)


async def test_steps_by_choice_phase_and_turn(saves):
    replay = Replay.open(RULES, FROZEN)
    async with opened(saves, replay=replay) as user:
        viewer = user.app.screen

        async def after(*keys):
            await user.press(*keys)
            return viewer.scene.view.state.turn, viewer.scene.view.state.phase

        await user.press("left", "right", "right", "left")
        assert viewer.playhead.index == 1
        assert (await after("pagedown", "pagedown"))[0] == 3
        assert (await after("left"))[0] == 2
        assert await after("up", "up") == (2, "city-management")
        assert await after("down") == (2, "movement")
        await user.press("pageup")
        assert replay.moments[viewer.playhead.index - 1].turn == 1
        await user.press("end", "right", "b")
        assert viewer.playhead.index == replay.choices
        assert user.notices == ["There is no later battle."]


async def test_the_arrows_inspect_the_map_until_escape(saves):
    async with opened(saves, replay=Replay.open(RULES, FROZEN)) as user:
        await user.press("i", "right", "up")
        assert "J8" in user.text
        await user.press("escape", "right")
        assert "J8" not in user.text
        assert user.app.screen.playhead.index == 1


async def test_an_unfinished_game_keeps_its_secrets_until_a_seat_is_chosen(saves):
    replay = Replay.open(RULES, FROZEN)
    secret = next(event for event in replay.events() if event.secret and event.audience == (1,))
    async with opened(saves, LARGE, replay=replay) as user:

        async def in_the_log():
            await user.press("slash", "right")
            rows = user.app.screen.query_one("LogSearch Picker").rows
            await user.press("escape")
            return any(secret.secret in row.plain for row in rows)

        assert not await in_the_log()
        for viewpoint, told in (("As Ann", False), ("As Zoë", True), ("With everything", True)):
            await user.press("w")
            await user.pick(viewpoint)
            await user.pick("Show them")
            assert await in_the_log() == told


@pytest.mark.parametrize("refusal", ["enter", "escape"])
async def test_an_unfinished_game_asks_before_it_shows_secrets(saves, refusal):
    async with opened(saves, replay=Replay.open(RULES, FROZEN), seat=1) as user:
        await user.pilot.pause()
        viewer = user.app.screen_stack[1]
        assert "whoever sees Zoë's secrets" in user.words
        assert viewer.scene.view.seat is None
        await user.press(refusal, "w")
        await user.pick("With everything")
        assert "whoever sees everybody's secrets" in user.words
        await user.press(refusal)
        assert "As the table saw it" in user.text
        assert (viewer.viewpoint.view.seat, viewer.viewpoint.reveal) == (None, False)


async def test_a_finished_game_shows_a_seat_without_asking(saves, finished):
    async with opened(saves, replay=finished, seat=1) as user:
        assert "As Bo saw it" in user.text


async def test_playing_on_asks_who_sits_where_before_anybody_moves(saves):
    async with opened(saves, replay=Replay.open(RULES, FROZEN)) as user:
        await user.press("pagedown", "p")
        assert "Who sits where?" in user.text
        assert user.app.journal is None
        await user.press("up")
        while "Computer" in user.text:
            await user.press("left")
        await user.press("up", "right", "down", "down", "enter")
        assert user.app.journal.driver.controllers == (None, "easy", None)


async def test_the_timeline_of_a_game_that_was_played_on_starts_at_its_turn(saves, tmp_path):
    replay = Replay.open(RULES, FROZEN)
    save(replay.play_on(replay.choices, 1), tmp_path / "on.jsonl")
    async with opened(saves, replay=Replay.open(RULES, tmp_path / "on.jsonl")) as user:
        assert user.app.screen.query_one("Timeline").render().plain.splitlines()[-1] == "5"


async def test_keys_typed_ahead_in_the_list_keep_their_order(saves):
    for name in ("one", "two", "three"):
        with_a_save(saves, name)
    async with opened(saves) as user:
        await user.pick("Replay")
        third = user.app.screen.query_one("Picker").rows[2].plain.split()[0]
        await user.mash("down", "down", "enter")
        await user.settle()
        assert user.app.screen.replay.path.stem == third


async def test_a_search_for_turn_1_leaves_out_turns_10_and_up(saves):
    replay = Replay.open(RULES, FROZEN.with_name("military-victory.jsonl"))
    assert replay.result.turn >= 10
    async with opened(saves, replay=replay) as user:
        await user.press("slash")
        await user.type("t1")
        rows = user.app.screen.query_one("LogSearch Picker").rows
        assert {row.plain.split()[0] for row in rows} == {"T1"}


async def test_playing_on_starts_a_new_file_and_leaves_the_old(saves):
    path = with_a_save(saves)
    async with opened(saves) as user:
        await user.pick("Load")
        await user.press("r", "pagedown")
        await user.press("p", "enter")
        assert user.app.journal.path.stem == "evening from turn 2"
        assert user.app.journal.driver.state.turn == 2
    assert path.read_bytes() == FROZEN.read_bytes()


async def test_it_plays_by_itself_and_stops_at_the_end(saves):
    async with opened(saves, replay=Replay.open(RULES, FROZEN)) as user:
        head = user.app.screen.playhead
        await user.press("end", "left", "left", "plus", "plus", "plus", "space")
        for _ in range(200):
            if head.index < head.end:
                await user.pilot.pause(0.05)
        await user.settle()
        assert head.index == head.end
        assert "Paused, speed 16" in user.text


async def test_a_sample_is_offered_with_everything_shown(saves, finished, monkeypatch):
    monkeypatch.setattr("civboard.tui.game_manager.shipped", lambda _: finished.path.parent)
    async with opened(saves, LARGE) as user:
        await user.pick("Replay")
        assert "delete" not in user.text
        await user.pick("sample")
        viewer = user.app.screen
        assert "With everything shown" in user.text
        await user.press("b")
        assert "battle" in [
            event.kind for event in finished.steps[viewer.playhead.index - 1].events
        ]
        await user.press("slash")
        await user.type("founds a city")
        await user.press("enter")
        kinds = [event.kind for event in viewer.playhead.story]
        assert "city-founded" in kinds[-viewer.playhead.fresh :]
        await user.press("s", "r")
        assert viewer.playhead.index == 0


async def test_a_finished_game_ends_on_the_victory_screen_with_a_key_to_replay(saves, finished):
    saves.mkdir()
    journal = Journal.create(load(RULES, finished.path).driver, saves / "won.jsonl")
    winner = finished.names[finished.result.winners[0]]
    async with opened(saves, journal=journal) as user:
        await user.pilot.pause()
        assert f"{winner} wins the {finished.result.victory} victory" in user.text
        await user.press("r")
        assert (user.screen, user.app.screen.playhead.index) == ("ReplayScreen", 0)
        await user.press("s", "q")
        assert (user.screen, user.app.journal) == ("MenuScreen", None)


async def test_a_save_without_a_single_event_opens(tmp_path):
    save(api.start(["Ann", "Bo"], seed=1).redeal(0, 1), tmp_path / "redealt.jsonl")
    async with opened(tmp_path, replay=Replay.open(RULES, tmp_path / "redealt.jsonl")) as user:
        assert (user.screen, user.app.screen.playhead.index) == ("ReplayScreen", 0)


@pytest.mark.parametrize(
    ("name", "expansions"),
    [("clash-base-game", ()), ("clash-with-civilizations", ("civilizations",))],
)
async def test_the_samples_of_clash_are_replayed_to_their_end(saves, name, expansions):
    async with opened(saves, LARGE) as user:
        await user.pick("Replay")
        await user.pick(name)
        await user.press("end")
        state = user.app.screen.scene.view.state
        assert (state.age, state.expansions) == (6, expansions)
        assert state.result.winners
