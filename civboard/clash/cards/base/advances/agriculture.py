"""Agriculture."""

from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Collection, Source
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import collect


@stats.COLLECT_SOURCES.on("husbandry")
def husbandry(use: Use, collection: Collection) -> None:
    if use.spent:
        return
    state, player, city = use.state, use.player, collection.city
    collection.quotas[use.card.id] = use["with-roads" if uses(state, player, "roads") else "spaces"]
    collection.sources += [
        Source(space, good, use.card.id)
        for space, steps in sorted(state.geography.distances(city.space, by_land=True).items())
        if steps == use["steps"] and not collect.space_obstacle(state, city, space)
        for good in collect.yields(state, player, space)
    ]


@triggers.COLLECTED.on("husbandry")
def husbandry_used(use: Use, collection: Collection) -> None:
    if any(source.quota == use.card.id for source in collection.taken):
        use.spend()
