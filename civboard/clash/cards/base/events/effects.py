"""The effects that many events share.

Events lower moods and remove units only through this module, so that cards can prevent it.
"""

from collections.abc import Iterable, Sequence

from civboard.clash.content.terms import EVENT, SHIP, Mood, Permit, Row
from civboard.clash.hooks import triggers
from civboard.clash.hooks.occasions import Harm
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import cities, decks, events, units
from civboard.clash.rules.ask import choose_city
from civboard.clash.rules.treasury import gain, lose, room
from civboard.clash.rules.words import points_text
from civboard.clash.state.pieces import City, Unit
from civboard.clash.state.player import Award, Player
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import plus, without


def everyone(use: Use) -> list[Player]:
    """Every player, clockwise from the one who drew the event."""
    return use.state.starting_with(use.player.seat)


def protected(use: Use, player: Player) -> bool:
    """Whether an advance protects a player from this event. If so, the log says that."""
    immune = events.immune(use.state, player, use.card.id)
    if immune:
        text = f"{player.name} is protected from {use.name}."
        tell(use.state, player, "spared", text, topic=use.card.id)
    return immune


def contagion(use: Use, player: Player) -> bool:
    """Whether the player owns an advance with `Permit.CONTAGION`. A borrowed one does not count."""
    return any(Permit.CONTAGION in use.state.catalog[card].permits for card in player.advances)


def calm(among: Iterable[City]) -> list[City]:
    """The cities whose mood can still fall, the cheapest to raise again first."""
    return sorted((city for city in among if city.mood > Mood.ANGRY), key=lambda city: city.size)


def lower(use: Use, player: Player, among: Iterable[City], steps: int = 1) -> Flow[None]:
    """Lower the mood of all these cities of one player."""
    harm = Harm(use.card.id, cities=calm(among))
    if harm.cities:
        yield from triggers.EVENT_HARM.fire(use.state, player, harm)
    for city in harm.cities:
        cities.change_mood(use.state, city, -steps, use.name)


def lower_some(use: Use, player: Player, among: Iterable[City], number: int = 1) -> Flow[None]:
    """Have the player pick `number` different cities, and lower their mood."""
    left, picked = calm(among), list[City]()
    while len(picked) < number < len(picked) + len(left):
        prompt = f"{use.name}: which city loses a step of mood?"
        picked.append((yield from choose_city(use.state, player, prompt, left, use.card.id)))
        left.remove(picked[-1])
    yield from lower(use, player, picked or left)


def feed(use: Use, player: Player, food: int) -> Flow[None]:
    """Give a player food from an event, first letting their cards make room for it."""
    if food > room(use.state, player, "food"):
        yield from triggers.FOOD_SPILLS.fire(use.state, player)
    gain(use.state, player, use.name, food=food)


def starve(use: Use, player: Player, food: int, among: Iterable[City]) -> Flow[None]:
    """The player loses food. If there is too little, one of these cities becomes Angry."""
    if lose(use.state, player, use.name, food=food) < food and (left := calm(among)):
        prompt = f"{use.name}: which city becomes Angry?"
        city = yield from choose_city(use.state, player, prompt, left, use.card.id)
        yield from lower(use, player, [city], city.mood - Mood.ANGRY)


def remove(use: Use, player: Player, doomed: Sequence[Unit]) -> Flow[int]:
    """Remove a player's units for an event. Returns how many were lost, not counting passengers."""
    state, harm = use.state, Harm(use.card.id, units=list(doomed))
    if harm.units:
        yield from triggers.EVENT_HARM.fire(state, player, harm)
    units.destroy(state, harm.units, use.name)
    for space in sorted({unit.space for unit in harm.units if unit.kind == SHIP}):
        stranded = yield from units.choose_stranded(state, player.seat, space)
        units.destroy(state, stranded, "too few ships")
    return len(harm.units)


def remove_some(use: Use, player: Player, among: Sequence[Unit], number: int = 1) -> Flow[int]:
    prompt = f"{use.name}: remove {number} of these units."
    doomed = yield from units.choose_units(player, prompt, among, number, topic=use.card.id)
    return (yield from remove(use, player, doomed))


def award(use: Use, player: Player, points: float) -> None:
    """Give a player an event's victory points. The card then leaves the game."""
    if not points:
        return
    state, card = use.state, use.card.id
    decks.take_from_table(state, card)
    state.in_play = tuple(other for other in state.in_play if other != card)
    player.awards += (Award(Row.EVENTS, card, int(2 * points)),)
    text = f"{player.name} scores {points_text(points)} VP ({use.name})."
    tell(state, player, "points", text, topic=card)


def stay_in_play(use: Use) -> None:
    decks.take_from_table(use.state, use.card.id)
    use.state.in_play = plus(use.state.in_play, use.card.id)
    tell(use.state, None, "card", f"{use.name} stays in play.", topic=use.card.id)


def leave_play(use: Use) -> None:
    use.state.in_play = without(use.state.in_play, use.card.id)
    decks.discard(use.state, EVENT, use.card.id, use.player)
    tell(use.state, None, "card", f"{use.name} is over.", topic=use.card.id)
