"""Navy, Bureaucracy and Education."""

from civboard.civilization.cards import common
from civboard.civilization.cards.wisdom_and_warfare import policies
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Timing, Use, action
from civboard.civilization.rules.territory import own_squares
from civboard.civilization.state.player import City


@triggers.ARMY_SITES.on("navy")
def cities_with_a_shipyard(use: Use) -> list[City]:
    state, player = use.state, use.player
    return [
        city
        for city in player.cities
        if "shipyard" in map(state.board.markers.get, own_squares(state, player, city))
    ]


def _better_late(use: Use) -> bool:
    """Whether to stop for Bureaucracy. After Research's reveal, only if waiting gains something.

    It does if Bureaucracy was just learned, or if a policy's coin has just helped to keep trade.
    """
    held = [use.state.catalog[policy] for policy in policies.adopted(use.state, use.player)]
    return (
        use.occasion is None
        or use.card.id in use.player.techs[use.player.techs.index(use.player.research or "") :]
        or any(stats.COINS.name in policy.modifiers for policy in held)
    )


action(
    "bureaucracy",
    at=(Timing.RESEARCH, Timing.ON_RESEARCH_END),
    does="switch one of your policies",
    label="switch a policy",
    urgent=_better_late,
)(policies.switch)

triggers.WONDER_BUILT.on("education")(common.earn_coin)
action("education", at=Timing.CITY_MANAGEMENT, does="learn any tech", needs=common.A_TECH_TO_LEARN)(
    common.learn_any_tech
)
