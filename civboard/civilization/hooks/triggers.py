"""The moments at which cards act by themselves, and the questions that the rules put to them."""

from collections.abc import Iterable, Mapping

from civboard.civilization.content.cards import Tech
from civboard.civilization.hooks.hook_types import Hook, Trigger
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.player import City, Player
from civboard.engine.decision import Flow

DEALT = Trigger[[]]("dealt")
"""The decks are ready, and the wonder market is about to be filled."""
CAPITAL_PLACED = Trigger[[]]("capital-placed")
TRADE_SET = Trigger[[]]("trade-set")
"""The trade dial has been set for the start of the game."""
FIGURES_PLACED = Trigger[[]]("figures-placed")
SETTLING = Trigger[[]]("settling")
"""Something lasting has changed, and limits are being checked."""
TURN_STARTS = Trigger[[]]("turn-starts")
"""Fires once a turn for each card that works during its owner's Start of Turn."""
CITY_FOUNDED = Trigger[[City]]("city-founded")
CITY_CONQUERED = Trigger[[]]("city-conquered")
CITY_ACTED = Trigger[[Player, City, str]]("city-acted")
"""Any player's city has taken an action. The arguments are that player, the city and the kind."""
ARMY_BUILT = Trigger[[bool]]("army-built")
"""An army has been built. The argument says whether it is the turn's first."""
WONDER_BUILT = Trigger[[]]("wonder-built")
TECH_LEARNED = Trigger[[Tech]]("tech-learned")
RESEARCHED = Trigger[[Tech]]("researched")
"""A researched tech has been learned, and the trade dial has yet to drop."""
RESOURCES_SPENT = Trigger[[int]]("resources-spent")
GREAT_PERSON_GAINED = Trigger[[]]("great-person-gained")
GREAT_PERSON_KILLED = Trigger[[str]]("great-person-killed")
TILE_DISCOVERED = Trigger[[]]("tile-discovered")
ARRIVED = Trigger[[int, int]]("arrived")
"""A move has ended. The arguments are the square and the number of armies."""
FOUND = Trigger[[int]]("found")
"""Fires for the token or landmark that is taken. The argument is its square."""
BUILT_OVER = Trigger[[int]]("built-over")
"""Fires for the landmark on whose square a city is founded. The argument is that square."""
EXPLORED = Trigger[[str]]("explored")
"""A "hut" or a "village" has been taken."""
ATTACKING = Trigger[[Battle]]("attacking")
UNIT_KILLED = Trigger[[]]("unit-killed")
BATTLE_FOUGHT = Trigger[[bool, int]]("battle-fought")
"""A battle is over. The arguments say whether the owner won, and how many units died in all."""
BATTLE_WON = Trigger[[]]("battle-won")

INCOME = Hook[[], Mapping[str, int]]("income")
"""What a card gives each Start of Turn: so much "trade", "culture" or of a market resource."""
FIRST_KEEPS_TRADE = Hook[[], bool]("first-keeps-trade")
"""Whether researching a tech that no rival knows or researches leaves the trade dial alone."""
BARRED = Hook[[int], Iterable[int]]("barred")
"""The squares that a group cannot enter. The argument is its number of armies."""
ARMY_SITES = Hook[[], Iterable[City]]("army-sites")
"""Cities where an army may be placed, whichever city builds it."""
SKIPPED_SPACES = Hook[[], Iterable[int]]("skipped-spaces")
"""Spaces of the culture track that may be jumped."""
TECH_IS_FINAL = Hook[[Tech], bool]("tech-is-final")
"""Whether learning that tech makes the card draw something."""
WONDERS_ENDURE = Hook[[], bool]("wonders-endure")
CITY_PLACED = Hook[[], None]("city-placed")
"""A new city has just been put on the map, before any effect of founding it."""
NO_WINNER = Hook[[], str]("no-winner")
"""If the game cannot be won: the sentence with which a victory ends it instead."""
POSTPONES_VICTORY = Hook[[str], bool]("postpones-victory")
"""A victory has been reached. Whether the game goes on for now."""
TURN_ENDS = Hook[[], None]("turn-ends")
"""The whole turn is over. Only the first player's cards are called, so a variant acts once."""
SPEND_LOOT = Hook[[Player, int, bool], Flow[None]]("spend-loot")
"""Replaces the usual loot table. The arguments are the loser, the loot and whether a city fell."""
DRAW_GREAT_PERSON = Hook[[int], Flow[str | None]]("draw-great-person")
"""Replaces the draw of a great person marker: draws so many, keeps one and returns its kind."""
