"""Activating a city to recruit."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Final

from civboard.clash.content.catalog import Catalog
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ARMY, BARBARIANS, LEADER, SHIP, Permit
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.goals import Moment
from civboard.clash.hooks.occasions import Enlistment, Levy
from civboard.clash.hooks.powers import may, powers
from civboard.clash.hooks.prices import Bill, Price, WayToPay, added, printed
from civboard.clash.hooks.registry import Timing
from civboard.clash.rules import abilities, battle, cities, leaders, objectives, payment, units
from civboard.clash.rules.ask import ask, choose_space
from civboard.clash.rules.picks import PickList, Picks, pick_or_use
from civboard.clash.rules.supply import spare
from civboard.clash.rules.tasks import task
from civboard.clash.rules.words import price_parts, price_text, units_text
from civboard.clash.state.game import State
from civboard.clash.state.pieces import Building, City, Unit
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow, Option, Refusal
from civboard.kit.log import tell
from civboard.kit.piles import distinct
from civboard.kit.wording import a

RECRUIT: Final = "recruit"
_MEDDLING: Final = (stats.ENLISTMENTS.name, stats.UNIT_PRICE.name, stats.LEADER_LOST.name)
"""The hooks through which cards change what a player can afford to recruit."""
_SHARE: Final = Option("share", "Share the space", value=False)
_ATTACK: Final = Option("attack", "Attack them", value=True, attack=True, final=True)


@cache
def usual(catalog: Catalog, kind: str) -> Enlistment:
    """A unit at its printed price."""
    return Enlistment(kind, printed(catalog.units[kind].price))


@lru_cache(maxsize=512)
def _usual_offers(
    catalog: Catalog, buildings: tuple[Building, ...], with_leader: bool
) -> tuple[Enlistment, ...]:
    built = {"", *(building.kind for building in buildings)}
    return tuple(
        usual(catalog, kind.id)
        for kind in catalog.units.values()
        if kind.building in built and (kind.id != LEADER or with_leader)
    )


@cache
def _usual_prices(catalog: Catalog) -> tuple[Price, ...]:
    return tuple(distinct(usual(catalog, kind).price for kind in catalog.units))


def levy_of(state: State, player: Player, city: City) -> Levy:
    """A new Recruit for a city, with every unit that it may pick from."""
    offers = list(_usual_offers(state.catalog, city.buildings, bool(player.leaders)))
    levy = Levy(city, cities.capacity(state, player, city), offers, led=cities.is_led(state, city))
    if musters := stats.MUSTERS.answers(state, player, levy):
        levy.musters = tuple([space for more in musters for space in more])
    stats.ENLISTMENTS.answers(state, player, levy)
    if stats.UNIT_PRICE.name in powers(state, player).hooks:
        for index, offer in enumerate(levy.offers):
            made = Bill([WayToPay(offer.price)], offer.kind, city, offer.source)
            stats.UNIT_PRICE.answers(state, player, made)
            levy.offers[index] = offer._replace(price=made.terms[0].price)
    return levy


def _reusable(state: State, player: Player, kind: str) -> list[Unit]:
    """The pieces that may be taken from the map once the supply is empty."""
    own = [u for u in state.units_of(player.seat) if u.kind == kind and not u.borrowed]
    if kind != SHIP:
        return own
    load = units.ship_load(state, player.seat)
    return [
        ship
        for space in sorted({unit.space for unit in own})
        for ship in [u for u in own if u.space == space][
            : units.berths(state, player.seat, space) // load
        ]
    ]


def _dismiss_leader(state: State, player: Player) -> None:
    units.remove(state, [unit for unit in state.units_of(player.seat) if unit.kind == LEADER])


def _can_pay(state: State, player: Player, price: Price, kinds: Sequence[str]) -> bool:
    """Whether the player can pay for recruits, with what dismissing their leader brings."""
    if payment.can_pay(state, player, price):
        return True
    if LEADER not in kinds or stats.LEADER_LOST.name not in powers(state, player).hooks:
        return False
    after = state.copy()
    _dismiss_leader(after, after.players[player.seat])
    return payment.can_pay(after, after.players[player.seat], price)


def _stacks_hold(state: State, player: Player, levy: Levy, kinds: Sequence[str]) -> bool:
    """Whether these recruits fit the stacking limit, once re-used pieces have left the city."""
    if len(state.units_at(levy.city.space)) + len(kinds) <= units.STACK:
        return True
    final = [unit.kind for unit in units.army(state, player.seat, levy.city.space)]
    new = [kind for kind in kinds if kind in ARMY]
    if len(final) + len(new) <= units.STACK:
        return True
    for kind in set(new):
        for _ in range(min(final.count(kind), new.count(kind) - spare(state, player.seat, kind))):
            final.remove(kind)
    room = sum(units.STACK - len(units.army(state, player.seat, space)) for space in levy.musters)
    final += new[room:]
    if LEADER in new:
        return len(final) <= units.STACK
    return units.stack_holds(state, player.seat, final)


def _sea_enemy(state: State, player: Player, city: City) -> int | None:
    return None if city.port is None else units.enemy_in(state, player.seat, city.port)


def _peace_obstacle(state: State, player: Player, city: City, ships: int) -> str:
    """Why so many new ships cannot enter the Port's sea without a battle."""
    assert city.port is not None
    enemy = _sea_enemy(state, player, city)
    if enemy is not None and not (
        enemy == BARBARIANS and may(state, player, Permit.SHARE_WITH_PIRATES)
    ):
        return "enemy ships are there"
    new = [Unit(0, player.seat, SHIP, city.space)] * ships
    return stats.ENTRY_BARRED.first(state, player, new, city.port) or ""


