"""Activating a city to construct a building or a wonder."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Final

from civboard.clash.content.cards import BuildingType, Wonder
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import HIDDEN, WONDER, Mood, Permit
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.goals import Moment
from civboard.clash.hooks.powers import may, powers, uses
from civboard.clash.hooks.prices import Bill, Price, WayToPay, added, printed
from civboard.clash.rules import cities, decks, objectives, payment
from civboard.clash.rules.ask import GIVE_UP, choose_space
from civboard.clash.rules.supply import spare
from civboard.clash.rules.tasks import task
from civboard.clash.rules.treasury import keep_action
from civboard.clash.rules.words import price_parts, price_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Building, City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Decision, Flow, Option, Refusal, Secrecy
from civboard.kit.log import tell
from civboard.kit.piles import plus, without
from civboard.kit.wording import a, because

_PRICE_HOOKS: Final = frozenset(
    hook.name for hook in (stats.BUILDING_PRICE, stats.WONDER_PRICE, stats.ANY_PRICE)
)
CONSTRUCT: Final = "construct"
Work = BuildingType | Wonder


@cache
def _printed(work: Work) -> Price:
    return printed(work.price)


def growth_obstacle(state: State, player: Player, city: City, *, activates: bool = True) -> str:
    """Why a city can take no new piece at all."""
    if activates and (why := cities.activation_obstacle(state, player, city)):
        return why
    if city.size >= cities.LARGEST:
        return f"no city grows beyond size {cities.LARGEST}"
    if city.size >= len(state.cities_of(player.seat)):
        return f"size {city.size + 1} needs {city.size + 1} cities"
    if cities.acting_mood(state, player, city) is Mood.ANGRY:
        return "an Angry city cannot build"
    return stats.BUILDING_BARRED.first(state, player) or ""


def work_obstacle(state: State, player: Player, city: City, work: Work) -> str:
    """Why a city that can grow cannot take this piece, whatever its price."""
    name = state.catalog.name
    if isinstance(work, Wonder):
        if not may(state, player, Permit.WONDERS):
            return "you cannot build wonders yet"
        if not uses(state, player, work.needs) and not triggers.WAIVES_NEEDS.first(
            state, player, work
        ):
            return f"needs {name(work.needs)}"
        if cities.acting_mood(state, player, city) is not Mood.HAPPY:
            return "needs a Happy city"
        missing = work.building and not city.has(work.building)
        return f"needs a city with {a(name(work.building))}" if missing else ""
    if not uses(state, player, work.needs):
        return f"needs {name(work.needs)}"
    if city.has(work.id):
        return "the city has one"
    if work.faces_sea and not state.geography.coastal(city.space):
        return "needs a coastal city"
    return "" if spare(state, player.seat, work.id) > 0 else "none is left in your supply"


def bill(
    state: State, player: Player, city: City, work: Work, source: str = "", extra: Price = ()
) -> Bill:
    """The bill for a building or wonder. `extra` adds the price of the card that allows it."""
    made = Bill([WayToPay(_printed(work))], work.id, city, source)
    hook = stats.WONDER_PRICE if isinstance(work, Wonder) else stats.BUILDING_PRICE
    hook.edit(state, player, made)
    if extra:
        made.terms = [WayToPay(added((price, extra)), spends) for price, spends in made.terms]
    return made


def buildable(
    state: State,
    player: Player,
    city: City,
    works: Sequence[Work],
    source: str = "",
    *,
    free: bool = False,
    activates: bool = True,
    extra: Price = (),
) -> Iterator[Work]:
    """Those of these buildings and wonders that the city could build and pay for now."""
    if not works or growth_obstacle(state, player, city, activates=activates):
        return
    for work in works:
        if work_obstacle(state, player, city, work):
            continue
        if free or payment.can_pay(state, player, bill(state, player, city, work, source, extra)):
            yield work


def possible(state: State, player: Player, works: Sequence[Work]) -> bool:
    """Whether any city can build one of these. Most often their printed prices already say no."""
    if not works:
        return False
    as_printed = _PRICE_HOOKS.isdisjoint(powers(state, player).hooks)
    if as_printed and not payment.can_pay_any(state, player, map(_printed, works)):
        return False
    return any(any(buildable(state, player, c, works)) for c in state.cities_of(player.seat))


def buildings(state: State, player: Player) -> Sequence[Work]:
    """The kinds of building that the player's advances unlock."""
    return powers(state, player).buildings


