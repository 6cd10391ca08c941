'''Builds a position in a few lines, and plays it through the real game's options.

    table = Table(land="""
        . . P P F
        P S S P M
    """).player("Ann", advances=["tactics"], food=2, units={"d2": "infantry settler"})
    table.choose("move").move("d2", "to:d3")

The map is drawn by name: a line is a row from 1, and a word is a column from A. What is not drawn
is plains. Ann has the turn, with three actions. A seat that is given no cities has its starting
city, and Bo sits down if nobody else does. Every position is a valid game, which saves and loads.
'''

from civboard.api import Game
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import BARBARIANS, EVENT, GOODS, HAND, LEADER, Mood
from civboard.clash.game import GAME
from civboard.clash.rules import advances, cities, dice, events, scoring, setup, status, turn, units
from civboard.clash.rules.picks import PickDecision
from civboard.clash.state.game import Task
from civboard.clash.state.pieces import Building
from civboard.clash.state.spaces import parse_space, space_id
from civboard.engine.chance import Chance
from civboard.engine.driver import Driver, Position
from civboard.kit.piles import plus, without

EXPANSION = ("civilizations",)
sp = parse_space


class LoadedDice:
    """Throws are kept by the count of draws, so that a copy or an undo sees the same ones."""

    fair = staticmethod(dice.throw)

    def reset(self):
        self.waiting, self.thrown = [], {}

    def throw(self, chance):
        die = self.fair(chance)
        if chance.draws not in self.thrown and self.waiting:
            self.thrown[chance.draws] = self.waiting.pop(0)
        return self.thrown.get(chance.draws, die)


LOADED = LoadedDice()
LOADED.reset()


def face(name):
    """A face such as "6I", or the first with so many pips."""
    return next(d for d in dice.FACES if f"{d.pips}{d.icon[0].upper()}".startswith(str(name)))