def _can_be_attacked(state: State, player: Player, sea: int) -> bool:
    return units.enemy_in(state, player.seat, sea) is not None or bool(units.borrowed(state, sea))


def _total(taken: Sequence[Enlistment]) -> Price:
    return taken[0].price if len(taken) == 1 else added([offer.price for offer in taken])


def levy_obstacle(state: State, player: Player, levy: Levy, taken: Sequence[Enlistment]) -> str:
    """Why these units cannot be recruited together."""
    city, kinds, price = levy.city, [o.kind for o in taken], _total(taken)
    if SHIP in kinds and (why := _peace_obstacle(state, player, city, kinds.count(SHIP))):
        assert city.port is not None
        if not _can_be_attacked(state, player, city.port):
            return why
        if barred := stats.ATTACK_BARRED.first(state, player, (), city.port):
            return barred
        price = added((price, battle.toll(state, player, city.port)))
    if not _can_pay(state, player, price, kinds):
        return payment.lacking(state, player, price)
    if len(taken) > 1:
        quotas = [offer.quota for offer in taken if offer.quota]
        if len(quotas) > len(set(quotas)) or kinds.count(LEADER) > 1:
            return "only one in each Recruit"
    for kind in set(kinds) - {""}:
        short = kinds.count(kind) - spare(state, player.seat, kind)
        if short > 0 and short > len(_reusable(state, player, kind)):
            return "no such piece is free"
    return "" if _stacks_hold(state, player, levy, kinds) else "the city's stack is full"


def city_obstacle(state: State, player: Player, city: City) -> str:
    if why := cities.activation_obstacle(state, player, city):
        return why
    levy = levy_of(state, player, city)
    for offer in levy.offers:
        affordable = _can_pay(state, player, offer.price, [offer.kind])
        if affordable and not (why := levy_obstacle(state, player, levy, [offer])):
            return ""
    return why or "you cannot pay for any unit"


def possible(state: State, player: Player) -> bool:
    """Whether any of the player's cities can recruit."""
    hooks = powers(state, player).hooks
    as_printed = hooks.keys().isdisjoint(_MEDDLING)
    if as_printed and not payment.can_pay_any(state, player, _usual_prices(state.catalog)):
        return False
    for city in state.cities:
        if city.owner == player.seat and not city_obstacle(state, player, city):
            return True
    return False


def recruit_action(state: State, player: Player) -> Flow[None]:
    obstacle = partial(city_obstacle, state, player)
    able = [city for city in state.cities_of(player.seat) if not obstacle(city)]
    city = yield from cities.choose_to_activate(state, player, RECRUIT, able, obstacle)
    yield from recruit(state, player, city)


@lru_cache(maxsize=512)
def _option(catalog: Catalog, offer: Enlistment, attack: bool) -> Option:
    kind, price, source = offer.kind or offer.instead, offer.price, offer.source
    label = catalog.name(kind or source) + (f" ({catalog.name(source)})" if kind and source else "")
    return Option(
        ":".join(part for part in ("unit", kind, source) if part),
        label,
        catalog[kind or source].text,
        price_text(price),
        topic=kind or source,
        value=offer,
        price=price_parts(price),
        attack=attack,
    )


def _picking(state: State, player: Player, levy: Levy) -> PickList:
    city, catalog = levy.city, state.catalog
    offers = [offer for offer in levy.offers if not levy_obstacle(state, player, levy, [offer])]
    hostile = city.port is not None and bool(_peace_obstacle(state, player, city, 1))

    def legal(picks: Picks) -> bool:
        taken = [offers[index] for index in picks]
        return 0 < len(taken) <= levy.count and not levy_obstacle(state, player, levy, taken)

    def summary(picks: Picks) -> Iterator[str]:
        if taken := [offers[index] for index in picks]:
            yield f"That costs {price_text(_total(taken)) or 'nothing'}."

    def warnings(picks: Picks) -> Iterator[str]:
        taken = [offers[index] for index in picks]
        if why := taken and levy_obstacle(state, player, levy, taken):
            yield f"Not possible: {why}."
        elif hostile and city.port is not None:
            ships = [offer.kind for offer in taken].count(SHIP)
            if lost := ships and units.stranded_by_attack(state, player.seat, city.port, ships):
                yield f"You lose {lost} of those aboard the ships that you attack."
        yield from cities.warnings(city)

    def refusals() -> Iterator[Refusal]:
        for offer in levy.offers:
            if offer not in offers:
                shown = _option(catalog, offer, False)
                why = levy_obstacle(state, player, levy, [offer])
                yield Refusal(shown.label, why, shown.cost, topic=shown.topic, price=shown.price)
        for kind in catalog.units.values():
            if all(offer.kind != kind.id for offer in levy.offers):
                why = f"needs {a(catalog.name(kind.building))}" if kind.building else "none is left"
                yield Refusal(kind.name, why, topic=kind.id)

    items = [_option(catalog, offer, hostile and offer.kind == SHIP) for offer in offers]
    prompt = f"{space_name(city.space)} recruits up to {levy.count}."
    return PickList(
        DecisionKind.RECRUIT,
        prompt,
        items,
        levy.count,
        legal,
        summary=summary,
        warnings=warnings,
        refuse=refusals,
        place=city.space,
    )


