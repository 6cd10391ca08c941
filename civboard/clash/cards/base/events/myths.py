"""Myths, the advance that protects against events."""

from civboard.clash.hooks import triggers
from civboard.clash.hooks.occasions import Harm
from civboard.clash.hooks.prices import printed
from civboard.clash.hooks.registry import Use
from civboard.clash.rules.payment import may_pay
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow


@triggers.EVENT_HARM.on("myths")
def myths(use: Use, harm: Harm) -> Flow[None]:
    cost, event = printed(use.card.price), use.state.catalog.name(harm.event)
    for city in sorted(harm.cities, key=lambda city: -city.size):
        gives = f"spare the mood of {space_name(city.space)} from {event}"
        if (yield from may_pay(use.state, use.player, cost, use.card.id, gives, city.space)):
            harm.cities.remove(city)
