"""Science."""

from civboard.clash.cards.common import gain_afterwards
from civboard.clash.content.terms import RESOURCES
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Collection, Levy
from civboard.clash.hooks.prices import Bill
from civboard.clash.hooks.registry import Use
from civboard.clash.rules.treasury import room
from civboard.engine.decision import Flow
from civboard.kit.ask import confirm


@stats.ADVANCE_PRICE.on("math")
def math(_use: Use, bill: Bill) -> None:
    if bill.subject in ("engineering", "roads"):
        bill.discount("food")


@stats.ADVANCE_PRICE.on("astronomy")
def astronomy(_use: Use, bill: Bill) -> None:
    if bill.subject in ("navigation", "cartography"):
        bill.discount("food")


@triggers.RECRUITED.on("medicine")
def medicine(use: Use, levy: Levy) -> None:
    if paid := [good for good in reversed(RESOURCES) if good in levy.paid]:
        gain_afterwards.later(use, 1, *paid)


@triggers.HARVESTING.on("metallurgy")
def metallurgy(use: Use, collection: Collection) -> Flow[None]:
    goods = collection.goods
    if goods.get("ore", 0) < use["ore"] or room(use.state, use.player, "gold") <= goods.get(
        "gold", 0
    ):
        return
    prompt = f"{use.name}: take 1 of the ore as gold?"
    if (yield from confirm(use.player, prompt, "Take gold", "Keep the ore", use.card.id)):
        goods.update(ore=goods["ore"] - 1, gold=goods.get("gold", 0) + 1)
        collection.bonuses.append(f"1 ore turned to gold by {use.name}")
