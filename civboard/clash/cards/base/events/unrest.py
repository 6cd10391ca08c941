"""Civil War and Revolution."""

from civboard.clash.cards.base.events import effects
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import INFANTRY, Mood
from civboard.clash.hooks.registry import Use
from civboard.clash.hooks.triggers import EVENT_TEXT
from civboard.clash.rules import advances
from civboard.clash.rules.ask import ask, card_option, choose_city
from civboard.clash.state.pieces import Unit
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell


def _infantry(use: Use) -> list[Unit]:
    return [unit for unit in use.state.units_of(use.player.seat) if unit.kind == INFANTRY]


@EVENT_TEXT.on("civil-war")
def civil_war(use: Use) -> Flow[None]:
    state, player, infantry = use.state, use.player, _infantry(use)
    own, garrisons = state.cities_of(player.seat), {unit.space for unit in infantry}
    restless = [city for city in own if city.mood < Mood.HAPPY and city.space in garrisons]
    if not restless:
        yield from effects.lower_some(use, player, own)
        return
    prompt, among = f"{use.name}: which city loses an infantry?", effects.calm(restless) or restless
    city = yield from choose_city(state, player, prompt, among, use.card.id)
    yield from effects.remove_some(use, player, [u for u in infantry if u.space == city.space])
    yield from effects.lower(use, player, [city])


def _submit_or_resist(use: Use, prompt: str, ways_to_submit: list[Option]) -> Flow[str | None]:
    """Ask how the player submits to an event, or whether they remove an infantry instead.

    Returns the chosen option's value, or None if they removed an infantry.
    """
    resist = [Option("resist", "Remove an infantry instead")] if _infantry(use) else []
    options, prompt = [*ways_to_submit, *resist], f"{use.name}: {prompt}"
    chosen: str | None = yield from ask(
        use.player, DecisionKind.CHOICE, prompt, options, use.card.id
    )
    if chosen is None:
        yield from effects.remove_some(use, use.player, _infantry(use))
    return chosen


@EVENT_TEXT.on("revolution")
def revolution(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    now = state.has_turn(player) and state.actions > 0
    when = "this turn" if now else "in the next turn"
    lose_action = Option("lose-action", "Lose an action", when, value="action")
    if (yield from _submit_or_resist(use, f"you lose an action {when}.", [lose_action])):
        if now:
            state.actions -= 1
        else:
            player.lost_actions += 1
        tell(state, player, "loss", f"{player.name} loses an action {when} ({use.name}).")
    others = advances.other_governments(state, player)
    options = [card_option(state, "government", category) for category in others]
    if others and (new := (yield from _submit_or_resist(use, "change government.", options))):
        yield from advances.change_government(state, player, new)
