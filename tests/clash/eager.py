"""Random play that leans towards growth and war, since uniform play builds next to nothing."""

from civboard.clash.content.kinds import DecisionKind as Kind
from civboard.clash.content.terms import HAND, RESOURCES, SETTLER, TOKENS
from civboard.clash.hooks.powers import powers
from civboard.clash.rules import advances, decks, units
from civboard.clash.rules.picks import PickDecision
from civboard.engine.driver import Driver, Position
from civboard.kit.piles import plus

WEIGHTS = {
    "found": 40,
    "wonder": 200,
    "construct": 20,
    "collect": 4,
    "recruit": 6,
    "move": 6,
    "advance": 2,
    "trade": 0.003,
    "end-turn": 0.02,
    "unit:ship": 4,
    "unit:leader": 4,
    "build:port": 4,
    "advance:storage": 20,
    "advance:tactics": 10,
    "advance:fishing": 6,
    "advance:engineering": 4,
}
HEAD_START = ("storage", "tactics", "fishing", "engineering")


def weight(option):
    if option.id in WEIGHTS:
        return WEIGHTS[option.id]
    if option.unwise:
        return 0.002
    return (
        20 if option.attack else 0.3 if option.passes else 3 if option.final or option.secret else 1
    )


def eager_option(driver, chance):
    decision = driver.decision
    fills = isinstance(decision, PickDecision) and decision.kind in (Kind.COLLECT, Kind.GROUP)
    if fills and chance.random() < 0.8:
        return decision.options[0].id
    return chance.choices(decision.options, [weight(o) for o in decision.options])[0].id


def head_start(driver, chance):
    """The same game, but everybody begins with many advances, full stores, cards and units."""
    state = driver.state.copy()
    for player in state.players:
        player.advances = plus(player.advances, *HEAD_START)
        for _ in range(chance.randrange(4, 30)):
            advance = chance.choice(advances.available(state, player))
            player.advances = plus(player.advances, advance.id)
        advances.follow_links(state, player)
        caps = powers(state, player).caps
        player.goods.update({good: caps[good] for good in RESOURCES}, **dict.fromkeys(TOKENS, 12))
        for deck in (*HAND, *HAND, *HAND[:2], *HAND[:2]):
            decks.hold(player, deck, decks.take_top(state, deck))
        for kind in (SETTLER, SETTLER, "infantry", "infantry"):
            units.add(state, player.seat, kind, state.shape.starts[player.seat])
    started = Driver(driver.rules, Position(state))
    started.controllers = driver.controllers
    return started
