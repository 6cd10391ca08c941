"""The great artists."""

from civboard.civilization.cards import common
from civboard.civilization.cards.fame_and_fortune.people import deck
from civboard.civilization.content.kinds import DecisionKind
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import Declared, Timing, Use, played
from civboard.civilization.rules import abilities, city_actions, culture, decks
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.city_actions import ARTS
from civboard.civilization.rules.treasury import gain_culture
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Decision, Flow, Secrecy
from civboard.kit.ask import declining
from civboard.kit.piles import without

deck.kept("akira-kurosawa")
deck.kept("valmiki", brings=Change.ROOM)
deck.kept("william-shakespeare", brings=Change.JUMP)
deck.revealed_in_answer("valmiki", Timing.DISCARDING)
deck.revealed_in_answer(
    "akira-kurosawa",
    Timing.ON_CITY_ACTION,
    Timing.ON_ABILITY,
    needs={"the city is not devoted to the arts": lambda use: use.declared.about == ARTS},
)


@triggers.CITY_ACTED.on("akira-kurosawa")
def kurosawa(use: Use, actor: Player, city: City, kind: str) -> None:
    if kind == ARTS and actor is not use.player:
        gain_culture(use.state, use.player, use["culture"], use.name)


def _could_draw_an_answer(use: Use) -> bool:
    """When to stop for a card that draws events: also before a battle, where some are played."""
    at = use.occasion
    return deck.now_or_never(use) or (isinstance(at, Declared) and at.timing is Timing.ON_MUSTER)


@played(
    "frida-kahlo",
    at=deck.ANY_TIME,
    urgent=_could_draw_an_answer,
    brings=Change.EVENT | Change.ROOM,
    does="drop any events, then fill your hand",
)
def kahlo(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    yield from commit(use)
    while culture.events_held(state, player):
        option = yield Decision(
            player.seat,
            DecisionKind.DISCARD,
            "Discard which culture event before you draw?",
            lambda: [
                *culture.discard_options(state, player),
                declining("No more")._replace(final=True),
            ],
            secrecy=Secrecy.PRIVATE,
        )
        if option.passes:
            break
        player.hand = without(player.hand, option.value)
        decks.discard_openly(state, player, option.value)
    room = culture.hand_size(state, player) - len(culture.events_held(state, player))
    yield from culture.draw_events(
        state, player, culture.track_level(state, player), room, use.name
    )


def _capital_can_sing(use: Use) -> bool:
    state, player = use.state, use.player
    return bool(city_actions.actions_left(state, player, player.capital)) and city_actions.may_take(
        state, player, player.capital, ARTS
    )


@played(
    "jerry-garcia",
    at=Timing.CITY_MANAGEMENT,
    does="the arts in every city, for the capital's action",
    needs={"it needs the capital's action": _capital_can_sing},
)
def garcia(use: Use) -> Flow[None]:
    yield from commit(use, "to devote every city to the arts", about=ARTS)
    city_actions.use_up(use.player.capital, ARTS)
    taken = []
    for offer in deck.ARTS_EVERYWHERE.answers(use.state, use.player):
        taken.append((yield from offer))
    for city in use.player.cities:
        if city in taken:
            yield from city_actions.finish(use.state, use.player, city, ARTS)
        else:
            yield from city_actions.devote(use.state, use.player, city)


played(
    "mark-twain",
    at=(Timing.ON_CITY_ACTION, Timing.ON_RESOURCE_ABILITY, Timing.ON_EVENT),
    does="cancel it",
    needs={"it cannot be cancelled": abilities.cancellable},
)(abilities.cancel)


@played(
    "michelangelo",
    at=Timing.CITY_MANAGEMENT,
    does="your next wonder this turn is cheaper",
    needs={
        "no wonder is for sale": lambda use: use.state.market.wonders,
        **common.A_READY_CITY,
    },
)
def michelangelo(use: Use) -> Flow[None]:
    yield from commit(use)
    deck.last_this_turn(use)


@triggers.WONDER_BUILT.on("michelangelo")
def only_one_wonder(use: Use) -> None:
    use.player.lasting = without(use.player.lasting, use.card.id)


@triggers.SKIPPED_SPACES.on("william-shakespeare")
def shakespeare(use: Use) -> list[int]:
    return [rival.track for rival in use.state.rivals(use.player)]
