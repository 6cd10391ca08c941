"""Builds a position in a few lines, and plays it through the real game's options.

    table = Table("research").player("Ann", techs=["pottery", "writing"], trade=18, coins=4)
    table.choose("research:sailing")

The map is that for four, 16 by 16 squares of grassland (which yields nothing) or what `land` draws.
A player who is given no civilization leads one of `position.QUIET`, without what it starts with,
and a second player, Bo, sits down if nobody else does. Everything handed out is taken from the
decks and the market. A position must pass the checks of a save, so it can be saved and loaded.
"""

import re
from collections import Counter
from dataclasses import replace

from civboard.api import Game
from civboard.civilization.rules import culture, figures, setup, yields
from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import Phase
from civboard.civilization.state.squares import parse_square
from civboard.engine.chance import Chance
from civboard.engine.decision import Secrecy
from civboard.engine.driver import Driver, Position
from tests.civilization import position

FAME = "fame-and-fortune"
WISDOM = "wisdom-and-warfare"


def sq(name):
    return parse_square(name)


def _pausing(state):
    """The rules, but a phase's menu waits for an answer even when it has one option."""
    flow, answer = RULES.step(state), None
    while True:
        try:
            decision = flow.send(answer)
        except StopIteration:
            return
        if decision.kind in set(Phase) and len(decision.options) == 1:
            decision.secrecy = Secrecy.VEILED
        answer = yield decision


