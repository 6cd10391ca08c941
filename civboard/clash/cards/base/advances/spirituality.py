"""Spirituality. The code of Myths is in `events/myths.py`."""

from civboard.clash.content.terms import RESOURCES
from civboard.clash.hooks import stats
from civboard.clash.hooks.prices import Bill
from civboard.clash.hooks.registry import Use


@stats.HAPPINESS_PRICE.on("rituals")
def rituals(_use: Use, bill: Bill) -> None:
    for resource in RESOURCES:
        bill.accept(resource, "mood")


@stats.ADVANCE_PRICE.on("priesthood")
def priesthood(use: Use, bill: Bill) -> None:
    if use.state.catalog.advances[bill.subject].category == "category-science" and not use.spent:
        bill.discount("food", spends=use.card.id)


@stats.BUILDING_PRICE.on("state-religion")
def state_religion(use: Use, bill: Bill) -> None:
    if bill.subject == "temple" and not use.spent:
        bill.discount("food", spends=use.card.id)