def open_wonders(state: State, player: Player) -> list[Work]:
    """The faceup wonders that anybody may build, under a variant that allows that."""
    faceup = state.decks[WONDER].faceup if may(state, player, Permit.OPEN_WONDERS) else ()
    return [state.catalog.wonders[card] for card in faceup]


def wonders(state: State, player: Player) -> list[Work]:
    """The wonders in the player's secret hand, and any faceup ones that they may build."""
    held = [state.catalog.wonders[card] for card in player.hand[WONDER] if card != HIDDEN]
    return [*held, *open_wonders(state, player)]


def refusal(state: State, player: Player, city: City, work: Work, source: str = "") -> str:
    why = growth_obstacle(state, player, city) or work_obstacle(state, player, city, work)
    return why or payment.lacking(state, player, bill(state, player, city, work, source))


def city_obstacle(state: State, player: Player, works: Sequence[Work], city: City) -> str:
    return nearest_obstacle(state, player, works, [city])


def nearest_obstacle(
    state: State, player: Player, works: Sequence[Work], among: Sequence[City]
) -> str:
    """Why none of these cities can build any of these pieces.

    It gives the easiest reason to fix.
    """
    growing = [city for city in among if not growth_obstacle(state, player, city)]
    if not growing:
        smallest = min(among, key=lambda city: city.size, default=None)
        return growth_obstacle(state, player, smallest) if smallest else "you have no city"
    if not works:
        return "needs an advance with a building"
    barred = [(work_obstacle(state, player, c, w), c, w) for c in growing for w in works]
    if bills := [bill(state, player, city, work) for why, city, work in barred if not why]:
        nearest = min(bills, key=partial(payment.missing, state, player))
        return payment.lacking(state, player, nearest)
    unbuilt = (why for why, city, work in barred if not city.has(work.id))
    return next(unbuilt, "needs an advance with another building")


def _detail(state: State, player: Player, city: City, work: Work, source: str = "") -> str:
    """The piece's text, after a warning if every way to pay for it gives up a card."""
    if not player.cards:
        return work.text
    ways = payment.ways(state, player, bill(state, player, city, work, source)).values()
    lost = [card for card in player.cards if all(card in spends for spends in ways)]
    return f"This {payment.uses_up(state, tuple(lost))}. {work.text}" if lost else work.text


def choose_work(
    state: State,
    player: Player,
    city: City,
    offer: Callable[[], Iterator[Work]],
    source: str = "",
    *,
    free: bool = False,
    from_hand: bool = False,
) -> Flow[Work | None]:
    """Ask which building or wonder a city builds. Returns None if the player gives up.

    With `from_hand`, `offer` may list secret wonders, and a redeal may leave it empty.
    """

    def option(work: Work) -> Option:
        price = () if free else bill(state, player, city, work, source).terms[0].price
        return Option(
            f"build:{work.id}",
            work.name,
            work.text if free else _detail(state, player, city, work, source),
            price_text(price),
            topic=work.id,
            secret=work.id in player.hand[WONDER],
            value=work.id,
            price=price_parts(price),
        )

    def refusals() -> list[Refusal]:
        kinds = [kind for kind in state.catalog.buildings.values() if kind not in list(offer())]
        reasons = [(kind, refusal(state, player, city, kind, source)) for kind in kinds]
        return [Refusal(kind.name, why, topic=kind.id) for kind, why in reasons if why]

    chosen = yield Decision(
        player.seat,
        DecisionKind.BUILDING,
        f"What does {space_name(city.space)} build?",
        lambda: [option(work) for work in offer()] or [GIVE_UP],
        secrecy=Secrecy.PRIVATE if from_hand and player.hand[WONDER] else Secrecy.OPEN,
        place=city.space,
        topic=source,
        refuse=None if from_hand else refusals,
    )
    catalog = state.catalog
    return (
        None
        if chosen.passes
        else catalog.wonders.get(chosen.value) or catalog.buildings[chosen.value]
    )


def construct_action(state: State, player: Player) -> Flow[None]:
    works = buildings(state, player)
    obstacle = partial(city_obstacle, state, player, works)
    able = [c for c in state.cities_of(player.seat) if any(buildable(state, player, c, works))]
    city = yield from cities.choose_to_activate(state, player, CONSTRUCT, able, obstacle)
    work = yield from choose_work(
        state, player, city, partial(buildable, state, player, city, works)
    )
    assert work is not None
    yield from build(state, player, city, work)