class Table:
    def __init__(
        self,
        phase="city-management",
        *,
        expansions=(),
        variants=(),
        land="",
        facedown=(),
        map_for=4,
        wonders=(),
        turn=2,
        seed=1,
        begin=False,
        pause=True,
    ):
        """
        land: rows of square codes from A1 ("F F W / M G"), or a dict such as {"c3": "Fw"}.
        facedown: the north-west squares of tiles that are yet to be discovered.
        map_for: the number of players whose map is laid.
        wonders: those in the market.
        begin: start before the phase's opening, such as collecting trade.
        pause: stop at every phase menu. Without it the game skips what it skips in real play.
        """
        self._options = (phase, tuple(sorted(expansions)), tuple(sorted(variants)), turn, seed)
        self._land, self._facedown, self._wonders = land, facedown, wonders
        self._map_for, self._begin, self._pause = map_for, begin, pause
        self._players, self._edits, self._game = [], [], None

    def player(self, name, civilization="", **holdings):
        """
        capital="b2" or ("b2", "c2"), cities=["f2"], walls=["b2"], government="republic"
        techs=[...] (a civilization's own is not added), rows=[...] (else as high as they fit)
        trade=0, culture=0, track=0, coins=0 (on the sheet) or {"pottery": 2}
        resources=["wheat"], hand=["drought", "hut-spy", "mark-twain"], units=["infantry-2"]
        armies=["c4", "c4"], scouts=["d5"], markers={"a1": "library", "c1": "oracle"}
        reserve=["artist"], cards=["valmiki", "pacifism"], counters={"infrastructure": 2}
        """
        self._players.append((name, civilization, holdings))
        return self

    def token(self, square, token):
        """A facedown hut or village on the map."""

        def edit(state):
            state.board.tokens[sq(square)] = position.take(state, token)

        return self.edit(edit)

    def landmark(self, square, marker):
        """A relic or a city-state."""

        def edit(state):
            state.board.markers[sq(square)] = position.take(state, marker)

        return self.edit(edit)

    def deck(self, name, *cards, discards=()):
        """Leave only these cards in a deck, to fix what is drawn."""
        return self.edit(lambda state: position.stack_deck(state, name, cards, discards))

    def edit(self, change):
        """Change the state in any other way before play starts."""
        assert self._game is None, "the game has started"
        self._edits.append(change)
        return self

    def choose(self, *option_ids):
        for option_id in option_ids:
            self.game.choose(option_id)
        return self

    def pass_until(self, phase, name=None):
        """Decline everything until that phase's menu comes up, for that player if one is named."""
        for _ in range(200):
            decision = self.decision
            if decision.kind == phase and name in (None, self.deciding):
                return self
            self.choose(next(option.id for option in decision.options if option.passes))
        raise AssertionError(f"{phase} never came up")

    def unopposed(self, until=None):
        """Decline each chance to respond, until one offers that option."""
        while self._asks("respond") and until not in self.offered:
            self.choose("pass")
        return self

    def play(self, *option_ids):
        """Like `choose`, but every other chance to respond is declined."""
        for option_id in option_ids:
            # A city that can do nothing else is devoted to the arts without being asked.
            if option_id != "arts" or self._asks("city-action"):
                self.unopposed(until=option_id).choose(option_id)
        return self.unopposed()

    def next_turn(self, name="Ann"):
        """Decline everything until that player is asked something in the next Start of Turn."""
        turn = self.state.turn
        while self.state.turn == turn or self.deciding != name or self._asks("respond"):
            self.choose(next(option.id for option in self.decision.options if option.passes))
        return self

    def devote(self, city="b2"):
        """Devote a city to the arts. One that can do nothing else is not asked."""
        self.choose(f"city:{city}")
        return self.choose("arts") if "arts" in self.offered else self

    def pay(self, *items):
        """Answer with these, in order, for as long as the game asks how to pay."""
        for item in items:
            if self._asks("pay") and f"pay:{item}" in self.offered:
                self.choose(f"pay:{item}")
        return self

    def pay_anyhow(self):
        while self._asks("pay"):
            self.choose(self.offered[0])
        return self

    def use(self, card, *paying):
        return self.choose(f"use:{card}").pay(*paying)

    def move(self, origin, to):
        """Move everything on a square together."""
        self.choose(f"move:{origin}")
        if self._asks("group"):
            self.choose(self.offered[0])
        return self.choose(f"square:{to}")

    def march(self, origin, to):
        """Like `move`, but nobody responds."""
        return self.move(origin, to).unopposed()

    def stand_off(self):
        """Finish a battle with every unit on a front of its own. Nobody responds."""
        while self.state.battle and (self._asks("battle-turn") or self._asks("respond")):
            self.choose(next(o for o in self.offered if o.endswith(("new-front", "done", "pass"))))
        return self

    def fight(self):
        """Play the battle out, each side taking its first option."""
        while self.decision and self.state.battle:
            self.choose(self.offered[0])
        return self

    def _asks(self, kind):
        return self.decision is not None and self.decision.kind == kind

    @property
    def game(self):
        if self._game is None:
            rules = replace(RULES, step=_pausing) if self._pause else RULES
            self._game = Game(Driver(rules, Position(self._build())))
        return self._game

    @property
    def state(self):
        return self.game._driver.state

    @property
    def decision(self):
        return self.game.decision

    @property
    def deciding(self):
        return self.state.players[self.decision.seat].name

    @property
    def offered(self):
        return [option.id for option in self.decision.options]

    @property
    def refused(self):
        return {refusal.label: refusal.reason for refusal in self.decision.refused}

    @property
    def asked(self):
        """Who decides, and the kind of decision."""
        return self.deciding, self.decision.kind

    def named(self, verb):
        """What follows the verb in each option that has it."""
        return {o.partition(":")[2] for o in self.offered if o.startswith(f"{verb}:")}

    @property
    def unwise(self):
        """The options that are marked unwise, which must come last."""
        marks = [option.unwise for option in self.decision.options]
        assert marks == sorted(marks)
        return [option.id for option in self.decision.options if option.unwise]

    @property
    def wise(self):
        return [option_id for option_id in self.offered if option_id not in self.unwise]

    @property
    def squares(self):
        return self.named("square")

    def production(self, city="b2"):
        """What the City Management menu says that a city can spend."""
        return int(self.decision.find(f"city:{city}").detail.split()[0])

    def productions(self, player):
        """The production of each of a player's cities, in any phase."""
        return [yields.production(self.state, player, city) for city in player.cities]

    def price(self, item):
        return self.decision.find(f"build:{item}").value.price

    def coins(self, player):
        return yields.coins(self.state, player)

    def hand_size(self, player):
        return culture.hand_size(self.state, player)

    def speed(self, player):
        return figures.travel_speed(self.state, player)

    def said(self, words):
        return any(words in line for line in self.game.log())

    @property
    def score(self):
        """The attacker's and the defender's totals in the last battle."""
        return [e.data for e in self.game._driver.events() if e.kind == "battle-result"][-1]

    @property
    def outcome(self):
        """The winner of the last battle, with the winning and the losing total."""
        told = "\n".join(self.game.log())
        name, high, low = re.findall(r"(.+) wins the battle, (\d+) to (\d+)", told)[-1]
        return name, int(high), int(low)

    def discards(self, deck):
        return self.state.market.discards.get(deck, ())

    @property
    def boxed(self):
        """What has left the game since play started."""
        start = self.game._driver.origin.state
        return tuple((Counter(self.state.market.box) - Counter(start.market.box)).elements())

    def ground(self, square):
        """A square's terrain letter."""
        return self.state.board.land[sq(square)][0]

    def marker(self, square):
        return self.state.board.markers.get(sq(square))

    def figures(self, square):
        """The owner's name, the armies and the scouts on a square, or None."""
        stack = self.state.board.stacks.get(sq(square))
        return stack and (self.state.players[stack.seat].name, stack.armies, stack.scouts)

    def __getattr__(self, name):
        """`table.ann` is the player named Ann."""
        if not name.startswith("_"):
            for player in self.state.players:
                if player.name.lower() == name:
                    return player
        raise AttributeError(name)

    def _build(self):
        phase, expansions, variants, turn, seed = self._options
        seated = [*self._players, *[("Ann", "", {}), ("Bo", "", {})][len(self._players) :]]
        state = setup.open_box([name for name, *_ in seated], expansions, variants, Chance(seed))
        state.phase, state.turn = Phase(phase), turn
        state.stage = "begin" if self._begin else "play"
        position.lay_map(state, self._land, self._facedown, self._map_for)
        state.market.wonders = tuple(position.take(state, wonder) for wonder in self._wonders)
        named = [civilization for _, civilization, _ in seated]
        quiet = (civilization for civilization in position.QUIET if civilization not in named)
        for player, (_, civilization, holdings) in zip(state.players, seated, strict=True):
            player.civilization = civilization or next(quiet)
            position.furnish(state, player, **holdings)
        for change in self._edits:
            change(state)
        state.unsettled = False
        RULES.parse(RULES.dump(state))
        return state