def recruit(state: State, player: Player, city: City) -> Flow[None]:
    levy, led = levy_of(state, player, city), cities.is_led(state, city)
    while True:
        picking = _picking(state, player, levy)
        if not picking.items:
            return  # The player has just spent their last goods on an ability.
        extras = partial(abilities.offered, state, player, Timing.RECRUITING, levy)
        picks = yield from pick_or_use(player, picking, extras)
        if not isinstance(picks, Option):
            break
        use = yield from abilities.use_ability(state, player, picks.value, levy)
        levy.cards += (use.card.id,)
    levy.taken = tuple(picking.values(picks))
    kinds = [offer.kind for offer in levy.taken if offer.kind]
    attacks = SHIP in kinds and (yield from _attacks(state, player, city, kinds.count(SHIP)))
    if LEADER in kinds:
        _dismiss_leader(state, player)
    if attacks and city.port is not None:
        yield from battle.pay_to_attack(state, player, city.port)
    total = _total(levy.taken)
    levy.paid = yield from payment.pay(state, player, total, "the recruits")
    if kinds:
        text = f"{player.name} recruits {units_text(kinds)} at {space_name(city.space)}."
        tell(state, player, RECRUIT, text, places=(city.space,))
    yield from _free_pieces(state, player, levy, kinds)
    if attacks and city.port is not None:
        units.give_back(state, player.seat, city.port)
    for index, kind in enumerate(kinds):
        levy.units += ((yield from _place(state, player, levy, kind, kinds[index + 1 :])),)
    if attacks and city.port is not None:
        battle.begin(state, player.seat, city.port)
    yield from triggers.RECRUITED.fire(state, player, levy)
    objectives.check(state, player, Moment.RECRUIT, levy)
    cities.activate(state, player, city, RECRUIT, led=led and LEADER not in kinds)
    _after_recruiting.later(state, player, city.id, *(unit.id for unit in levy.units))


def _attacks(state: State, player: Player, city: City, ships: int) -> Flow[bool]:
    assert city.port is not None
    if _peace_obstacle(state, player, city, ships):
        return True
    if not _can_be_attacked(state, player, city.port):
        return False
    if stats.ATTACK_BARRED.first(state, player, (), city.port):
        return False
    lost = units.stranded_by_attack(state, player.seat, city.port, ships)
    risky = _ATTACK._replace(detail=f"you lose {lost} of those aboard", unwise=True)
    prompt, options = "Pirates lie off the Port.", (_SHARE, risky if lost else _ATTACK)
    return bool(
        (yield from ask(player, DecisionKind.CHOICE, prompt, options, "pirates", city.port))
    )


def _free_pieces(state: State, player: Player, levy: Levy, kinds: list[str]) -> Flow[None]:
    """Take pieces from the map where the supply is short, from the city if its stack needs room."""
    for kind in dict.fromkeys(kinds):
        while kinds.count(kind) > spare(state, player.seat, kind):
            pieces = []
            for same in units.alike(_reusable(state, player, kind)):
                standing = state.units
                units.remove(state, same[:1])
                pieces += same[:1] if _stacks_hold(state, player, levy, kinds) else []
                state.units = standing
            prompt = f"No {kind} is left in your supply. Which one do you take from the map?"
            chosen = yield from units.choose_units(player, prompt, pieces, 1, topic=kind)
            units.remove(state, chosen)


def _place(state: State, player: Player, levy: Levy, kind: str, later: list[str]) -> Flow[Unit]:
    """Place one new unit. The city keeps room for a leader among the kinds to be placed `later`."""
    city = levy.city
    if kind == SHIP and city.port is not None:
        return units.add(state, player.seat, kind, city.port)
    if kind == LEADER:
        return (yield from leaders.field_leader(state, player, city.space))
    joining = [kind, LEADER] if LEADER in later else [kind]
    spaces = [city.space] if units.fits(state, player.seat, city.space, joining) else []
    spaces += [space for space in levy.musters if units.fits(state, player.seat, space, [kind])]
    space = yield from choose_space(state, player, f"Where does the {kind} muster?", spaces, kind)
    return units.add(state, player.seat, kind, space)


@task("after-recruiting")
def _after_recruiting(state: State, player: Player, city_id: int, *ids: int) -> Flow[None]:
    if city := state.city(city_id):
        new = [unit for unit in state.units_of(player.seat) if unit.id in ids]
        yield from triggers.AFTER_RECRUITING.fire(state, player, city, new)
