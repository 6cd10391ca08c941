"""Education."""

from civboard.clash.content.terms import ACTION, OBJECTIVE
from civboard.clash.hooks import triggers
from civboard.clash.hooks.occasions import Collection, Gain
from civboard.clash.hooks.prices import printed
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import drawing
from civboard.clash.rules.payment import may_pay
from civboard.clash.rules.treasury import gain
from civboard.engine.decision import Flow


@triggers.GAINED.on("writing")
def writing(use: Use) -> Flow[None]:
    yield from drawing.draw(use.state, use.player, ACTION, use.name)
    yield from drawing.draw(use.state, use.player, OBJECTIVE, use.name)


@triggers.COLLECTED.on("public-education")
def public_education(use: Use, collection: Collection) -> None:
    if collection.city.has("academy") and not use.spent:
        use.spend()
        gain(use.state, use.player, use.name, ideas=use["ideas"])


@triggers.ADVANCE_SETTLED.on("free-education")
def free_education(use: Use, gained: Gain) -> Flow[None]:
    studied = not {"ideas", "gold"}.isdisjoint(gained.paid or ())
    if use.spent or not studied or gained.advance.id == use.card.id:
        return
    cost = printed(use.card.price)
    if (yield from may_pay(use.state, use.player, cost, use.card.id, f"gain {use['mood']} mood")):
        use.spend()
        gain(use.state, use.player, use.name, mood=use["mood"])


@triggers.ADVANCE_GAINED.on("philosophy")
def philosophy(use: Use, gained: Gain) -> None:
    if gained.advance.id == use.card.id or gained.advance.category == "category-science":
        gain(use.state, use.player, use.name, ideas=use["ideas"])
