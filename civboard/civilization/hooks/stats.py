"""The derived numbers that cards change. Each stat is the sum of what a player's cards add."""

from civboard.civilization.content.cards import Tech, TrackSpace
from civboard.civilization.hooks.hook_types import Stat
from civboard.civilization.state.battle import Battle
from civboard.civilization.state.player import City

ARMIES = Stat[[]]("armies")
SCOUTS = Stat[[]]("scouts")
CITY_LIMIT = Stat[[]]("city_limit")
STACKING_LIMIT = Stat[[]]("stacking_limit")
TRAVEL_SPEED = Stat[[int, int]]("travel_speed")
"""The arguments are the numbers of armies and of scouts in the group."""
SPEED_DOUBLINGS = Stat[[]]("speed_doublings")
TRADE = Stat[[]]("trade")
COINS = Stat[[]]("coins")
COIN_CAP = Stat[[]]("coin_cap")
CAPITAL_ACTIONS = Stat[[]]("capital_actions")
OUTSKIRTS_PRODUCTION = Stat[[City]]("outskirts_production")
PRODUCTION = Stat[[City]]("production")
RUSH_YIELD = Stat[[]]("rush_yield")
UNIT_PRICE = Stat[[int]]("unit_price")
"""The argument is the unit's printed price."""
WONDER_PRICE = Stat[[]]("wonder_price")
ARTS = Stat[[City]]("arts")
REHARVESTS = Stat[[]]("reharvests")
"""How many extra times an icon can be harvested this turn."""
CULTURE_HAND = Stat[[]]("culture_hand")
STEP_CULTURE = Stat[[TrackSpace]]("step_culture")
STEP_TRADE = Stat[[TrackSpace]]("step_trade")
EVENT_DRAWS = Stat[[]]("event_draws")
GREAT_PERSON_DRAWS = Stat[[]]("great_person_draws")
RESEARCH_PRICE = Stat[[]]("research_price")
RESEARCH_ROW = Stat[[Tech]]("research_row")
BATTLE_HAND = Stat[[]]("battle_hand")
COMBAT_BONUS = Stat[[]]("combat_bonus")
DEFENCE_BONUS = Stat[[Battle]]("defence_bonus")
UNIT_STRENGTH = Stat[[str]]("unit_strength")
"""The argument is the unit's type."""
LOOT_WON = Stat[[bool]]("loot_won")
"""Extra loot for the winner. The argument says whether the winner attacked."""
LOOT_LOST = Stat[[]]("loot_lost")