class Table:
    def __init__(self, *, expansion=False, variants=(), land="", facedown=(), turn=1, seed=1):
        """
        land: a drawing, or a dict such as {"c3": "F", "d3 d4": "S"}.
        facedown: one space of each region that is yet to be explored.
        The expansion is also switched on by giving a player a civilization or a leader.
        """
        self._expansion, self._variants = expansion, tuple(sorted(variants))
        self._land, self._facedown, self._turn, self._seed = land, facedown, turn, seed
        self._players, self._edits, self._driver = [], [], None
        self._start = _at_the_menu
        LOADED.reset()

    def player(self, name, civilization="", **holdings):
        """
        food=2, mood=1, ...; tracker=3; advances=["roads"], which brings what each needs
        cities=["d2", "f4"] or {"d2": "happy temple port:d3 academy@1 great-wall"}, where `@1`
            is the colour of a building or the builder of a wonder
        units={"d2": "infantry infantry settler leader"}, leader="hannibal"
        hand=["spies", "high-morale", "goal-draft", "great-wall"]: a card, or one half of it
        """
        self._players.append((name, civilization, holdings))
        return self

    def barbarians(self, cities=(), units=None):
        """Their ships are pirates."""
        return self.edit(lambda state: _place(state, BARBARIANS, cities, units or {}))

    def top(self, deck, *cards):
        """Fix the next draws from a deck."""

        def edit(state):
            taken = tuple(_take(state, card)[1] for card in cards)
            state.decks[deck] = state.decks[deck]._replace(top=taken)

        return self.edit(edit)

    def in_play(self, card):
        """Start with this event in force."""
        return self.edit(lambda state: setattr(state, "in_play", (_take(state, card)[1],)))

    def regions(self, *numbers):
        """Leave only these tiles to be explored."""
        tiles = tuple(sorted(f"region-{number}" for number in numbers))
        return self.edit(lambda state: setattr(state, "regions", tiles))

    def dice(self, *faces):
        """Fix the next throws: "6I", "1L" or plain pips. In battle the attacker's come first."""
        LOADED.waiting += [face(name) for word in faces for name in str(word).split()]
        return self

    def edit(self, change):
        """Change the state in any other way before play starts."""
        assert self._driver is None, "the game has started"
        self._edits.append(change)
        return self

    def event(self, card, seat=0):
        """Start with this seat drawing an event, in the middle of Ann's turn."""

        def start(state):
            state.players[seat].tracker = 0
            state.tasks += [Task(turn.play.name, 0), Task(events.draw.name, seat)]

        self._start = start
        return self.top(EVENT, card)

    def turn_begins(self):
        """Start before the round, so that the effects at the start of Ann's turn happen."""
        self._start = lambda state: state.tasks.append(Task(turn.begin_round.name, 0))
        return self

    def status_phase(self):
        """Start as the status phase of the position's age begins."""

        def start(state):
            state.turn, state.actions = state.age * 3, 0
            state.tasks.append(Task("round-end", 0))

        self._start = start
        return self

    def choose(self, *option_ids):
        """A half of a card names it: "play:spies", "tactic:archers", "claim:conqueror".

        A payment is made in the usual way, unless the next id is a "pay:". To look at the ways to
        pay, end with "pay?".
        """
        for index, wanted in enumerate(option_ids):
            if wanted == "pay?":
                continue
            self.driver.choose(self._resolve(wanted))
            if not "".join(option_ids[index + 1 : index + 2]).startswith(("pay:", "pay?")):
                self._pay()
        return self

    def pick(self, *item_ids, then=()):
        """Answer a whole list of picks, in any order. `then` are the choices that follow."""
        picking = self.decision.picking
        ids = [item.id for item in picking.items]
        assert set(item_ids) <= set(ids), f"{item_ids} are not all in {ids}"
        picks = tuple(sorted(ids.index(wanted) for wanted in item_ids))
        assert picking.legal(picks), f"{item_ids} is not allowed"
        while isinstance(self.decision, PickDecision) and self.decision.picking is picking:
            self.driver.choose(self.decision.towards(picks))
        if not then or not then[0].startswith("pay"):
            self._pay()
        return self.choose(*then)

    def allows(self, *item_ids):
        """Whether these picks would be a legal answer to the list that is open."""
        picking = self.decision.picking
        ids = [item.id for item in picking.items]
        if not set(item_ids) <= set(ids):
            return False
        return picking.legal(tuple(sorted(ids.index(wanted) for wanted in item_ids)))

    def move(self, start, *rest, group=None):
        """In a Move action, one group: the usual one, or else the `group` of kinds."""
        if self.decision.kind == DecisionKind.MOVE:
            self.choose(f"from:{start}")
        if self.decision.kind == DecisionKind.GROUP:
            self.pick(*(f"unit:{kind}" for kind in group.split())) if group else self.default()
        return self.choose(*rest)

    def default(self):
        """Take the first option, or the default of a whole list."""
        if isinstance(self.decision, PickDecision) and self.decision.picking.default:
            picking = self.decision.picking
            return self.pick(*(picking.items[index].id for index in picking.default))
        return self.choose(self.decision.options[0].id)

    def pass_until(self, kind=DecisionKind.TURN, name=None):
        """Decline, or take the default, until that decision comes up or the game ends."""
        for _ in range(500):
            decision = self.decision
            if decision is None or (decision.kind == kind and name in (None, self.deciding)):
                return self
            passing = [option.id for option in decision.options if option.passes]
            self.choose(*passing[:1]) if passing else self.default()
        raise AssertionError(f"{kind} never came up")

    def _pay(self):
        while self.decision and self.decision.kind == DecisionKind.PAY:
            self.driver.choose(self.decision.options[0].id)

    def _resolve(self, wanted):
        verb, _, half = wanted.partition(":")
        if wanted in self.offered or verb not in ("play", "tactic", "claim"):
            return wanted
        for option in self.decision.options:
            card = self.state.catalog.cards.get(option.topic)
            if option.id.startswith(f"{verb}:") and card:
                named = option.id.endswith(f":{half}") if verb == "claim" else half in card.halves
                if named:
                    return option.id
        return wanted

    def offers(self, option_id):
        return self._resolve(option_id) in self.offered

    def refusal(self, label):
        """Why the thing whose label starts so is not on offer."""
        return next(r.reason for r in self.decision.refused if r.label.startswith(label))

    @property
    def driver(self):
        if self._driver is None:
            self._driver = Driver(GAME.rules, Position(self._build()))
        return self._driver

    @property
    def game(self):
        return Game(self.driver)

    @property
    def state(self):
        return self.driver.state

    @property
    def decision(self):
        return self.driver.decision

    @property
    def deciding(self):
        return self.state.names[self.decision.seat]

    @property
    def offered(self):
        return [option.id for option in self.decision.options]

    def __getattr__(self, name):
        """`table.ann` is Ann."""
        if name.startswith("_") or name.title() not in ("Ann", "Bo", "Cy", "Di"):
            raise AttributeError(name)
        return self.state.players[self.state.names.index(name.title())]

    def goods(self, name="Ann"):
        """Those that the player has any of."""
        return {good: n for good, n in getattr(self, name).goods.items() if n}

    def city(self, space):
        return self.state.city_at.get(sp(space))

    def units(self, space, owner=None):
        """The kinds of unit in a space, sorted."""
        there = self.state.units_at(sp(space))
        return sorted(unit.kind for unit in there if owner in (None, unit.owner))

    def score(self, name="Ann"):
        return scoring.score(self.state, getattr(self, name))

    def log(self, seat=None):
        return [text for event in self.driver.events() if (text := event.told_to(seat))]

    def _build(self):
        players = self._players + [("Ann", "", {}), ("Bo", "", {"food": 2})][len(self._players) :]
        led = any(civilization or "leader" in held for _, civilization, held in players)
        expansions = EXPANSION if self._expansion or led else ()
        names = [name for name, _, _ in players]
        state = setup.open_box(names, expansions, self._variants, Chance.seeded(self._seed))
        state.turn, state.actions = self._turn, turn.ACTIONS
        state.terrain = self._terrain(state)
        # Those whose advances interfere least, for seats that name no civilization.
        named = [civilization for _, civilization, _ in players]
        others = [
            key for key in ("persia", "india", "greece", "china", "celts") if key not in named
        ]
        for player, (_, civilization, held) in zip(state.players, players, strict=True):
            if expansions:
                setup.give_civilization(state, player, civilization or others.pop(0))
            _seat(state, player, **held)
        fielded = {player.leader for player in state.players}
        for player in state.players:
            player.leaders = tuple(card for card in player.leaders if card not in fielded)
        for edit in self._edits:
            edit(state)
        _face_the_ports(state)
        self._start(state)
        assert state.age <= status.last_age(state)
        return GAME.rules.parse(GAME.rules.dump(state))

    def _terrain(self, state):
        drawn = self._land
        if isinstance(drawn, str):
            drawn = {
                space_id(10 * column + row): letter
                for row, line in enumerate(drawn.strip().splitlines())
                for column, letter in enumerate(line.split())
                if letter != "."
            }
        land = dict.fromkeys(state.shape.spaces, "P")
        for names, letter in drawn.items():
            assert all(sp(name) in land for name in names.split()), f"{names} is off the map"
            land |= dict.fromkeys(map(sp, names.split()), letter)
        for name in self._facedown:
            land |= dict.fromkeys(state.shape.regions[state.shape.region_of[sp(name)]], "?")
        return "".join(land.get(space, old) for space, old in enumerate(state.terrain))


