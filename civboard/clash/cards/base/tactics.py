"""The bottom halves of the action cards. Each lasts for the combat round in which it is laid."""

from civboard.clash.content.terms import ACTION
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.prices import price
from civboard.clash.hooks.registry import Use
from civboard.clash.rules import combat, decks, dice, drawing, payment, tactics, units
from civboard.clash.rules.ask import choose_space
from civboard.clash.rules.words import owners, units_text
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.wording import listing


@hooks.COMBAT_VALUE.on("high-morale", "tactical-surprise", "the-siege")
def more_combat_value(use: Use, _fight: Fight) -> int:
    return use["value"]


@hooks.DICE.on("flanking", "prepared-defenses", "for-the-people")
def more_dice(use: Use, _fight: Fight) -> int:
    return use["dice"]


@hooks.CANCELS.on("upgraded-defenses")
def upgraded_defenses(use: Use, _fight: Fight) -> int:
    return use["hits"]


@hooks.COMBAT_VALUE.on("wedge-formation")
def wedge_formation(_use: Use, fight: Fight) -> int:
    return len(fight.reversed.fighters)


@hooks.ENEMY_COMBAT_VALUE.on("defiant-stand")
def defiant_stand(_use: Use, fight: Fight) -> int:
    return -len(fight.reversed.fighters)


@hooks.ENEMY_NO_CLASH.on("high-ground")
def high_ground(_use: Use, _fight: Fight) -> bool:
    return True


@hooks.LOSSES_COUNTED.on("tactical-surprise")
def tactical_surprise(use: Use, fight: Fight) -> Flow[None]:
    if fight.foe.round_losses:
        yield from drawing.draw(use.state, use.player, ACTION, use.name)


@hooks.BEFORE_ROLL.on("the-siege")
def the_siege_is_endured(use: Use, fight: Fight) -> Flow[None]:
    enemy, card = fight.reversed, use.card.id
    muted = hooks.NO_CLASH.said(enemy) or len(hooks.ENEMY_NO_CLASH.said(fight)) > 1
    if enemy.player and enemy.fighters and not muted:
        cost, gives = price(food=use["food"]), "keep the army's clash abilities"
        if (yield from payment.may_pay(use.state, enemy.player, cost, card, gives)):
            enemy.side.this_round += (card,)


@hooks.ENEMY_NO_CLASH.on("the-siege")
def the_siege(use: Use, fight: Fight) -> bool:
    return use.card.id not in fight.foe.this_round


def _succeeds(use: Use, fight: Fight, number: int = 1) -> bool:
    """Roll dice for a card's effect. It succeeds if any die reaches the card's number."""
    rolled = [dice.pips(use.state.chance) for _ in range(number)]
    success = max(rolled) >= use["roll"]
    text = f"{use.player.name} rolls {listing(map(str, rolled))} for {use.name}, "
    text += "and succeeds." if success else "and fails."
    tell(use.state, use.player, "card-roll", text, places=(fight.battle.space,), topic=use.card.id)
    return success


@hooks.ON_REVEAL.on("peltasts")
def peltasts(use: Use, fight: Fight) -> None:
    if fight.fighters and _succeeds(use, fight, len(fight.fighters)):
        fight.cancel_hit(use.card.id)


@hooks.ON_REVEAL.on("archers")
def archers(use: Use, fight: Fight) -> Flow[None]:
    if fight.reversed.fighters and _succeeds(use, fight):
        yield from combat.take_hits(fight.reversed, 1, use.name)


@hooks.AFTER_CASUALTIES.on("routing")
def routing(use: Use, fight: Fight) -> Flow[None]:
    no_worse = fight.foe.round_losses >= fight.side.round_losses
    if no_worse and fight.reversed.fighters and _succeeds(use, fight):
        yield from combat.take_hits(fight.reversed, 1, use.name)


def _cancel(use: Use, fight: Fight, then: str = "") -> None:
    fight.foe.cancelled = True
    text = f"{use.name} cancels {tactics.tactic_of(use.state, fight.foe.card).name}{then}."
    tell(use.state, use.player, "tactic-cancelled", text, topic=fight.foe.card)


@hooks.ON_REVEAL.on("scouts")
def scouts(use: Use, fight: Fight) -> None:
    if fight.foe.card:
        _cancel(use, fight, f", which goes to {use.player.name}'s hand")
        decks.hold(use.player, ACTION, fight.foe.card)
        fight.foe.card, fight.foe.card_seat = "", None


@hooks.ON_REVEAL.on("martyr")
def martyr(use: Use, fight: Fight) -> Flow[None]:
    if fight.foe.card:
        _cancel(use, fight)
    yield from combat.take_hits(fight, 1, use.name)
    yield from combat.take_hits(fight.reversed, 1, use.name)


def _refuges(fight: Fight) -> list[int]:
    """The adjacent spaces that a side could withdraw to, with its own cities first."""
    state, seat, kinds = fight.state, fight.side.seat, [unit.kind for unit in fight.units]
    spaces = [
        space
        for space in state.geography.land_next_to(fight.battle.space)
        if units.enemy_in(state, seat, space) is None and units.fits(state, seat, space, kinds)
    ]
    return sorted(spaces, key=lambda space: space not in state.city_at)


@hooks.TACTIC_BARRED.on("tactical-retreat")
def nowhere_to_retreat(_use: Use, fight: Fight) -> str:
    return "" if _refuges(fight) else "there is nowhere to retreat to"


@hooks.ON_REVEAL.on("tactical-retreat")
def tactical_retreat(use: Use, fight: Fight) -> Flow[None]:
    state, prompt = use.state, "Where do the defenders retreat to?"
    if left := fight.units:
        space = yield from choose_space(state, use.player, prompt, _refuges(fight), use.card.id)
        units.relocate(state, left, space)
        text = f"{use.name} takes {owners(state, fight.side.seat)} "
        text += f"{units_text(unit.kind for unit in left)} to {space_name(space)}."
        tell(state, fight.player, "retreat", text, places=(fight.battle.space, space))
    combat.decide(fight.battle, fight.foe.seat)
