"""The kinds of decision that screens and bots tell apart.

The values are part of the API, so they never change.
"""

from enum import StrEnum


class DecisionKind(StrEnum):
    """What a decision is about. The comments say what its options' values are."""

    TURN = "turn"  # MainAction, or AbilityChoice for a card's ability
    PAY = "pay"  # Payment, or None to go on to PAY_MIX
    PAY_MIX = "pay-mix"  # picks of a good
    ADVANCE = "advance"  # an advance's id
    ACTIVATE = "activate"  # a city's space; the decision's topic is the action
    COLLECT = "collect"  # picks of Source
    BUILDING = "building"  # a building's or a wonder's id
    PORT = "port"  # a space
    RECRUIT = "recruit"  # picks of Enlistment
    FOUND = "found"  # a space
    HAPPINESS = "happiness"  # picks of (space, Mood)
    INFLUENCE = "influence"  # Aim
    BOOST = "boost"  # True
    MOVE = "move"  # the space that a group starts from
    GROUP = "group"  # picks of Unit
    DESTINATION = "destination"  # Route
    PASSENGERS = "passengers"  # picks of Unit
    ORIENTATION = "orientation"  # the region's terrain: top, left, right, bottom
    TACTIC = "tactic"  # an action card's id
    CASUALTIES = "casualties"  # picks of Unit
    RETREAT = "retreat"  # True to retreat
    CLAIM = "claim"  # (objective card, goal)
    BARBARIAN_SITE = "barbarian-site"  # a space
    BARBARIAN_UNIT = "barbarian-unit"  # (space, kind)
    BARBARIAN_STEP = "barbarian-step"  # (from, to)
    PIRATES = "pirates"  # a space
    EXHAUST = "exhaust"  # a space
    RAZE = "raze"  # a city's space
    GOVERNMENT = "government"  # a category's id
    FIRST_PLAYER = "first-player"  # a seat
    LEADER = "leader"  # a leader's id
    TRADE_PARTNER = "trade-partner"  # a seat
    TRADE_TERMS = "trade-terms"  # picks of DealItem
    TRADE_CARD = "trade-card"  # (deck, card, shown)
    TRADE_ANSWER = "trade-answer"  # True to accept, or an Objection
    ROUTES = "routes"  # picks of (a city's space, Pay)
    DRAW = "draw"  # a faceup card's id, or None for the deck
    GAIN = "gain"  # Payment: goods to gain
    GAIN_MIX = "gain-mix"  # picks of a good
    LOSE = "lose"  # picks of a good
    OFFER = "offer"  # True to pay the option's price; the topic is the card
    CITY = "city"  # a city's space; from here on, the topic is the card that asks
    SPACE = "space"  # a space
    UNITS = "units"  # picks of Unit
    PLAYER = "player"  # a seat
    CARD = "card"  # a card's id
    CHOICE = "choice"  # depends on the card
    CONFIRM = "confirm"
    AMOUNT = "amount"
    RESPOND = "respond"  # AbilityChoice
