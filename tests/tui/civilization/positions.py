"""Fixed positions for the screens' tests. Each gives a driver."""

from tests.civilization.table import FAME, WISDOM, Table

LAND = """
F  G  M  W  W  D  D  F  G  G  Mi F  W  G  Fs M
G  G  Fw W  W  G  D  G  F  G  M  G  G  F  G  G
D  M  G  G  F  G  M$ G  W  W  G  D  G  G  W  F
Ws G  F  G  G  F  G  G  W  G  G  D  Dn M  G  G
W  W  G  F  F  M  G  G  D  G  F  G  G  D  W  W
W  G  D  G  M  M  F  G  D  D  G  F  G  G  D  G
G  Fs G  D  G  F  W  W  W  D  M  G  Gw M  F  G
F  F  M  Dn G  G  W  Wc G  G  Mi M  G  G  G  F
"""


def driver_of(table, *option_ids, controllers=None):
    driver = table.game._driver  # noqa: SLF001 (a `Table` has no public way to its driver)
    for option_id in option_ids:
        driver.choose(option_id)
    driver.controllers = controllers or driver.controllers
    return driver


def mid_game(phase, names=("Ann", "Bo", "Cy"), expansions=(), **ann):
    first = {
        "capital": "b2",
        "cities": ["f3"],
        "techs": ["pottery", "writing", "code-of-laws", "horseback-riding", "chivalry"],
        "trade": 14,
        "culture": 4,
        "track": 3,
        "coins": 2,
        "resources": ["iron"],
        "armies": ["g6", "g6"],
        "scouts": ["c6"],
        "markers": {"a2": "library", "c1": "stonehenge"},
        "units": ["infantry-2", "mounted-3", "artillery-1"],
    }
    table = Table(
        phase,
        land=LAND,
        facedown=["e9", "m9", "e13"],
        wonders=["colossus", "oracle"],
        turn=7,
        expansions=expansions,
    )
    return (
        table.player(names[0], "rome", **first | ann)
        .player(
            names[1],
            "germany",
            capital="n14",
            walls=["n14"],
            techs=["metalworking", "masonry"],
            trade=9,
            armies=["i6"],
            markers={"m13": "barracks"},
            units=["infantry-3", "artillery-2"],
        )
        .player(names[2], "egypt", capital="o2", techs=["currency"], track=6, scouts=["k4"])
        .token("h5", "hut-silk")
        .token("c8", "village-iron")
    )


def battle(**changes):
    """Bo has opened a front, and Ann is to play."""
    driver = driver_of(mid_game("movement", **changes), "move:g6")
    driver.choose(driver.decision.options[0].id)
    driver.choose("square:i6")
    while driver.decision.seat == 1 or driver.decision.kind != "battle-turn":
        driver.choose(driver.decision.options[0].id)
    return driver


def responses():
    """Ann is about to use her city, and both rivals hold a village that might be a spy."""
    table = (
        Table(land="F F F D F F F")
        .player("Ann", cities=["f2"])
        .player("Bo", techs=["writing"], hand=["village-spy"])
        .player("Cy", techs=["writing"], hand=["village-iron"])
    )
    return driver_of(table)


BOTH = (FAME, WISDOM)
