"""What the winner of a battle takes from the loser."""

from collections.abc import Iterator
from typing import Final

from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.rules import decks, techs, treasury
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Decision, Flow, Option
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.piles import distinct
from civboard.kit.wording import a

POINTS_TAKEN: Final = 3
CAUSE: Final = "loot"
ENOUGH: Final = declining("Take nothing more")


def amount(
    state: State, winner: Player, loser: Player, *, attacking: bool, city: bool = False
) -> int:
    """How much loot the winner of a battle gets to spend."""
    extra = stats.LOOT_WON(state, winner, attacking) + stats.LOOT_LOST(state, loser)
    return max(0, (2 if city else 1) + extra)


def take(
    state: State, winner: Player, loser: Player, *, attacking: bool, city: bool = False
) -> Flow[None]:
    """Have the winner of a battle spend their loot on the loser."""
    loot = amount(state, winner, loser, attacking=attacking, city=city)
    if instead := triggers.SPEND_LOOT.first(state, winner, loser, loot, city):
        yield from instead
        return
    while loot > 0:
        cheap = [*point_options(loser), *token_options(state, loser)]
        if loser.coin_tokens:
            cheap.append(Option("loot:discard-coin", "Make them discard a coin token"))
        dear = [*knowledge_options(state, winner, loser)] if loot >= 2 else []
        if loot >= 2 and _loose_coins(state, loser):
            dear.append(Option("loot:coin", "Take a coin token"))
        priced = [option._replace(cost="2 loot", price=((2, "loot"),)) for option in dear]
        priced += [option._replace(cost="1 loot", price=((1, "loot"),)) for option in cheap]
        prompt = f"You have {loot} loot to spend on {loser.name}."
        option = yield Decision(winner.seat, DecisionKind.LOOT, prompt, [*priced, ENOUGH])
        if option.passes:
            return
        loot -= option.price[0][0]
        yield from seize(state, winner, loser, option)


def point_options(loser: Player) -> Iterator[Option]:
    for kind, held in (("trade", loser.trade), ("culture", loser.culture)):
        if held:
            yield Option(f"loot:{kind}", f"Take {min(POINTS_TAKEN, held)} {kind}")


def token_options(state: State, loser: Player) -> Iterator[Option]:
    for resource in distinct(loser.resources):
        yield Option(f"take:{resource}", f"Take {resource}", value=resource)
    for back in decks.backs_held(state, loser):
        if back in ("hut", "village"):
            yield Option(f"take:{back}", f"Take a {back}", "unseen", value=back, final=True)


def knowledge_options(state: State, winner: Player, loser: Player) -> Iterator[Option]:
    if techs.learnable(state, winner, loser.techs):
        yield Option("loot:tech", "Learn one of their techs")
    for back in decks.backs_held(state, loser):
        if back.startswith("event-"):
            yield Option(
                f"take:{back}",
                f"Take {a(state.catalog.name(back))}",
                "unseen",
                value=back,
                final=True,
            )


def _loose_coins(state: State, loser: Player) -> list[str]:
    """The holders of the loser's coin tokens that can be stolen: any but a wonder."""
    return [holder for holder in loser.coin_tokens if holder not in state.catalog.wonders]


def seize(state: State, winner: Player, loser: Player, option: Option) -> Flow[None]:
    match option.id:
        case "loot:trade" | "loot:culture":
            trade = option.id == "loot:trade"
            amount = min(POINTS_TAKEN, loser.trade if trade else loser.culture)
            gain = treasury.gain_trade if trade else treasury.gain_culture
            text = (
                f"{winner.name} takes {amount} {'trade' if trade else 'culture'} from {loser.name}."
            )
            tell(state, winner, EventKind.LOOT, text)
            gain(state, loser, -amount, CAUSE)
            gain(state, winner, amount, CAUSE)
        case "loot:tech":
            known = techs.learnable(state, winner, loser.techs)
            yield from techs.learn_one_of(state, winner, known, CAUSE)
        case "loot:discard-coin":
            holder = yield from treasury.choose_coin(state, winner, loser)
            treasury.lose_coin(state, loser, holder, CAUSE)
        case "loot:coin":
            holder = yield from treasury.choose_coin(
                state, winner, loser, _loose_coins(state, loser)
            )
            treasury.lose_coin(state, loser, holder, CAUSE)
            treasury.gain_coin(state, winner, CAUSE)
        case _:
            steal(state, winner, loser, option.value)
            state.unsettled = True


def steal(state: State, winner: Player, loser: Player, wanted: str) -> None:
    """Take a market resource, or at random one of the cards with that back."""
    name = state.catalog.name
    if wanted in loser.resources:
        item = wanted
        tell(state, winner, EventKind.LOOT, f"{winner.name} takes {item} from {loser.name}.")
    else:
        item = state.chance.pick([c for c in loser.hand if decks.back_of(state, c) == wanted])
        text = f"{winner.name} takes {a(name(wanted))} from {loser.name}"
        secret = f"{text}: {name(item)}."
        tell(
            state,
            winner,
            EventKind.LOOT,
            f"{text}.",
            secret=secret,
            also=loser,
            barrier="loot was seen",
        )
    decks.release(loser, item)
    decks.hold(state, winner, item)
