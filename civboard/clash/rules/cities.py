"""A city's place on the map, its mood, and its activations."""

from collections.abc import Callable, Sequence
from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import LEADER, Mood
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.goals import Moment
from civboard.clash.hooks.occasions import Activation
from civboard.clash.rules import objectives
from civboard.clash.rules.ask import space_option
from civboard.clash.rules.tasks import task
from civboard.clash.rules.words import city_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Decision, Flow, Refusal
from civboard.kit.log import tell
from civboard.kit.piles import plus, without
from civboard.kit.wording import because

LARGEST: Final = 5


def add_city(state: State, owner: int, space: int, mood: Mood = Mood.NEUTRAL) -> City:
    city = state.city_at[space] = City(state.new_id(), owner, space, mood)
    state.cities.append(city)
    return city


def remove_city(state: State, city: City) -> None:
    """Take a city off the map. Its pieces go back to their supplies; its wonders leave the game."""
    for wonder in city.wonders:
        remove_wonder(state, city, wonder)
    state.cities.remove(city)
    del state.city_at[city.space]


def remove_wonder(state: State, city: City, wonder: str) -> None:
    city.wonders = without(city.wonders, wonder)
    if owner := state.player(city.owner):
        owner.wonders = without(owner.wonders, wonder)


def remove_building(state: State, city: City, kind: str) -> None:
    city.buildings = tuple(building for building in city.buildings if building.kind != kind)
    if state.catalog.buildings[kind].faces_sea:
        city.port = None


def recolour(city: City, kind: str, colour: int) -> None:
    city.buildings = tuple(
        b._replace(colour=colour) if b.kind == kind else b for b in city.buildings
    )


def move_city(state: State, city: City, space: int) -> None:
    del state.city_at[city.space]
    city.space, state.city_at[space] = space, city


def hand_over(state: State, city: City, owner: int) -> None:
    """Give a city to a new owner, with the powers of its wonders."""
    old, new = state.player(city.owner), state.player(owner)
    if old:
        old.wonders = tuple(wonder for wonder in old.wonders if wonder not in city.wonders)
    if new:
        new.wonders = plus(new.wonders, *city.wonders)
    city.owner, city.activations, city.spent = owner, 0, False
    city.notes = city.this_turn = ()


def fortified(state: State, city: City | None) -> str:
    """The kind of the building that defends the city, if it has one."""
    for kind, _ in city.buildings if city else ():
        if state.catalog.buildings[kind].fortifies:
            return kind
    return ""


def steadfast(state: State, kind: str, colour: int) -> bool:
    """Whether a building resists influence, and keeps its colour in a capture."""
    if state.catalog.buildings[kind].steadfast:
        return True
    return bool(stats.STEADFAST.first(state, state.players[colour], kind))


def set_mood(state: State, city: City, mood: Mood, cause: str) -> None:
    if mood == city.mood:
        return
    city.mood, owner = mood, state.player(city.owner)
    text = f"{city_text(state, city)} becomes {mood.word}{because(cause)}."
    tell(state, owner, "mood", text if owner else f"T{text[1:]}", places=(city.space,))
    if owner and mood is Mood.ANGRY:
        objectives.check(state, owner, Moment.UNREST)


def change_mood(state: State, city: City, steps: int, cause: str) -> None:
    set_mood(state, city, Mood(max(Mood.ANGRY, min(Mood.HAPPY, city.mood + steps))), cause)


def acting_mood(state: State, player: Player, city: City) -> Mood:
    """The mood in which a city collects, recruits and builds. A card may make that better."""
    moods = stats.ACTING_MOOD.answers(state, player, city)
    return max([city.mood, *(mood for mood in moods if mood is not None)]) if moods else city.mood


def capacity(state: State, player: Player, city: City) -> int:
    """How many spaces a city collects from, or how many units it recruits."""
    mood = acting_mood(state, player, city)
    usual = 1 if mood is Mood.ANGRY else city.size + (mood is Mood.HAPPY)
    return usual + stats.COUNT(state, player, city)


def activation_obstacle(state: State, player: Player, city: City) -> str:
    if city.spent and city.mood is Mood.ANGRY:
        return "an Angry city acts only once a turn"
    return stats.ACTIVATION_BARRED.first(state, player, city) or ""


def ready(state: State, player: Player) -> list[City]:
    """The player's cities that can be activated."""
    return [c for c in state.cities_of(player.seat) if not activation_obstacle(state, player, c)]


def drop_warning(city: City) -> str:
    """Words for the mood that another activation would leave a city in, or "" for no change."""
    if not city.activations or city.mood is Mood.ANGRY:
        return ""
    return f"becomes {Mood(city.mood - 1).word}"


def warnings(city: City) -> list[str]:
    """A warning if activating the city again would lower its mood."""
    drop = drop_warning(city)
    return [f"Activated again, {space_name(city.space)} {drop}."] if drop else []


def best_first(cities: Sequence[City]) -> list[City]:
    """The cities that have not been activated, then the others, each with the largest first."""
    return sorted(cities, key=lambda city: (city.activations > 0, -city.size - city.mood))


def choose_to_activate(
    state: State,
    player: Player,
    what: str,
    cities: Sequence[City],
    obstacle: Callable[[City], str],
) -> Flow[City]:
    if len(cities) == 1:
        return cities[0]
    options = [
        space_option("city", c.space, f"size {c.size}, {drop_warning(c) or c.mood.word}")
        for c in best_first(cities)
    ]

    def refusals() -> list[Refusal]:
        others = [city for city in state.cities_of(player.seat) if city not in cities]
        return [Refusal(space_name(c.space), why) for c in others if (why := obstacle(c))]

    prompt = f"Which city will {what}?"
    option = yield Decision(
        player.seat, DecisionKind.ACTIVATE, prompt, options, topic=what, refuse=refusals
    )
    return state.city_at[option.value]


def is_led(state: State, city: City) -> bool:
    """Whether a leader stands in the city."""
    return LEADER in [unit.kind for unit in state.units_at(city.space)]


def activate(
    state: State,
    player: Player,
    city: City,
    what: str,
    before: City | None = None,
    *,
    led: bool | None = None,
) -> None:
    """Queue a city's activation. Call this last, so that the mood drops after all other tasks.

    `before` is a copy of the city from before an action that changes its size or mood. `led` says
    whether the leader was in the city then, for an action that may add or remove the leader.
    """
    before = before or city
    city.spent = city.spent or before.mood is Mood.ANGRY
    led = is_led(state, city) if led is None else led
    _end_activation.later(state, player, city.id, what, before.size, int(before.mood), int(led))


@task("activated")
def _end_activation(
    state: State, player: Player, city_id: int, what: str, size: int, mood: int, led: int
) -> Flow[None]:
    city = state.city(city_id)
    if city is None or city.owner != player.seat:
        return
    activation = Activation(city, what, size, Mood(mood), bool(led), city)
    yield from triggers.BOOKING.fire(state, player, activation)
    booked = activation.booked
    booked.activations += 1
    if booked.activations > 1:
        change_mood(state, booked, -1, "activated again")
    yield from triggers.ACTIVATED.fire(state, player, activation)
