"""A `Table` with Fame and Fortune in play, and the few questions that its tests share."""

from civboard.civilization.content.catalog import catalog
from civboard.civilization.rules import culture, figures, yields
from tests.civilization.table import FAME, Table, sq

CARDS = catalog((FAME,))
ADDITIONS = ("great-person-deck", "investments")
INVEST = "use:investments"


class Scene(Table):
    def __init__(self, phase="city-management", *, variants=ADDITIONS, **options):
        super().__init__(phase, expansions=[FAME], variants=variants, **options)

    def play(self, *option_ids):
        """Like `choose`, but every other chance to respond is declined."""
        for option_id in option_ids:
            # A city that can do nothing else is devoted to the arts without being asked.
            if option_id != "arts" or self.decision.kind == "city-action":
                self._decline_until(option_id).choose(option_id)
        return self._decline_until(None)

    def _decline_until(self, option_id):
        while self._responding() and option_id not in self.offered:
            self.choose("pass")
        return self

    def _responding(self):
        return self.decision is not None and self.decision.kind == "respond"

    def next_turn(self, name="Ann"):
        """Decline everything until that player is asked something in the next Start of Turn."""
        turn = self.state.turn
        while self.state.turn == turn or self.deciding != name or self._responding():
            self.choose(next(option.id for option in self.decision.options if option.passes))
        return self

    def fight(self):
        """Open a new front with every unit, until the battle is over or waits for a response."""
        while self.decision and self.decision.kind == "battle-turn":
            self.choose(next(o for o in self.offered if o.endswith("new-front") or o == "done"))
        return self

    @property
    def score(self):
        """The attacker's and the defender's totals in the last battle."""
        return [e.data for e in self.game._driver.events() if e.kind == "battle-result"][-1]

    @property
    def squares(self):
        return {o.removeprefix("square:") for o in self.offered if o.startswith("square:")}

    def ground(self, square):
        """A square's terrain letter."""
        return self.state.board.land[sq(square)][0]

    def production(self, player):
        return [yields.production(self.state, player, city) for city in player.cities]

    def coins(self, player):
        return yields.coins(self.state, player)

    def hand_size(self, player):
        return culture.hand_size(self.state, player)

    def speed(self, player):
        return figures.travel_speed(self.state, player)

    def discards(self, deck):
        return self.state.market.discards.get(deck, ())


def facedown(person, at="a1", hand=()):
    """Holdings: a secret great person card, with its marker on the map."""
    return {"hand": [person, *hand], "markers": {at: CARDS.people[person].marker}}


def faceup(person, at="a1"):
    return {"cards": [person], "markers": {at: CARDS.people[person].marker}}


def invested(card, markers):
    return {"cards": [card], "counters": {card: markers}}
