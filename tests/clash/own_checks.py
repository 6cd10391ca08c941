"""What this game adds to the checks of `tests/every_game` and to the soak."""

from dataclasses import replace

from civboard.clash.hooks.registry import REGISTRY
from tests.clash.eager import eager_option, head_start  # noqa: F401


def watch_abilities(watched):
    for card, abilities in REGISTRY.abilities.items():
        abilities[:] = [
            replace(ability, run=watched(f"{ability.id(card)} {ability.timings[0]}", ability.run))
            for ability in abilities
        ]
    for card, hooks in REGISTRY.hooked.items():
        hooks[:] = [
            hook._replace(function=watched(f"{card} {hook.hook}", hook.function)) for hook in hooks
        ]
    REGISTRY.changed()
