"""Academy, Port and Temple. The Fortress is plain data."""

from civboard.clash.content.terms import SEA
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Collection, Source
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import collect
from civboard.clash.rules.treasury import gain, gain_one_of
from civboard.engine.decision import Flow


@triggers.GAINED.on("academy")
def academy(use: Use) -> None:
    gain(use.state, use.player, use.name, ideas=use["ideas"])


@stats.COLLECT_SOURCES.on("port", always=True)
def port(use: Use, collection: Collection) -> None:
    city = collection.city
    if city.has(use.card.id):
        collection.sources += [
            Source(space, good, SEA)
            for space in use.state.geography.sea_next_to(city.space)
            if not collect.space_obstacle(use.state, city, space)
            for good in ("gold", "mood")
        ]


@triggers.GAINED.on("temple")
def temple(use: Use) -> Flow[None]:
    yield from gain_one_of(use.state, use.player, use.card.id, {"mood": 1}, {"culture": 1})
