"""A group at one shared screen with a phone each, who play recorded choices by keys and taps."""

import asyncio
import json
import random
from argparse import Namespace
from collections import Counter
from contextlib import asynccontextmanager
from functools import partial
from ipaddress import ip_address
from itertools import count

from civboard.cli.guests import make_doors
from civboard.engine.decision import Secrecy
from civboard.serve.phone.page import PhonePage
from civboard.storage.journal import Journal
from civboard.tui.app import CivboardApp
from civboard.tui.civilization.prompt.look_ahead import PICKED_BY
from civboard.tui.play.session import ScreenState
from tests.every_game import tables
from tests.serve.guests import LOOPBACK
from tests.tui.civilization import typist as civilization
from tests.tui.clash import typist as clash
from tests.tui.sitting import LARGE, Sitting

TYPISTS = {"civilization": civilization.Typist, "clash-of-cultures": clash.Typist}
LONGEST_RUN = 4


def rows_of(page):
    sections = page["question"]["sections"] if page["question"] else []
    return [row for section in sections for row in section["rows"]]


def answers_of(row):
    return tuple(row["id"].partition("/")[2].split("+"))


class PlainPhone:
    """A phone without a connection: it reads the page's data and taps its buttons."""

    def __init__(self, host, seat):
        self.access = host.join(seat, phone=True)
        self.page = PhonePage(self.access)

    async def tap(self, ticket, run):
        rows = rows_of(self.page.draw())
        fitting = [row for row in rows if answers_of(row) == run[: len(answers_of(row))]]
        assert fitting, f"{run} is not among {[row['id'] for row in rows]}"
        assert self.page.tap(fitting[0]["id"])

    def heard(self):
        return json.dumps(self.page.draw(), ensure_ascii=False)


class NeedsTheHand(Exception):
    pass


def typist_for(play, choices):
    class WithoutLooking(TYPISTS[play.game.id]):
        def _towards(self, row):
            if row.key == "h":
                raise NeedsTheHand
            return super()._towards(row)

    return WithoutLooking(play, choices)


def keen_on_cards(game, seed):
    """A computer player who also plays a secret card half of the times that one is offered."""
    chance = random.Random(seed)

    def decide(driver):
        secret = [option.id for option in driver.decision.options if option.secret]
        if secret and chance.random() < 0.5:
            return chance.choice(secret)
        return game.decide(driver, "normal")

    return decide


def whole_game(game, seed):
    """A new game for three with every expansion, and the choices that play it to its end."""
    driver = tables.usual(game, game.setup.expansions, 3).start(seed)
    return driver, civilization.record(driver, keen_on_cards(game, seed))


def middle_of_a_game(game, length, seed=1):
    """A game for three, and at least so many choices, of which the first needs a hand."""
    driver = tables.usual(game, game.setup.expansions, 3).start(seed)
    driver.checks_rest_points, decide = False, keen_on_cards(game, seed)
    while driver.state.turn < 4 or not needs_a_hand(driver.decision, chosen := decide(driver)):
        driver.choose(chosen if driver.state.turn >= 4 else decide(driver))
    first, end = iter([chosen]), len(driver.steps) + length
    choices = civilization.record(
        driver,
        lambda twin: next(first, None) or decide(twin),
        lambda twin: len(twin.steps) >= end and twin.decision.rest,
    )
    return driver, choices


def needs_a_hand(decision, option_id):
    return decision.secrecy is Secrecy.PRIVATE or decision.find(option_id).secret


def strings_in(data):
    if isinstance(data, dict):
        data = [*data, *data.values()]
    if isinstance(data, list | tuple):
        return {text for each in data for text in strings_in(each)}
    return {data} if isinstance(data, str) else set()