def _face_the_ports(state):
    """A Port that names no sea gets one: an empty space beside it is flooded if need be."""
    for city in state.cities:
        if city.has("port") and city.port is None:
            empty = [
                s for s in state.geography.land_next_to(city.space) if units.is_empty(state, s)
            ]
            city.port = sea = (state.geography.sea_next_to(city.space) or empty)[-1]
            state.terrain = f"{state.terrain[:sea]}S{state.terrain[sea + 1 :]}"


def _at_the_menu(state):
    state.tasks.append(Task(turn.play.name, 0))


def _take(state, wanted):
    """Take a card, or the first with this half, from its deck. Returns the deck and the card."""
    for name, deck in state.decks.items():
        for card in deck.cards:
            if wanted in (card, *state.catalog[card].halves):
                state.decks[name] = deck._replace(cards=without(deck.cards, card))
                return name, card
    raise AssertionError(f"no deck has {wanted}")


def _seat(state, player, *, cities=None, units=None, hand=(), leader="", tracker=3, **rest):
    catalog = state.catalog
    wanted = list(rest.pop("advances", ()))
    for advance in wanted:
        card = catalog.advances[advance]
        needs = [catalog.in_category[card.category][0].id, card.needs]
        wanted += [one for one in needs if one and one not in wanted]
    player.advances, player.tracker = tuple(sorted({*player.advances, *wanted})), tracker
    advances.follow_links(state, player)
    for good, amount in rest.items():
        assert good in GOODS, good
        player.goods[good] = amount
    for wanted_card in hand:
        deck, card = _take(state, wanted_card)
        deck = deck if deck in HAND else "action"
        player.hand[deck] = plus(player.hand[deck], card)
    if leader:
        player.leader = leader
        player.leaders = tuple(other for other in player.leaders if other != leader)[:2]
    start = space_id(state.shape.starts[player.seat])
    _place(state, player.seat, {start: "happy"} if cities is None else cities, units or {})
    assert bool(leader) == any(unit.kind == LEADER for unit in state.units_of(player.seat))


def _place(state, owner, towns, pieces):
    for space, words in (towns if isinstance(towns, dict) else dict.fromkeys(towns, "")).items():
        city = cities.add_city(state, owner, sp(space))
        for word in words.split():
            word, _, colour = word.partition("@")
            kind, _, faces = word.partition(":")
            colour = int(colour) if colour else owner
            if kind.upper() in Mood.__members__:
                city.mood = Mood[kind.upper()]
            elif kind in state.catalog.wonders:
                city.wonders = plus(city.wonders, _take(state, kind)[1])
                state.builders[kind] = colour
                if holder := state.player(owner):
                    holder.wonders = plus(holder.wonders, kind)
            else:
                city.buildings = tuple(sorted((*city.buildings, Building(kind, colour))))
                city.port = sp(faces) if faces else city.port
    for space, kinds in pieces.items():
        for kind in kinds.split():
            units.add(state, owner, kind, sp(space))
