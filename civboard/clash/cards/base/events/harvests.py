"""Good years, famines, and the people that they bring or drive away."""

from civboard.clash.cards.base.events import effects
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import SETTLER
from civboard.clash.hooks.registry import Use
from civboard.clash.hooks.triggers import EVENT_TEXT
from civboard.clash.rules import units
from civboard.clash.rules.ask import choose_player
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.treasury import gain, room
from civboard.engine.decision import Flow, Option


@EVENT_TEXT.on("fine-year-you", "good-year-you", "splendid-year-you")
def food_for_you(use: Use) -> Flow[None]:
    return effects.feed(use, use.player, use["food"])


@EVENT_TEXT.on("fine-year-everyone", "good-year-everyone", "splendid-year-everyone")
def food_for_everyone(use: Use) -> Flow[None]:
    for player in effects.everyone(use):
        yield from effects.feed(use, player, use["food"])


@EVENT_TEXT.on("fine-year-shared", "good-year-shared", "splendid-year-shared")
def food_to_share(use: Use) -> Flow[None]:
    state = use.state
    yield from effects.feed(use, use.player, use["food"])
    rivals = [rival for rival in state.rivals(use.player) if room(state, rival, "food")]
    limits = [room(state, rival, "food") for rival in rivals]
    amount = min(use["food"], sum(limits))
    items = [Option(f"player:{rival.seat}", rival.name, value=rival.seat) for rival in rivals]
    prompt = f"{use.name}: give {amount} food from the supply to the others."
    picking = bounded(DecisionKind.CHOICE, prompt, items, limits, amount, amount, use.card.id)
    shares = yield from pick(use.player, picking)
    for rival in rivals:
        gain(state, rival, use.name, food=shares.count(rival.seat))


@EVENT_TEXT.on("famine", "severe-famine")
def famine(use: Use) -> Flow[None]:
    player = use.player
    if not effects.protected(use, player):
        yield from effects.starve(use, player, use["food"], use.state.cities_of(player.seat))


def _settler_for_a_rival(use: Use) -> Flow[None]:
    state, card = use.state, use.card.id
    if able := [r for r in state.rivals(use.player) if units.cities_with_room(state, r, SETTLER)]:
        prompt = f"{use.name}: which other player gets a settler?"
        rival = yield from choose_player(state, use.player, prompt, able, card)
        yield from units.free_unit_in_a_city(state, rival, SETTLER, card)


@EVENT_TEXT.on("population-boom-spawn", "population-boom-move")
def population_boom(use: Use) -> Flow[None]:
    yield from units.free_unit_in_a_city(use.state, use.player, SETTLER, use.card.id)
    yield from _settler_for_a_rival(use)


@EVENT_TEXT.on("migration")
def migration(use: Use) -> Flow[None]:
    yield from _settler_for_a_rival(use)
    yield from effects.lower_some(use, use.player, use.state.cities_of(use.player.seat))
