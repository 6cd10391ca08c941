"""The great generals."""

from civboard.civilization.cards import common
from civboard.civilization.cards.fame_and_fortune.people import deck
from civboard.civilization.content.kinds import EventKind
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Timing, Use, action, played
from civboard.civilization.rules import decks, figures, units
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_square
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.state.battle import Battle
from civboard.engine.decision import Flow
from civboard.kit.log import tell
from civboard.kit.piles import plus
from civboard.kit.wording import a

deck.kept("georgy-zhukov", "leonidas", "sun-tzu")
for _general in ("georgy-zhukov", "leonidas", "sun-tzu"):
    deck.revealed_in_answer(_general, Timing.ON_BATTLE_START, Timing.BATTLE_TURN)


@triggers.UNIT_KILLED.on("georgy-zhukov")
def zhukov(use: Use) -> Flow[None]:
    yield from common.wound_an_enemy(use)


@played(
    "gustavus-adolphus",
    at=Timing.ON_BATTLE_START,
    does="lose your hand, and draw as many free units",
    needs={"you drew no units": lambda use: use.side.hand},
)
def gustavus(use: Use) -> Flow[None]:
    state, player, side = use.state, use.player, use.side
    yield from commit(use)
    lost, side.hand = side.hand, ()
    for unit in lost:
        decks.discard_openly(state, player, unit)
    for _ in lost:
        unit_type = yield from units.choose_free_unit(state, player, use.name)
        if unit_type and (recruit := decks.draw(state, unit_type)):
            side.hand = plus(side.hand, recruit)
            text = f"{player.name} takes {a(unit_type)} unit in hand ({use.name})."
            tell(state, player, EventKind.UNIT, text, barrier="a unit was drawn")
    side.drew = len(side.hand)


def _reinforceable(use: Use, origin: int) -> list[int]:
    others = [square for square in figures.stacks_of(use.state, use.player) if square != origin]
    return figures.standing_room(use.state, use.player, others)


def _camps(use: Use) -> list[int]:
    return [s for s in figures.stacks_of(use.state, use.player) if _reinforceable(use, s)]


@played(
    "hannibal",
    at=Timing.CITY_MANAGEMENT,
    does="move figures to join others of yours",
    needs={"no figures can join others": _camps},
)
def hannibal(use: Use) -> Flow[None]:
    state, player, topic = use.state, use.player, use.card.id
    stacks = state.board.stacks
    origin = yield from choose_square(
        state, player, "Move figures from where?", _camps(use), topic=topic
    )
    to = yield from choose_square(
        state, player, "To join which?", _reinforceable(use, origin), topic=topic
    )
    room = figures.stacking_limit(state, player) - stacks[to].size
    armies, scouts = stacks[origin].armies, stacks[origin].scouts
    group = yield from figures.choose_group(player, "Which figures?", armies, scouts, room, topic)
    yield from commit(use, places=(origin, to))
    figures.relocate(state, origin, to, use.name, group)
    yield from triggers.ARRIVED.fire(state, player, to, group.armies)


@played(
    "joan-of-arc",
    at=Timing.ON_BATTLE_START,
    does="add your culture to your combat bonus",
    needs={
        "you are not defending": lambda use: use.side is use.battle.defender,
        "you have no culture": lambda use: use.player.culture,
    },
)
def joan(use: Use) -> Flow[None]:
    yield from commit(use, f"for +{use.player.culture} combat bonus")
    use.side.bonuses += ((use.name, use.player.culture),)


@played(
    "khalid-ibn-al-walid",
    at=Timing.ON_PHASE,
    does="become the first player",
    needs={"you are the first player": lambda use: use.state.first != use.player.seat},
)
def khalid(use: Use) -> Flow[None]:
    yield from commit(use, "to become the first player")
    use.state.first = use.player.seat


@stats.DEFENCE_BONUS.on("leonidas")
def leonidas(use: Use, battle: Battle) -> int:
    return use["bonus"] if battle.defender.drew < battle.attacker.drew else 0


@action(
    "sun-tzu",
    at=Timing.BATTLE_TURN,
    does="play no unit this turn",
    pays={"trade": "trade"},
    key="wait",
    label="wait a turn",
    once="battle",
    needs={
        "no unit is due from you": lambda use: use.side.hand and not use.battle.played,
        "not enough trade": common.has_trade,
    },
)
def sun_tzu(use: Use) -> Flow[None]:
    yield from commit(use, "to play no unit this turn")
    gain_trade(use.state, use.player, -use["trade"], use.name)
    use.battle.played = True