class Secrets:
    """Follows what each viewer must not be shown. The viewer None is the shared screen."""

    def __init__(self, driver):
        self._driver, self._steps, self._secrets = driver, 0, set()
        self._known = {viewer: set() for viewer in (None, *range(len(driver.state.names)))}
        self._unknown = {viewer: set() for viewer in self._known}

    def _cards(self, viewer):
        """Those in a view, but not techs, which anybody can read about before learning them."""
        catalog = self._driver.state.catalog
        seen = strings_in(self._driver.view(viewer).to_dict()) & catalog.cards.keys()
        return [catalog[card] for card in seen if card not in getattr(catalog, "techs", ())]

    def kept_from(self):
        """For each viewer: the others' cards by name, and what only the others were told."""
        steps = self._driver.steps
        events = [event for step in steps[self._steps :] for event in step.events]
        cards = {viewer: self._cards(viewer) for viewer in self._known}
        new = {card.name for seen in cards.values() for card in seen}
        new = (new | {event.secret for event in events if event.secret}) - self._secrets
        self._steps, self._secrets = len(steps), self._secrets | new
        for viewer, known in self._known.items():
            fresh = {f"{card.name} {card.text}" for card in cards[viewer]} - known
            fresh |= {event.told_to(viewer) for event in events}
            known |= fresh
            lately, ever = "\n".join(fresh), "\n".join(known) if new else ""
            self._unknown[viewer] = {
                *(secret for secret in self._unknown[viewer] if secret not in lately),
                *(secret for secret in new if secret not in ever),
            }
        return self._unknown


@asynccontextmanager
async def shared_screen(driver, folder):
    flags = Namespace(listen=ip_address(LOOPBACK), ssh_port=0, web_port=0, saves_dir=folder)
    journal = Journal.create(driver, folder / "friday.jsonl")
    app = CivboardApp(folder, journal=journal, doors=partial(make_doors, flags))
    async with app.run_test(size=LARGE) as pilot:
        await pilot.pause()
        try:
            yield Sitting(pilot)
        finally:
            journal.close()


def _takes_a_detour(decision, run):
    """A computer may pick figures first, for a card that screens and phones list with the phase."""
    first, *later = map(decision.find, run)
    return decision.kind in PICKED_BY and not first.secret and any(o and o.secret for o in later)


async def play_together(table, phones, choices, *, check_every=1):
    """Returns how many keys, taps of each kind of question, and secrets looked for there were."""
    typist, secrets, counts = typist_for(table.play, choices), Secrets(table.driver), Counter()
    session, made, rounds = table.session, len(table.driver.steps), count()
    if table.play.handover and not session.unveils:
        # A loaded game opens covered, until somebody is there to play it.
        await table.press("enter")
    while to_come := typist.to_come:
        assert session.screen_state is not ScreenState.CURTAIN and session.viewer is None, (
            table.text
        )
        assert table.app.failure is None and counts["keys"] < 30 * len(choices), table.text
        seat, kind = to_come[0].seat, to_come[0].kind
        try:
            if session.screen_state is ScreenState.WAITING or seat in session.on_phones:
                # Meanwhile the shared screen may ask another player, who needs no secret.
                assert session.asking or table.driver.state.names[seat] in table.prompt, table.text
                raise NeedsTheHand
            await table.press(*(keys := typist.next_keys()))
            counts["keys"] += len(keys)
        except NeedsTheHand:
            before, run = len(table.driver.steps), [each.option for each in to_come[:LONGEST_RUN]]
            asking = table.play.access.asking(seat)
            if _takes_a_detour(asking.decision, run):
                table.play.change(partial(session.choose, run[0]))
                continue
            await phones[seat].tap(asking.ticket, tuple(run))
            await table.until(lambda before=before: len(table.driver.steps) > before)
            counts.update(["taps", f"taps in {kind}"])
        if next(rounds) % check_every == 0 or session.screen_state is ScreenState.WAITING:
            await asyncio.sleep(0)
            shown = {None: " ".join(table.text.replace("│", " ").split())}
            shown |= {seat: phone.heard() for seat, phone in enumerate(phones)}
            for viewer, kept in secrets.kept_from().items():
                assert not [each for each in kept if each in shown[viewer]], shown[viewer]
                counts["secrets looked for"] += len(kept)
    assert table.chosen[made:] == [choice.option for choice in choices]
    return counts
