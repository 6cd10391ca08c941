"""The Great Library lends one advance a turn, which may be named at any time before its use.

It is always on the turn's menu. Inside an action, the owner may learn something from dice or draws,
so each advance is also offered at the last moment at which it could help.
"""

from collections.abc import Sequence

from civboard.clash.cards.base import trade_routes
from civboard.clash.cards.base.advances.maritime import warships
from civboard.clash.content.cards import Advance
from civboard.clash.content.terms import (
    ACTION,
    ARMY,
    SHIP,
)
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks import triggers
from civboard.clash.hooks.occasions import DrawnEvent, Fight, Harm
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.prices import price, printed
from civboard.clash.hooks.registry import Timing, Use, ability
from civboard.clash.rules import advances, combat, events
from civboard.clash.rules.payment import can_pay
from civboard.clash.rules.treasury import room
from civboard.clash.state.game import Move
from civboard.engine.decision import Flow
from civboard.kit.log import tell


def _borrowable(use: Use) -> list[Advance]:
    catalog = use.state.catalog
    return [
        advance
        for advance in catalog.advances.values()
        if not use.player.owns(advance.id) and not advances.is_government(catalog, advance.id)
    ]


def _borrow(use: Use, among: Sequence[Advance], decline: str = "") -> Flow[None]:
    state, player = use.state, use.player
    prompt = f"{use.name}: which advance do you use this turn?"
    if advance := (
        yield from advances.choose(state, player, prompt, among, use.card.id, decline=decline)
    ):
        use.spend()
        player.lasting += (advance.id,)
        text = f"{player.name} uses {advance.name} this turn ({use.name})."
        tell(state, player, "borrowed", text, topic=advance.id)


@ability(
    "great-library",
    price=(),
    needs={"already used this turn": lambda use: not use.spent, "you lack nothing": _borrowable},
    detail="use an advance that you lack, this turn",
)
def great_library(use: Use) -> Flow[None]:
    return _borrow(use, _borrowable(use))


@triggers.TURN_BEGINS.on("great-library")
def library_before_income(use: Use) -> Flow[None]:
    """Offer to borrow an advance that would change the income, which comes before the menu."""
    state, player = use.state, use.player
    if not trade_routes.possible(state, player):
        return
    wanted = [trade_routes.CARD]
    if uses(state, player, trade_routes.CARD):
        spills = trade_routes.most_routes(state, player) > room(state, player, "food")
        wanted = ["currency", "storage"] if spills else ["currency"]
    yield from _offer(use, *wanted)


def _still_borrowable(use: Use) -> list[Advance]:
    return _borrowable(use) if use.state.has_turn(use.player) and not use.spent else []


@triggers.EVENT_DRAWN.on("great-library")
def library_wards_off_an_event(use: Use, drawn: DrawnEvent) -> Flow[None]:
    if not drawn.icon_only and not events.immune(use.state, use.player, drawn.card):
        family = use.state.catalog.events[drawn.card].family
        yield from _borrow(use, [a for a in _still_borrowable(use) if family in a.immune], "None")


@triggers.EVENT_HARM.on("great-library")
def library_lends_myths(use: Use, harm: Harm) -> Flow[None]:
    state, player, card = use.state, use.player, use.state.catalog.advances["myths"]
    if (
        harm.cities
        and card in _still_borrowable(use)
        and can_pay(state, player, printed(card.price))
    ):
        yield from _borrow(use, [card], "None")
        if use.spent:
            yield from triggers.EVENT_HARM.fire_for(state, player, card, harm)


def _offer(use: Use, *wanted: str) -> Flow[bool]:
    """Offer these advances, if the Library can still lend them. True if one is taken."""
    among = [advance for advance in _still_borrowable(use) if advance.id in wanted]
    yield from _borrow(use, among, "Not now")
    return bool(among) and use.spent


@triggers.FOOD_SPILLS.on("great-library")
def library_lends_storage(use: Use) -> Flow[None]:
    yield from _offer(use, "storage")


def _ways_to_move(use: Use) -> list[Advance]:
    """The advances that could help the units that are left, once a group has moved."""
    move = use.state.move
    if move is None or not move.moved:
        return []
    left = {
        unit.kind
        for unit in use.state.units_of(use.player.seat)
        if unit.id not in move.moved and (move.only is None or unit.id in move.only)
    }
    helps = {"tactics": left & ARMY, "roads": left - {SHIP}, "navigation": SHIP in left}
    return [advance for advance in _still_borrowable(use) if helps.get(advance.id)]


@ability(
    "great-library",
    at=Timing.MOVING,
    price=(),
    needs={"it has nothing to lend for this Move": _ways_to_move},
    key="move",
    detail="use an advance that you lack, this turn",
)
def library_between_groups(use: Use) -> Flow[None]:
    return _borrow(use, _ways_to_move(use))


@triggers.MOVE_ENDED.on("great-library")
def library_lends_cartography(use: Use, move: Move) -> Flow[None]:
    if move.sailed and (yield from _offer(use, "cartography")):
        card = use.state.catalog["cartography"]
        yield from triggers.MOVE_ENDED.fire_for(use.state, use.player, card, move)


@hooks.BATTLE_OPENS.on("great-library")
def library_lends_weapons(use: Use, fight: Fight) -> Flow[None]:
    state, player, enemy, wanted = use.state, use.player, fight.reversed, []
    besieged = fight.battle.city and not fight.attacking and not fight.rival
    if not combat.stands(fight) or (besieged and uses(state, player, "great-wall")):
        return
    siege = state.catalog["siegecraft"].numbers
    goods = ("wood", "ore") if enemy.fighters else ("wood",)
    if combat.fortress(enemy) and any(
        can_pay(state, player, price(**{g: siege[g]})) for g in goods
    ):
        wanted.append("siegecraft")
    if fight.on_land and enemy.fighters:
        if can_pay(state, player, printed(state.catalog["steel-weapons"].price)):
            wanted.append("steel-weapons")
        matched = fight.rival and uses(state, fight.rival, "steel-weapons")
        if uses(state, player, "steel-weapons") and not matched:
            wanted.append("metallurgy")
    yield from _offer(use, *wanted)


@hooks.COMBAT_ROUND_BEGINS.on("great-library")
def library_lends_tactics(use: Use, fight: Fight) -> Flow[None]:
    barred = hooks.NO_CARD.said(fight) or hooks.ENEMY_NO_CARD.said(fight.reversed)
    if use.player.hand[ACTION] and not barred:
        yield from _offer(use, "tactics")


@hooks.AFTER_ROLL.on("great-library")
def library_lends_warships(use: Use, fight: Fight) -> Flow[None]:
    cancels = warships(Use(use.state, use.player, use.state.catalog["warships"]), fight)
    if cancels and combat.cancel_matters(fight) and (yield from _offer(use, "warships")):
        fight.cancel_hit("warships")
