"""Builds a position in a few lines, and plays it through the real game's options.

    table = Table("research").player("Ann", techs=["pottery", "writing"], trade=18, coins=4)
    table.choose("research:sailing")

The map is 16 by 16 squares of grassland, which yields nothing, unless `land` draws over it.
Players have a blank sheet unless they are given a civilization, and a second player, Bo, sits
down if nobody else does. Everything handed out is taken from the decks and the market.
"""

from dataclasses import replace

from civboard.api import Game
from civboard.civilization.rules import figures, markers, setup
from civboard.civilization.ruleset import RULES
from civboard.civilization.state.game import Phase
from civboard.civilization.state.player import SHEET, City
from civboard.civilization.state.squares import parse_square, square_at, tile_squares
from civboard.engine.chance import Chance
from civboard.engine.decision import Secrecy
from civboard.engine.driver import Driver, Position
from civboard.kit.piles import without

FAME = "fame-and-fortune"
WISDOM = "wisdom-and-warfare"
CAPITALS = ("b2", "o15", "o2", "b15", "h15")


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
        wonders=(),
        turn=2,
        seed=1,
        begin=False,
        pause=True,
    ):
        """
        land: rows of square codes from A1 ("F F W"), or a dict such as {"c3": "Fw"}.
        facedown: the north-west squares of tiles that are yet to be discovered.
        wonders: those in the market.
        begin: start before the phase's opening, such as collecting trade.
        pause: stop at every phase menu. Without it the game skips what it skips in real play.
        """
        self._options = (phase, tuple(sorted(expansions)), tuple(sorted(variants)), turn, seed)
        self._land, self._facedown, self._wonders = land, facedown, wonders
        self._begin, self._pause = begin, pause
        self._players, self._edits, self._game = [], [], None

    def player(self, name, civilization="", **holdings):
        """
        capital="b2" or ("b2", "c2"), cities=["f2"], walls=["b2"], government="republic"
        techs=[...] (each in its level's row; a civilization's own is not added), rows=[...]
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
            state.board.tokens[sq(square)] = _take(state, token)

        return self.edit(edit)

    def landmark(self, square, marker):
        """A relic or a city-state."""

        def edit(state):
            state.board.markers[sq(square)] = _take(state, marker)

        return self.edit(edit)

    def deck(self, name, *cards):
        """Leave only these cards in a deck, to fix what is drawn."""
        return self.edit(lambda state: state.market.decks.update({name: tuple(sorted(cards))}))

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
        self._lay_map(state)
        state.market.wonders = tuple(_take(state, wonder) for wonder in self._wonders)
        for player, (_, civilization, holdings) in zip(state.players, seated, strict=True):
            player.civilization = civilization
            _furnish(state, player, **holdings)
        for change in self._edits:
            change(state)
        state.unsettled = False
        return state

    def _lay_map(self, state):
        board = state.board
        board.land = {square_at(x, y): "G" for y in range(16) for x in range(16)}
        if isinstance(self._land, dict):
            board.land.update({sq(name): code for name, code in self._land.items()})
        else:
            for y, row in enumerate(self._land.strip().splitlines()):
                board.land.update({square_at(x, y): code for x, code in enumerate(row.split())})
        board.facedown = tuple(sq(name) for name in self._facedown)
        for origin in board.facedown:
            for square in tile_squares(origin):
                del board.land[square]


def _take(state, item):
    market = state.market
    if item in market.resources:
        market.resources[item] -= 1
    elif item in market.decks.get(deck := state.catalog[item].deck, ()):
        market.decks[deck] = without(market.decks[deck], item)
    return item


def _furnish(
    state,
    player,
    capital=None,
    cities=(),
    walls=(),
    government="despotism",
    techs=(),
    rows=None,
    coins=0,
    armies=(),
    scouts=(),
    counters=None,
    trade=0,
    culture=0,
    track=0,
    **held,
):
    capital = capital or CAPITALS[player.seat]
    centres = (capital,) if isinstance(capital, str) else capital
    player.cities = [City(tuple(map(sq, centres)), capital=True), *(City((sq(c),)) for c in cities)]
    for name in walls:
        player.city_at(sq(name)).walls = True
    player.government = f"{government}-government"
    player.techs = tuple(techs)
    player.rows = tuple(rows or (state.catalog.techs[tech].level for tech in techs))
    player.coin_tokens = dict(coins) if isinstance(coins, dict) else {SHEET: coins} if coins else {}
    player.counters = dict(counters or {})
    player.trade, player.culture, player.track = trade, culture, track
    for name, marker in held.pop("markers", {}).items():
        markers.place(state, player, sq(name), _take(state, marker))
    for field, items in held.items():
        assert field in ("resources", "hand", "units", "reserve", "cards"), field
        setattr(player, field, tuple(sorted(_take(state, item) for item in items)))
    for name in armies:
        figures.put(state, player, sq(name), 1, 0)
    for name in scouts:
        figures.put(state, player, sq(name), 0, 1)
