"""What this game adds to the checks of `tests/every_game` and to the soak."""

from dataclasses import replace

from civboard.civilization.hooks import registry
from civboard.civilization.rules import culture, figures


def check_limits(state):
    for player in (player for player in state.players if player.cities):
        assert len(culture.events_held(state, player)) <= culture.hand_size(state, player)
        # A stack built with Louis Pasteur's help may stay when he stops working.
        spare = "great-person-deck" in state.variants
        limit = figures.stacking_limit(state, player) + spare
        assert all(stack.size <= limit for stack in figures.stacks_of(state, player).values())


def watch_abilities(watched):
    for card, abilities in registry.REGISTRY.abilities.items():
        abilities[:] = [
            replace(ability, run=watched(f"{card} {ability.timings[0]}", ability.run))
            for ability in abilities
        ]
    for card, hooks in registry.REGISTRY.hooked.items():
        hooks[:] = [
            hook._replace(function=watched(f"{card} {hook.function.__name__}", hook.function))
            for hook in hooks
        ]
