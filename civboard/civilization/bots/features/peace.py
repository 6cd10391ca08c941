"""The features of a player's economy, cards, and races to the victories that need no battle."""

from math import exp
from typing import Final

from civboard.civilization.bots.card_values import COIN_TECHS
from civboard.civilization.bots.distances import FAR, city_sites, steps_to_any
from civboard.civilization.bots.features.holdings import RARE, Amounts, Holdings
from civboard.civilization.bots.forecast import Road, track_left
from civboard.civilization.rules import cities, city_actions, research, techs, yields
from civboard.civilization.rules.geography import icons_at
from civboard.civilization.rules.treasury import MAX_TRADE
from civboard.civilization.rules.victory import COINS_TO_WIN
from civboard.civilization.state.game import Phase
from civboard.civilization.state.squares import around

_RACES: Final = {
    road: (f"{road}:near", f"{road}:in-sight")
    for road in (Road.TECHNOLOGY, Road.ECONOMIC, Road.CULTURE)
}


def add_features(seat: Holdings, row: Amounts) -> None:
    for add in (_cities, _settling, _trade, _stock, _races, _coins_to_come, _cards):
        add(seat, row)


def _cities(seat: Holdings, row: Amounts) -> None:
    state, player, forecast = seat.state, seat.player, seat.forecast
    made = [yields.production(state, player, city) - city.boost for city in player.cities]
    ready = [seat.acts and city_actions.actions_left(state, player, city) for city in player.cities]
    row |= {
        "second-city": len(made) > 1,
        "third-city": len(made) > 2,
        "production": sum(made) / 15,
        "best-production": max(made) / 8,
        "cities-making-5": sum([amount >= 5 for amount in made]) / 2,
        "cities-making-7": sum([amount >= 7 for amount in made]) / 2,
        "cities-making-10": sum([amount >= 10 for amount in made]) / 2,
        "arts": forecast.arts / 6,
        "best-arts": max([yields.arts(state, player, city) for city in player.cities]) / 4,
        "kinds-of-resource": len(forecast.resources) / 2,
        "city-actions": sum(ready) / 2,
        "production-to-spend": sum([n * one for n, one in zip(ready, made, strict=True)]) / 15,
        "boost": sum([city.boost for city in player.cities]) / 5,
        "wonders": len(player.wonders),
        "kinds-of-building": len(forecast.powers.buildings) / 3,
    }
    for city in player.cities:
        for marker in city.markers:
            row[marker] = row.get(marker, 0) + 0.5
    for resource in forecast.resources:
        row[f"harvests:{resource}"] = 0.5


def _settling(seat: Holdings, row: Amounts) -> None:
    """How near the player is to each city that it has room for."""
    state, player = seat.state, seat.player
    room = cities.city_limit(state, player) - len(player.cities)
    row["room-for-a-city"], row["scouts"] = room > 0, seat.scouts
    gathered = [icons_at(state, square) for square, stack in seat.stacks.items() if stack.scouts]
    row["gathered"] = sum([one.trade + one.production + one.culture for one in gathered]) / 3
    if len(player.cities) > 2 and room <= 0:
        return
    settlers = cities.settlers(state, player)
    sites = city_sites(state, player) if settlers else 0
    steps, square = min([(steps_to_any(s, sites), s) for s in settlers], default=(FAR, 0))
    speed = seat.forecast.powers.speed
    reach = speed if settlers and seat.moves and any(seat.stacks[square].ready) else 0
    if room > 0 and len(player.cities) == 1:
        # These name what is missing. Nearly every player with one city has a settler, so a fit
        # would blame "has a settler" for the lack of a second city.
        row["city-2:no-settler"] = not settlers
        row["city-2:off-site"] = steps > 0
        row["city-2:no-site-this-turn"] = steps > reach
        row["city-2:no-site-next-turn"] = steps > reach + speed
    elif settlers:
        city = "city-3" if room > 0 else "no-room"
        row[f"{city}:settler"] = 1
        row[f"{city}:on-site"] = not steps
        row[f"{city}:site-this-turn"] = steps <= reach
        row[f"{city}:site-next-turn"] = steps <= reach + speed
    if not steps:
        ring = [icons_at(state, other) for other in around(square)]
        row["site-trade"] = (sum([icons.trade for icons in ring]) - 4) / 4
        row["site-production"] = (sum([icons.production for icons in ring]) - 6) / 4


