"""What the sheet, pyramid, market and victory pages say."""

import re
from collections.abc import Iterator
from itertools import groupby

from textual.content import Content

from civboard.civilization.content.terms import ERAS, MARKET_RESOURCES, NUMERALS, UNIT_TYPES
from civboard.civilization.hooks.hook_types import spell_out
from civboard.civilization.hooks.powers import powers
from civboard.civilization.queries import sheets
from civboard.civilization.queries.pyramids import tiers
from civboard.civilization.queries.standings import VictoryProgress, standings
from civboard.civilization.rules import markers, units
from civboard.civilization.rules.decks import cards_left
from civboard.kit.wording import count, listing
from civboard.tui.civilization.scene import CivScene
from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.drawing.reference_lines import Face, PageLine, heading, item

_TOPICS = {
    "Income": "trade",
    "Hand limit": "culture-events",
    sheets.FACEDOWN: "culture-events",
    sheets.FACEUP: "",
}


def sheet_page(scene: CivScene, width: int) -> Iterator[PageLine]:
    view, seat = scene.view, scene.seat
    state, sheet = view.state, sheets.sheet(view, seat)
    player = state.players[seat]
    for key in filter(None, (player.civilization, player.government)):
        card = state.catalog[key]
        line = cell(card.name, 16, "bold") + Content.styled(card.text, "$muted")
        yield PageLine(line, key, f"{card.name}: {card.text}", Face(card.name, card.text))
    yield heading("Numbers", "")
    for name, value, limit, parts in sheet.numbers:
        shown = str(value) if limit is None else f"{value}/{limit}"
        # A city's numbers are named after its square: "C3 production".
        topic = _TOPICS.get(name) or re.sub(r"^\w+\d ", "", name)
        yield item(name, shown, f"= {spell_out(list(parts))}" if parts else "", topic)
    ranks = ", ".join(f"{kind} {rank}" for kind, rank in sheet.ranks.items())
    yield item("Ranks", "", ranks, "ranks")
    for group, holdings in groupby(sheet.holdings, lambda holding: holding.group):
        yield heading(group, _TOPICS.get(group, group))
        for held in holdings:
            name = held.name[:1].upper() + held.name[1:]
            yield item(name, f"×{held.copies}", held.text, held.topic)


def pyramid_page(scene: CivScene, width: int) -> Iterator[PageLine]:
    view, seat = scene.view, scene.seat
    for tier in tiers(view, seat):
        room = f"room for {tier.spaces}" if tier.spaces and tier.level > 1 else ""
        note = ", ".join(filter(None, [f"needs {tier.price} trade", room]))
        yield heading(f"Row {NUMERALS[tier.level]}", "pyramid", note)
        for tech in tier.techs:
            line = cell(f"  {tech.name}", 22) + Content.styled(tech.text, "$muted")
            yield PageLine(line, tech.id, f"{tech.name}: {tech.text}", Face(tech.name, tech.text))


def market_page(scene: CivScene, width: int) -> Iterator[PageLine]:
    view, seat = scene.view, scene.seat
    state, market = view.state, view.state.market
    catalog, player = state.catalog, state.players[seat]
    cards = powers(state, player)
    if market.wonders:
        yield heading("Wonders", "wonders", f"{len(market.wonder_deck)} more to come")
    for wonder in (catalog.wonders[key] for key in market.wonders):
        text = f"{wonder.text} {ERAS[wonder.era].title()}"
        if wonder.discount_tech in catalog.techs:
            text += f"; {wonder.discount} less with {catalog.name(wonder.discount_tech)}"
        yield item(
            wonder.name, str(markers.wonder_price(state, player, wonder)), f"{text}.", wonder.id
        )
    yield heading("Buildings", "buildings", "× not unlocked   * limited to one a city")
    for building in sorted(catalog.buildings.values(), key=lambda b: b not in cards.buildings):
        locked, place = building not in cards.buildings, building.terrain
        left = "" if place == "centre" else f"{markers.supply(state, building):2} left"
        text = f"{left:7}  {place + '*' * building.limited:9} {building.text}"
        name = f"× {building.name}" if locked else building.name
        yield item(name, str(building.price), text, building.id, greyed=locked)
    yield heading("Units", "units", f"at {player.name}'s ranks")
    for kind in UNIT_TYPES:
        line, locked = catalog.unit_lines[kind], kind not in cards.ranks
        text = (
            f"{cards_left(state, kind):2} left  {line.names[units.rank(state, player, kind) - 1]}"
        )
        text += f", trumps {line.trumps}" if line.trumps else ""
        name = f"× {kind.title()}" if locked else kind.title()
        yield item(name, str(units.unit_price(state, player, kind)), text, kind, greyed=locked)
    yield heading("Resources", "resources")
    for resource in MARKET_RESOURCES:
        yield item(resource.title(), "", f"{market.resources.get(resource, 0):2} left", resource)


def tracks_page(scene: CivScene, width: int) -> Iterator[PageLine]:
    view = scene.view
    state, everybody = view.state, standings(view)
    unit = 3 if width >= 110 else 2

    def who(seat: int) -> Content:
        return Content.assemble("  ", cell(scene.letter(seat), 3), cell(state.names[seat], 15))

    def road(
        title: str, topic: str, note: str, values: list[VictoryProgress]
    ) -> Iterator[PageLine]:
        yield heading(title, topic, note)
        for seat, (value, goal, close) in enumerate(values):
            done = min(value, goal)
            line = Content.assemble(
                who(seat),
                (f"{value:2}/{goal} ", "bold"),
                ("━" * (done * unit), f"$seat-{seat}"),
                ("·".rjust(unit) * (goal - done), "$faint"),
                (" close!" if close else "", "bold $warning"),
            )
            yield PageLine(line, topic, " ".join(everybody[seat].warnings))

    track = state.catalog.track
    yield from road(
        "Culture", "culture-victory", "steps on the track", [s.culture for s in everybody]
    )
    signs = {"event": "e", "great-person": "G", "victory": "★"}
    rewards = "".join(signs[space.reward].rjust(unit) for space in track)
    costs = dict.fromkeys((space.level, space.culture, space.trade) for space in track)
    prices = [f"{c} culture" + (f" and {t} trade" if t else "") for _, c, t in costs]
    yield PageLine(
        Content.styled(f"{'     e event, G great':26}{rewards}", "$faint"),
        "culture-track",
        f"e: a culture event. G: a great person. A step costs {', then '.join(prices)}.",
    )
    yield from road(
        "Technology",
        "technology-victory",
        "the techs that carry the pyramid's top; only Space Flight wins",
        [s.techs for s in everybody],
    )
    yield from road("Economy", "economic-victory", "coins", [s.coins for s in everybody])
    yield heading("Military", "military-victory", "conquer any capital")
    for standing in everybody:
        sheet = sheets.sheet(view, standing.seat)
        armies, bonus = sheet.number("Armies").value, sheet.number("Combat bonus").value
        text = f"{count(standing.units, 'unit')}, {count(armies, 'army', 'armies')}, +{bonus} bonus"
        near = [state.names[seat] for seat in standing.besieges]
        threat = (f"  threatens {listing(near)}!" if near else "", "bold $warning")
        line = Content.assemble(who(standing.seat), text, threat)
        yield PageLine(line, "military-victory", " ".join(standing.warnings))
