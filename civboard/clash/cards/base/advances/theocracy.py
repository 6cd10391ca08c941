"""Theocracy."""

from civboard.clash.content.terms import INFANTRY
from civboard.clash.hooks import combat, stats, triggers
from civboard.clash.hooks.occasions import Attempt, Fight
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import advances, units
from civboard.clash.rules.treasury import gain
from civboard.clash.state.pieces import City
from civboard.engine.decision import Flow


@triggers.BUILT.on("dogma")
def dogma(use: Use, _city: City, built: str) -> Flow[None]:
    if built != "temple":
        return
    state, player, card = use.state, use.player, use.card.id
    among = [a for a in advances.available(state, player) if a.category == "category-theocracy"]
    prompt = f"{use.name}: take a free Theocracy advance?"
    if advance := (
        yield from advances.choose(state, player, prompt, among, card, decline="Take none")
    ):
        yield from advances.take(state, player, advance, card, from_tracker=True)


@stats.BARS_BOOSTS.on("devotion")
def devotion(_use: Use, city: City) -> bool:
    return city.has("temple")


@triggers.INFLUENCED.on("conversion")
def conversion(use: Use, _attempt: Attempt) -> None:
    gain(use.state, use.player, use.name, culture=use["culture"])


def _at_a_temple(fight: Fight) -> bool:
    return fight.battle.city is not None and fight.battle.city.has("temple")


@combat.COMBAT_VALUE.on("fanaticism")
def fanaticism(use: Use, fight: Fight) -> int:
    return use["bonus"] if _at_a_temple(fight) and fight.first_round else 0


@combat.BATTLE_ENDED.on("fanaticism")
def fanatics_rally(use: Use, fight: Fight) -> Flow[None]:
    if _at_a_temple(fight) and fight.lost:
        yield from units.free_unit_in_a_city(use.state, use.player, INFANTRY, use.card.id)
