"""What this game adds to the checks of `tests/every_game` and to the soak."""

from dataclasses import replace

from civboard.clash.content.terms import BARBARIANS, EVENT, SHIP
from civboard.clash.hooks.registry import REGISTRY
from civboard.clash.invariants import cards_in_the_game
from civboard.clash.rules import advances
from civboard.clash.state.spaces import space_name
from tests.clash.eager import eager_option, head_start  # noqa: F401


def check_limits(state):
    """What an action may break for a moment, and the limits that single cards set."""
    for space in {unit.space for unit in state.units}:
        _check_space(state, space)
    for player in state.players:
        _check_player(state, player)
    scored = {award.source for player in state.players for award in player.awards}
    gone = set(state.catalog.decks[EVENT]) - set(cards_in_the_game(state))
    assert gone <= scored, f"{gone - scored} left the game without giving points"
    explored = sum(state.terrain[spaces[0]] != "?" for spaces in state.shape.regions)
    assert len(state.regions) + explored - len(state.players) == 16, "a region tile is missing"


def _check_space(state, space):
    there, city, name = state.units_at(space), state.city_at.get(space), space_name(space)
    owners = {unit.owner for unit in there} | ({city.owner} if city else set())
    if state.battle and state.battle.space == space:
        assert owners <= {side.seat for side in state.battle.sides}, f"a third side is at {name}"
        if state.battle.naval:
            return  # Passengers are counted once the battle is over.
    else:
        assert len(owners) == 1, f"enemies share {name}"
    if space in state.geography.sea:
        player, ships = state.player(there[0].owner), sum(unit.kind == SHIP for unit in there)
        load = 0 if player is None else 3 if player.owns("longships") else 2
        assert len(there) - ships <= ships * load, f"too few ships are at {name}"
        assert ships <= 4, f"too many ships are at {name}"
        assert not all(unit.borrowed for unit in there), f"the pirates at {name} have no master"
    assert not any(unit.borrowed and unit.owner == BARBARIANS for unit in there)


def _check_player(state, player):
    box = state.catalog
    refills = any(
        task.step in ("event", "refill-tracker") and task.seat == player.seat
        for task in state.tasks
    )
    assert player.tracker or refills, "an empty tracker brings no event"
    assert {"farming", "mining"} <= set(player.advances)
    owned = {
        *player.advances,
        *(["government"] if advances.government(box, player.advances) else []),
    }
    for card in box.civilization_advances.values():
        if card.civilization == player.civilization and card.linked in owned:
            assert card.id in owned, f"{card.name} has not come with its link"
    assert len(player.captives) <= 4
    assert len(player.leaders) + len(player.past_leaders) + bool(player.leader) <= 3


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
