"""The culture track and the hand of culture events."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import NUMERALS
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Timing
from civboard.civilization.rules import offers, victory
from civboard.civilization.rules.abilities import use_ability
from civboard.civilization.rules.ask import all_final, card_option
from civboard.civilization.rules.decks import back_of, discard_openly, draw
from civboard.civilization.rules.great_people import gain_great_person
from civboard.civilization.rules.treasury import gain_culture, gain_trade
from civboard.civilization.rules.words import with_use
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision, Flow, Option, Refusal, Secrecy
from civboard.kit.log import tell
from civboard.kit.piles import distinct, plus, without
from civboard.kit.wording import a, because

STARTING_HAND: Final = 2
SECTION: Final = "Culture track"


def hand_size(state: State, player: Player) -> int:
    return STARTING_HAND + stats.CULTURE_HAND(state, player)


def events_held(state: State, player: Player) -> list[str]:
    return [card for card in player.hand if back_of(state, card).startswith("event-")]


def track_level(state: State, player: Player) -> int:
    return state.catalog.track[max(0, player.track - 1)].level


def step_price(state: State, player: Player, space: int) -> tuple[int, int]:
    """The culture and the trade that it costs to enter a space, counted from 1."""
    printed = state.catalog.track[space - 1]
    return (
        max(0, printed.culture + stats.STEP_CULTURE(state, player, printed)),
        max(0, printed.trade + stats.STEP_TRADE(state, player, printed)),
    )


def next_spaces(state: State, player: Player) -> list[int]:
    """The spaces that one step on the track can reach: the next, or more if a card jumps."""
    skipped = {s for spaces in triggers.SKIPPED_SPACES.answers(state, player) for s in spaces}
    spaces = []
    for space in range(player.track + 1, len(state.catalog.track) + 1):
        spaces.append(space)
        if space not in skipped:
            break
    return spaces


def advance_options(state: State, player: Player) -> Iterator[Option]:
    for space in next_spaces(state, player) if player.culture else ():
        culture, trade = step_price(state, player, space)
        if culture <= player.culture and trade <= player.trade:
            option_id = "advance" if space == player.track + 1 else f"advance:{space}"
            label, price = f"Advance to space {space}", _price_text(culture, trade)
            yield Option(
                option_id,
                label,
                _reward_text(state, space),
                price,
                SECTION,
                value=space,
                price=_price(culture, trade),
                final=True,
            )


def advance_refusals(state: State, player: Player) -> Iterator[Refusal]:
    for space in next_spaces(state, player):
        culture, trade = step_price(state, player, space)
        label, price = f"Advance to space {space}", _price_text(culture, trade)
        if culture > player.culture:
            reason = f"needs {culture} culture, you have {player.culture}"
            yield Refusal(label, reason, price, SECTION, price=_price(culture, trade))
        elif trade > player.trade:
            reason = f"needs {trade} trade, you have {player.trade}"
            yield Refusal(label, reason, price, SECTION, price=_price(culture, trade))


def _price(culture: int, trade: int) -> tuple[tuple[int, str], ...]:
    return ((culture, "culture"), (trade, "trade")) if trade else ((culture, "culture"),)


def _price_text(culture: int, trade: int) -> str:
    return f"{culture} culture" + (f", {trade} trade" if trade else "")


def _reward_text(state: State, space: int) -> str:
    printed = state.catalog.track[space - 1]
    event = f"a level {NUMERALS[printed.level]} event"
    return {"event": event, "great-person": "a great person"}.get(printed.reward, "victory")


def buy_step(state: State, player: Player, space: int) -> Flow[None]:
    culture, trade = step_price(state, player, space)
    gain_culture(state, player, -culture, "culture track")
    gain_trade(state, player, -trade, "culture track")
    yield from _enter(state, player, space, "")


def free_steps(state: State, player: Player, steps: int, cause: str) -> Flow[None]:
    for _ in range(steps):
        options = [
            Option(
                f"advance:{space}",
                f"Space {space}",
                _reward_text(state, space),
                value=space,
                final=True,
            )
            for space in next_spaces(state, player)
        ]
        if options:
            option = yield Decision(
                player.seat, DecisionKind.ADVANCE, f"{cause}: advance where?", options
            )
            yield from _enter(state, player, option.value, cause)


def _enter(state: State, player: Player, space: int, cause: str) -> Flow[None]:
    player.track = space
    text = f"{player.name} advances to space {space} of the culture track{because(cause)}."
    tell(state, player, EventKind.TRACK, text)
    printed = state.catalog.track[space - 1]
    if printed.reward == "great-person":
        yield from gain_great_person(state, player, "culture track")
        return
    if printed.reward == "victory":
        victory.win(state, player, "culture")
    yield from draw_events(state, player, printed.level, 1, "culture track")


def draw_events(state: State, player: Player, level: int, number: int, cause: str) -> Flow[None]:
    deck = f"event-{level}"
    for _ in range(number):
        draws = 1 + stats.EVENT_DRAWS(state, player)
        player.drawn = plus((), *[card for _ in range(draws) if (card := draw(state, deck))])
        if not player.drawn:
            break
        card = yield from keep_one(state, player, "Keep which culture event?")
        draws_text = f"{player.name} draws {a(state.catalog.name(deck))}"
        secret = f"{draws_text}{because(cause)}: {with_use(state, player, card)}."
        text = f"{draws_text}{because(cause)}."
        tell(state, player, EventKind.EVENT_DRAWN, text, secret=secret, barrier="a card was drawn")
    yield from discard_to_hand_size(state, player)


def keep_one(state: State, player: Player, prompt: str) -> Flow[str]:
    """Have the player keep one of their `drawn` cards, and discard the others faceup."""
    kept = player.drawn[0]
    if len(player.drawn) > 1:
        option = yield Decision(
            player.seat,
            DecisionKind.KEEP,
            prompt,
            lambda: all_final(
                card_option(state, "keep", c, secret=True) for c in distinct(player.drawn)
            ),
            secrecy=Secrecy.PRIVATE,
        )
        kept = option.value
    others, player.drawn = without(player.drawn, kept), ()
    player.hand = plus(player.hand, kept)
    for card in others:
        discard_openly(state, player, card)
    return kept


def discard_options(state: State, player: Player) -> list[Option]:
    held = distinct(events_held(state, player))
    return all_final(card_option(state, "discard", card, secret=True) for card in held)


def discard_to_hand_size(state: State, player: Player) -> Flow[None]:
    while len(player.hand) > STARTING_HAND and len(events_held(state, player)) > (
        size := hand_size(state, player)
    ):
        option = yield Decision(
            player.seat,
            DecisionKind.DISCARD,
            f"You may hold {size} culture events. Discard which?",
            lambda: (
                discard_options(state, player) + offers.offered(state, player, Timing.DISCARDING)
            ),
            secrecy=Secrecy.PRIVATE,
        )
        if option.value in player.hand:
            player.hand = without(player.hand, option.value)
            discard_openly(state, player, option.value)
        else:
            yield from use_ability(state, player, option.value)