def wonder_action(state: State, player: Player) -> Flow[None]:
    """Build a wonder. It is chosen before the city, as the list of cities would betray the card."""

    def sites(work: Work) -> list[City]:
        return [c for c in state.cities_of(player.seat) if any(buildable(state, player, c, [work]))]

    def options() -> list[Option]:
        return [
            Option(
                f"build:{w.id}",
                w.name,
                _detail(state, player, sites(w)[0], w),
                topic=w.id,
                secret=secret,
                value=w.id,
            )
            for w in wonders(state, player)
            if sites(w)
        ] or [GIVE_UP]

    secret = bool(player.hand[WONDER])
    secrecy = Secrecy.PRIVATE if secret else Secrecy.OPEN
    option = yield Decision(
        player.seat, DecisionKind.BUILDING, "Which wonder?", options, secrecy=secrecy
    )
    if option.passes:
        return
    wonder = state.catalog.wonders[option.value]
    able = sites(wonder)
    _lay_out(state, player, wonder)
    obstacle = partial(city_obstacle, state, player, [wonder])
    city = yield from cities.choose_to_activate(state, player, "build", able, obstacle)
    if card := stats.WONDER_IS_FREE.granted_by(state, player, city):
        keep_action(state, player, card.name)
    yield from build(state, player, city, wonder)


def _lay_out(state: State, player: Player, wonder: Wonder) -> None:
    """Put a wonder's card on the table, where no redeal touches it."""
    deck = state.decks[WONDER]
    if wonder.id in state.table:
        return
    if wonder.id in deck.faceup:
        state.decks[WONDER] = deck._replace(faceup=without(deck.faceup, wonder.id))
    else:
        decks.release(player, WONDER, wonder.id)
    state.table += (wonder.id,)


def build(
    state: State,
    player: Player,
    city: City,
    work: Work,
    source: str = "",
    *,
    free: bool = False,
    activates: bool = True,
) -> Flow[None]:
    """Pay for a piece that `buildable` allows, and add it."""
    before = city.copy()
    if isinstance(work, Wonder):
        _lay_out(state, player, work)
    if not free:
        yield from payment.pay(state, player, bill(state, player, city, work, source), work.name)
    yield from add_piece(state, player, city, work, source)
    yield from triggers.BUILT.fire(state, player, city, work.id)
    if isinstance(work, Wonder):
        objectives.check(state, player, Moment.WONDER)
    if activates:
        what = WONDER if isinstance(work, Wonder) else CONSTRUCT
        cities.activate(state, player, city, what, before)
    _after_building.later(state, player, city.id, work.id)


def add_piece(state: State, player: Player, city: City, work: Work, source: str) -> Flow[None]:
    """Put the piece in the city, with what it gives when it is built."""
    where = f"at {space_name(city.space)}{because(state.catalog.name(source))}"
    if isinstance(work, Wonder):
        decks.take_from_table(state, work.id)
        city.wonders, player.wonders = plus(city.wonders, work.id), plus(player.wonders, work.id)
        state.builders[work.id] = player.seat
        player.this_age += (WONDER,)
        text, kind, barrier = (
            f"{player.name} builds the {work.name} {where}.",
            WONDER,
            "a card was revealed",
        )
    else:
        if work.faces_sea:
            sea, prompt = (
                state.geography.sea_next_to(city.space),
                f"Which sea does the {work.name} face?",
            )
            city.port = yield from choose_space(
                state, player, prompt, sea, work.id, kind=DecisionKind.PORT, place=city.space
            )
        city.buildings = tuple(sorted((*city.buildings, Building(work.id, player.seat))))
        text, kind, barrier = f"{player.name} builds {a(work.name)} {where}.", "built", ""
    tell(state, player, kind, text, barrier=barrier, places=(city.space,), topic=work.id)
    yield from triggers.GAINED.fire_for(state, player, work)


@task("after-building")
def _after_building(state: State, player: Player, city_id: int, work: str) -> Flow[None]:
    city = state.city(city_id)
    if city and city.owner == player.seat:
        yield from triggers.AFTER_BUILDING.fire(state, player, city, work)
