"""Navy, Bureaucracy and Education."""

from civboard.civilization.cards import common
from civboard.civilization.cards.wisdom_and_warfare import policies
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules.yields import own_squares
from civboard.civilization.state.player import City


@triggers.ARMY_SITES.on("navy")
def cities_with_a_shipyard(use: Use) -> list[City]:
    state, player = use.state, use.player
    return [
        city
        for city in player.cities
        if "shipyard" in map(state.board.markers.get, own_squares(state, player, city))
    ]


action(
    "bureaucracy", at=Timing.RESEARCH, does="switch one of your policies", label="switch a policy"
)(policies.switch)

triggers.WONDER_BUILT.on("education")(common.earn_coin)
action("education", at=Timing.CITY_MANAGEMENT, does="learn any tech", needs=common.A_TECH_TO_LEARN)(
    common.learn_any_tech
)
