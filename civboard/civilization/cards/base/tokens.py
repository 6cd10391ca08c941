"""The base game's one village that is not a resource."""

from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Use
from civboard.civilization.rules.great_people import gain_great_person
from civboard.engine.decision import Flow


@triggers.FOUND.on("village-great-person")
def great_person(use: Use, square: int) -> Flow[None]:
    final = triggers.EXPLORED.may_draw(use.state, use.player)
    yield from gain_great_person(use.state, use.player, "village", final=final)
