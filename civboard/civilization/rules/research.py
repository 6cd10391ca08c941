"""The Research phase: everybody chooses in secret, then all is revealed."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from civboard.civilization.content.cards import Tech
from civboard.civilization.content.catalog import Catalog
from civboard.civilization.content.kinds import EventKind, Verb, verb_of
from civboard.civilization.content.terms import NUMERALS
from civboard.civilization.hooks import stats, triggers
from civboard.civilization.hooks.registry import Declared, Timing
from civboard.civilization.rules import offers, previews, techs
from civboard.civilization.rules.abilities import declare, menu
from civboard.civilization.rules.treasury import gain_trade
from civboard.civilization.rules.yields import coins
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.engine.decision import Flow, Option, Refusal
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.wording import listing

PRICES: Final = (0, 6, 11, 16, 21, 26)
NOTHING: Final = declining("Research nothing", "keep all your trade")
_LAST_NOTHING: Final = NOTHING._replace(final=True)


def price(state: State, player: Player, level: int) -> int:
    """The trade needed to research a tech of that level."""
    return max(0, PRICES[level] + stats.RESEARCH_PRICE(state, player))


def row_for(state: State, player: Player, tech: Tech) -> int:
    """The row of the pyramid that a researched tech would go in."""
    return tech.level + stats.RESEARCH_ROW(state, player, tech) if player.lasting else tech.level


def researchable(state: State, player: Player) -> list[Tech]:
    """The techs that the player can afford and has a space for, the highest level first."""
    funds = player.trade - stats.RESEARCH_PRICE(state, player)
    if funds < PRICES[1]:
        return []
    rows, known = techs.open_rows(player), set(player.techs)
    return [
        tech
        for level, of_level in _by_level(state.catalog)
        # Only a lasting card can put a tech in another row than its level's.
        if PRICES[level] <= funds and (level in rows or player.lasting)
        for key, tech in of_level
        if key not in known and (not player.lasting or row_for(state, player, tech) in rows)
    ]


@cache
def _by_level(catalog: Catalog) -> list[tuple[int, list[tuple[str, Tech]]]]:
    """Each level, the highest first, with its techs and their ids."""
    return [
        (level, [(key, tech) for key, tech in catalog.techs.items() if tech.level == level])
        for level in range(len(PRICES) - 1, 0, -1)
    ]


def is_asked(state: State, player: Player) -> bool:
    """Whether the player has anything to decide in this Research phase."""
    return bool(researchable(state, player)) or offers.worth_a_stop(state, player, Timing.RESEARCH)


def play(state: State, player: Player) -> Flow[None]:
    found = researchable(state, player)
    later = state.in_turn_order()[state.finished + 1 :]
    # The last player's choice reveals everybody's, so it cannot be undone.
    reveals = not any(is_asked(state, other) for other in later)
    options = [techs.tech_option(state.catalog, "research", t.id, final=reveals) for t in found]
    last = [_LAST_NOTHING if reveals else NOTHING]
    option = yield from menu(
        state,
        player,
        Timing.RESEARCH,
        f"Which tech will you research? You have {player.trade} trade.",
        options,
        last,
        private=bool(found),
        final=reveals and not found,
        refuse=lambda: _refusals(state, player, found),
        preview=lambda option: _preview(state, player, option),
    )
    if option:
        player.research = option.value or ""
        state.finished += 1


def _refusals(state: State, player: Player, found: list[Tech]) -> Iterator[Refusal]:
    for tech in sorted(state.catalog.techs.values(), key=lambda tech: tech.level):
        if tech.id in player.techs or tech in found:
            continue
        needed, row = price(state, player, tech.level), row_for(state, player, tech)
        if row in techs.open_rows(player):
            reason = f"needs {needed} trade, you have {player.trade}"
        else:
            reason = f"needs two free level {NUMERALS[row - 1]} techs beneath it"
        yield Refusal(tech.name, reason, section=f"Level {NUMERALS[tech.level]}", topic=tech.id)


def _preview(state: State, player: Player, option: Option) -> Iterator[str]:
    if verb_of(option) is not Verb.RESEARCH:
        return
    tech = state.catalog.techs[option.value]
    if rivals := [rival.name for rival in state.rivals(player) if tech.id in rival.techs]:
        yield f"Known by {listing(rivals)}."
    row = row_for(state, player, tech)
    if row < len(PRICES) - 1 and player.rows.count(row) >= player.rows.count(row + 1) + 1:
        yield f"It opens a level {NUMERALS[row + 1]} space."
    if player.rows.count(row) >= len(PRICES) - row:
        yield "Its row already holds all that the technology victory needs."
    moments = triggers.TECH_LEARNED, triggers.RESEARCHED
    known = {state.catalog.name(known) for known in player.techs}
    if cards := [c for c in previews.cards_for(state, player.seat, *moments) if c not in known]:
        yield f"{listing(cards)} may take effect."
    kept = min(player.trade, coins(state, player) + tech.modifiers.get("coins", 0))
    if keeps_trade(state, player, tech):
        yield f"You keep your {player.trade} trade, or {kept} if a rival researches it too."
    else:
        yield f"Your trade goes from {player.trade} to {kept}: you keep 1 for each coin."


def keeps_trade(state: State, player: Player, tech: Tech) -> bool:
    """Whether researching a tech leaves the dial alone, provided that no rival researches it."""
    return keeps_if_first(state, player) and tech.id not in techs.known_to_rivals(state, player)


def keeps_if_first(state: State, player: Player) -> bool:
    """Whether the player keeps all their trade on being the first to research a tech."""
    return any(triggers.FIRST_KEEPS_TRADE.answers(state, player))


def reveal(state: State) -> Flow[None]:
    """Reveal everybody's choice, and have each player learn their tech in turn order."""
    order = state.in_turn_order()
    if any(player.research or researchable(state, player) for player in order):
        tell(state, None, EventKind.REVEAL, "", barrier="the research was revealed")
    chosen = [(player, state.catalog.techs[player.research]) for player in order if player.research]
    picks = [player.research for player in order]
    spared = [p for p, tech in chosen if picks.count(tech.id) == 1 and keeps_trade(state, p, tech)]
    for player, tech in chosen:
        yield from techs.learn(state, player, tech, "research", row_for(state, player, tech))
        yield from triggers.RESEARCHED.fire(state, player, tech)
        if player in spared:
            text = f"{player.name} is the first with {tech.name}, and keeps {player.trade} trade."
            tell(state, player, EventKind.NOTE, text)
        else:
            gain_trade(state, player, min(0, coins(state, player) - player.trade), "research")
    if chosen:
        ending = Declared(Timing.ON_RESEARCH_END, None, "Research is about to end.")
        yield from declare(state, ending, [player for player, _ in chosen])
    for player in order:
        player.research = None
