"""The tech pyramid, and learning a tech by any means."""

from collections.abc import Iterable
from functools import cache, lru_cache

from civboard.civilization.content.cards import Tech
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.kinds import DecisionKind, EventKind
from civboard.civilization.content.terms import NUMERALS
from civboard.civilization.hooks import triggers
from civboard.civilization.rules import victory
from civboard.civilization.rules.markers import upgrade_buildings
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import choose
from civboard.kit.log import tell
from civboard.kit.wording import because


def open_rows(player: Player) -> tuple[int, ...]:
    """The rows with a legal space: each card above the first row rests on two below it."""
    return _open_rows(player.rows)


@lru_cache(maxsize=256)
def _open_rows(rows: tuple[int, ...]) -> tuple[int, ...]:
    return 1, *(row for row in range(2, 6) if rows.count(row - 1) >= rows.count(row) + 2)


def learnable(
    state: State, player: Player, among: Iterable[str] | None = None, up_to: int = 5
) -> list[str]:
    """The techs that the player lacks and has a space for, out of `among` or else out of all."""
    rows = [row for row in open_rows(player) if row <= up_to]
    offered = None if among is None else set(among)
    return [
        key
        for key, tech in state.catalog.techs.items()
        if (offered is None or key in offered) and key not in player.techs and tech.level in rows
    ]


def known_to_rivals(state: State, player: Player) -> list[str]:
    return [tech for rival in state.rivals(player) for tech in rival.techs]


@cache
def tech_option(catalog: Catalog, verb: str, tech_id: str, *, final: bool = False) -> Option:
    tech = catalog.techs[tech_id]
    section = f"Level {NUMERALS[tech.level]}"
    return Option(
        f"{verb}:{tech.id}",
        tech.name,
        tech.text,
        section=section,
        topic=tech.id,
        value=tech.id,
        final=final,
    )


def choose_tech(state: State, player: Player, cause: str, techs: list[str]) -> Flow[str]:
    highest_first = sorted(techs, key=lambda tech: -state.catalog.techs[tech].level)
    options = [tech_option(state.catalog, "learn", tech) for tech in highest_first]
    options = [
        option._replace(final=True)
        if any(triggers.TECH_IS_FINAL.answers(state, player, state.catalog.techs[option.value]))
        else option
        for option in options
    ]
    tech: str = yield from choose(
        player, DecisionKind.LEARN, f"{cause}: learn which tech?", options
    )
    return tech


def learn_one_of(state: State, player: Player, techs: list[str], cause: str) -> Flow[str | None]:
    if not techs:
        return None
    tech = yield from choose_tech(state, player, cause, techs)
    yield from learn(state, player, state.catalog.techs[tech], cause)
    return tech


def learn(state: State, player: Player, tech: Tech, cause: str, row: int = 0) -> Flow[None]:
    player.techs += (tech.id,)
    player.rows += (row or tech.level,)
    player.fresh_governments += tuple(g for g in tech.unlocks if g in state.catalog.governments)
    state.unsettled = True
    text = f"{player.name} learns {tech.name}{because(cause)}, now {len(player.techs)} techs."
    tell(state, player, EventKind.TECH, text, topic=tech.id)
    upgrade_buildings(state, player)
    yield from triggers.TECH_LEARNED.fire(state, player, tech)
    victory.check_coins(state, player)