def _trade(seat: Holdings, row: Amounts) -> None:
    """The player's trade, and the level of tech that it pays for in this turn and the next."""
    state, player = seat.state, seat.player
    income, trade = yields.trade_income(state, player), player.trade
    if state.phase in (Phase.SETUP, Phase.START_OF_TURN):
        trade = min(MAX_TRADE, trade + income)
    rows = techs.open_rows(player)
    prices = [(research.price(state, player, level), level) for level in rows]
    researches = state.phase is not Phase.RESEARCH or state.stage != "end"
    level = max([level for price, level in prices if price <= trade], default=0) * researches
    kept = min(trade, seat.forecast.coins) if level else trade
    later = min(MAX_TRADE, kept + income)
    next_level = max([level for price, level in prices if price <= later], default=0)
    row |= {
        "income": min(income, MAX_TRADE) / 10,
        "income-to-6": min(income, 6) / 5,
        "income-to-11": min(income, 11) / 10,
        "trade": trade / 12,
        "researches-1": level >= 1,
        "researches-2": level >= 2,
        "researches-3": level >= 3,
        "trade-next-turn": later / 12,
        "next-turn-researches-1": next_level >= 1,
        "next-turn-researches-2": next_level >= 2,
        "next-turn-researches-3": next_level >= 3,
        "techs": len(player.techs) / 5,
        "tech-levels": sum(player.rows) / 8,
        "room-in-row-2": min(2, max(0, player.rows.count(1) - player.rows.count(2) - 1)),
        "room-in-row-3": 3 in rows,
        "room-in-row-4": 4 in rows,
    }


def _stock(seat: Holdings, row: Amounts) -> None:
    player, backs = seat.player, seat.backs
    tokens = len(player.resources) + backs.count("hut") + backs.count("village")
    row |= {
        "culture": min(player.culture, 25) / 6,
        "culture-to-5": min(player.culture, 5) / 5,
        "culture-for-a-step": player.culture >= 3,
        "resources": min(6, tokens) / 3,
        "resources-to-2": min(2, tokens) / 2,
        "reserve": len(player.reserve),
        "goes-first": seat.place == 0,
        "goes-first-next": seat.place == 1,
        "has-moved": not seat.moves,
    }
    for back in backs:
        row[f"hand:{back}"] = min(backs.count(back), 4) / 3
    uses = [card.cost[0] for card in seat.forecast.powers.cards if len(card.cost) == 1]
    for resource in player.resources:
        row[f"can-spend:{resource}"] = (resource in uses) / 2


def _races(seat: Holdings, row: Amounts) -> None:
    player, forecast = seat.player, seat.forecast
    coins, left = forecast.coins, track_left(seat.state.catalog, player.track)[0]
    row |= {
        "coins": coins / 5,
        "coins-over-7": max(0, coins - 7) / 4,
        "coins-over-11": max(0, coins - 11) / 2,
        "coin-tokens": min(2, sum(player.coin_tokens.values())) / 2,
        "track": player.track / 7,
        "track-over-13": max(0, player.track - 13) / 4,
        "culture-short": min(60, max(0, left - player.culture)) / 30,
        "techs-over-10": max(0, len(player.techs) - 10) / 2,
        "top-row": max(player.rows, default=0) / 2,
        "has-won": bool(player.won),
        "soonest": min(12, seat.soonest) / 4,
    }
    for road, (near, in_sight) in _RACES.items():
        turns = forecast.turns(road)
        row[near], row[in_sight] = 2 * exp(-turns / 2), 2 * exp(-turns / 5)


def _coins_to_come(seat: Holdings, row: Amounts) -> None:
    """What the techs that collect coins may still bring, in this turn and in the next three."""
    player, forecast = seat.player, seat.forecast
    now, rooms = 0.0, []
    for tech in COIN_TECHS:
        if tech in player.techs and (room := forecast.coin_room(tech)) > 0:
            ready = tech not in player.used and (seat.moves if tech == COIN_TECHS[0] else seat.acts)
            paid = _can_pay(seat, tech)
            now += ready * paid
            rooms.append(room - ready)
            row[f"{tech}:room"] = room / 3
            row[f"{tech}:collects"], row[f"{tech}:can-pay"] = 1, paid
    row["coins-due"] = now / 2
    for turns, name in enumerate(("coins-now", "coins-in-1", "coins-in-2", "coins-in-3")):
        short = COINS_TO_WIN - forecast.coins - now - sum([min(room, turns) for room in rooms])
        row[name] = exp(-max(0, short) / (1 + turns))


def _can_pay(seat: Holdings, tech: str) -> float:
    """About how likely the player is to earn its next coin on a tech."""
    player, card = seat.player, seat.state.catalog[tech]
    numbers = card.numbers
    if "trade" in numbers:
        collects = seat.state.phase is Phase.START_OF_TURN or not seat.acts
        return collects or player.trade >= numbers["trade"]
    if "culture" in numbers:
        return min(1, (player.culture + 0.7 * seat.forecast.arts) / numbers["culture"]) ** 2
    if card.cost:
        return min(1, 0.4 + 0.3 * (len(player.resources) + len(player.hand)))
    return 0.6 * bool(seat.armies)


def _cards(seat: Holdings, row: Amounts) -> None:
    player, people = seat.player, seat.state.catalog.people
    row |= dict.fromkeys((player.government, *player.techs), 0.5)
    row |= dict.fromkeys(player.wonders, RARE)
    for card in player.cards:
        row["faceup-great-person" if card in people else card] = 0.5
    for government in player.fresh_governments:
        row[f"may-adopt:{government}"] = RARE
