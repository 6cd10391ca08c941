"""The reference pages: every board, everyone's advances, the cards and the score."""

from collections.abc import Iterator
from typing import Final

from textual.content import Content

from civboard.clash.content.terms import DECKS, GOODS, HAND, OBJECTIVE, SETTLEMENT, Row
from civboard.clash.queries import advances, goals, numbers
from civboard.clash.state.game import State
from civboard.clash.state.player import FULL_TRACKER, Player
from civboard.clash.state.spaces import space_name
from civboard.kit.wording import count, listing
from civboard.tui.clash.panels.advances import AdvanceGrid
from civboard.tui.clash.scene import ClashScene
from civboard.tui.game_screens import ReferencePage
from civboard.tui.shell import keys
from civboard.tui.shell.drawing.canvas import Canvas
from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.drawing.reference_lines import PageLine, heading, item

_GRID_ROWS: Final = 20
_ROWS: Final = {
    Row.PIECES: ("Cities, buildings", "scoring"),
    Row.ADVANCES: ("Advances", "advances"),
    Row.OBJECTIVES: ("Objectives", "objectives"),
    Row.WONDERS: ("Wonders", "wonders"),
    Row.EVENTS: ("Events", "events"),
    Row.LEADERS: ("Leaders killed", "leaders"),
}
_DECK_TOPICS: Final = dict(
    zip(DECKS, ("action-cards", "objectives", "wonders", "events"), strict=True)
)


def _card(state: State, card: str, value: str = "", *, greyed: bool = False) -> PageLine:
    return item(state.catalog.name(card), value, state.catalog[card].text, card, greyed=greyed)


def board_page(scene: ClashScene, _width: int) -> Iterator[PageLine]:
    state, seat = scene.view.state, scene.seat
    player, caps = state.players[seat], numbers.caps(state, seat)
    yield from _civilization(state, player)
    government = state.catalog.name(advances.government(state, seat)) or "no government"
    yield heading("Board", "resources", government)
    for good in GOODS:
        limit = f"/{caps[good]}" if good in caps else ""
        yield item(good.title(), f"{player.goods[good]}{limit}", "", good)
    due = f"An event comes after {count(player.tracker, 'more advance')}."
    yield item("Event tracker", f"{player.tracker}/{FULL_TRACKER}", due, "event-tracker")
    yield from _hand(state, player)
    yield from _cities(state, seat)
    yield heading("Pieces", "supply", "on the map, of all")
    for kind, (used, most) in numbers.pieces(state, seat).items():
        yield _card(state, kind, f"{used}/{most}")
    load = numbers.ship_load(state, seat)
    yield item("A ship carries", load.text, load.working, "transport")
    if player.captives:
        kinds = listing([kind for _, kind in player.captives])
        yield item("Captives", str(len(player.captives)), kinds, player.civilization)


def _civilization(state: State, player: Player) -> Iterator[PageLine]:
    if not player.civilization:
        return
    yield heading(state.catalog.name(player.civilization), player.civilization, "its own advances")
    for card in advances.own_advances(state, player.seat):
        owned = player.owns(card.id)
        text = f"With {advances.link_name(state, card)}. {card.text}"
        yield item(card.name, "■" if owned else "□", text, card.id)
    yield heading("Leaders", "leaders")
    yield from [_card(state, player.leader, "leads")] if player.leader else ()
    yield from (_card(state, leader, "waits") for leader in player.leaders)
    yield from (_card(state, leader, "gone", greyed=True) for leader in player.past_leaders)


def _hand(state: State, player: Player) -> Iterator[PageLine]:
    backs = ", ".join(f"{len(player.hand[deck])} {deck}" for deck in HAND)
    yield heading("Cards", "action-cards", backs)
    for deck in HAND:
        for card in player.hand[deck]:
            if deck == OBJECTIVE and card in state.catalog.objectives:
                for lead, goal in zip(
                    ("", "or "), state.catalog.objectives[card].goals, strict=True
                ):
                    far, half = goals.progress(state, player.seat, goal), state.catalog[goal]
                    value = "met" if far.met else f"{far.have}/{far.need}"
                    yield item(lead + half.name, value, half.text, goal)
            elif card in state.catalog.cards:
                yield _card(state, card)
    for card in (*player.wonders, *player.cards, *player.lasting):
        yield _card(state, card, "works")


def _cities(state: State, seat: int) -> Iterator[PageLine]:
    yield heading("Cities", "cities", "with how much each collects or recruits")
    for city in state.cities_of(seat):
        amount, reach = numbers.count(state, city), numbers.influence_range(state, city)
        built = [state.catalog.name(kind) for kind in (*dict(city.buildings), *city.wonders)]
        text = f"{amount.working}; influence range {reach.working}"
        text += f"; {listing(built)}" if built else ""
        name = f"{space_name(city.space)}, size {city.size}, {city.mood.word}"
        topic = city.wonders[0] if city.wonders else "cities" if built else SETTLEMENT
        yield item(name, amount.text, text, topic)


def advances_page(scene: ClashScene, _width: int) -> Iterator[PageLine]:
    """Every advance and its owners, with what it needs and allows for `scene.seat`."""
    state, seat = scene.view.state, scene.seat
    catalog = state.catalog
    for category, cards in catalog.in_category.items():
        yield heading(catalog.name(category), category)
        for card in cards:
            owned = state.players[seat].owns(card.id)
            owners = Content(" ").join(
                scene.letter(player.seat) if player.owns(card.id) else Content.styled("·", "$line")
                for player in state.players
            )
            name = cell(f"  {card.name}", 23, f"bold $seat-{seat}" if owned else "")
            line = name + owners + Content.styled(f"  {card.text}", "$muted")
            notes = [f"{card.name}: {card.text}"]
            if before := advances.needs(state, seat, card.id):
                notes.append(f"Needs {', then '.join(map(catalog.name, before))}.")
            elif not advances.obstacle(state, seat, card.id):
                gains = advances.allows(state, seat, card.id)
                notes += [f"Now: {'; '.join(gains)}."] if gains else []
            yield PageLine(line, card.id, " ".join(notes))


class AdvancesPicture(AdvanceGrid):
    """The grid of advances, or in a low window a line of cubes for each category."""

    def draw(self, canvas: Canvas, scene: ClashScene) -> None:
        if canvas.height >= _GRID_ROWS:
            super().draw(canvas, scene)
            return
        state = scene.view.state
        for y, (category, cards) in enumerate(state.catalog.in_category.items()):
            line = [(state.catalog.name(category).ljust(14), "foreground bold")]
            for player in state.players:
                ink = f"seat-{player.seat}"
                line.append((scene.letters[player.seat], f"{ink} bold"))
                line += [("■", ink) if player.owns(card.id) else ("·", "line") for card in cards]
                line.append((" ", ink))
            owned = [card.name for card in cards if state.players[scene.seat].owns(card.id)]
            canvas.write(2, y, [*line, (" " + ", ".join(owned), f"seat-{scene.seat}")])


def cards_page(scene: ClashScene, _width: int) -> Iterator[PageLine]:
    state = scene.view.state
    if rules := (*state.table, *state.in_play, *state.expansions, *state.variants):
        yield heading("In play", "events")
        yield from (_card(state, card) for card in rules)
    for player in state.players:
        if cards := (*player.wonders, *player.cards, *player.lasting):
            yield heading(f"In play for {player.name}", "wonders")
            yield from (_card(state, card) for card in cards)
    for name in DECKS:
        deck = state.decks[name]
        left = len(deck.top) + len(deck.cards) + len(deck.bottom)
        note = f"{left} in the deck, {len(deck.discards)} discarded"
        yield heading(f"{name.title()} cards", _DECK_TOPICS[name], note)
        for label, pile in (("open", deck.faceup), ("next", deck.top), ("last", deck.bottom)):
            yield from (_card(state, card, label) for card in pile if card in state.catalog.cards)
        yield from (_card(state, card) for card in reversed(deck.discards))
    yield heading("Regions", "exploration", f"{len(state.regions)} not yet revealed")


def _sources(number: numbers.Number) -> str:
    return ", ".join(f"{name} {numbers.signed(amount)}" for name, amount, _ in number.terms)


def score_page(scene: ClashScene, width: int) -> Iterator[PageLine]:
    state, scores = scene.view.state, scene.scores
    column = min(16, (width - 30) // len(scores))
    names = [
        scene.letter(seat) + cell(f" {name}", column - 1, f"$seat-{seat}")
        for seat, name in enumerate(state.names)
    ]
    yield PageLine(cell("Victory points", 24, "bold $accent") + Content("").join(names), "scoring")
    for row, (name, topic) in _ROWS.items():
        if row is not Row.LEADERS or state.catalog.leaders:
            figures = [cell(f"  {score[row].text}", column) for score in scores]
            parts = (
                f"{player}: {_sources(score[row])}."
                for player, score in zip(state.names, scores, strict=True)
                if score[row].terms
            )
            yield PageLine(
                cell(f"  {name}", 24) + Content("").join(figures), topic, " ".join(parts)
            )
    totals = [numbers.signed(numbers.total_score(state, seat)) for seat in range(len(scores))]
    figures = [cell(f"  {total}", column, "bold") for total in totals]
    yield PageLine(cell("  Total", 24, "bold") + Content("").join(figures), "scoring")
    for name, score, total in zip(state.names, scores, totals, strict=True):
        yield heading(name, "scoring", f"{total} VP")
        for row, number in score.items():
            for source, amount, topic in number.terms:
                text = state.catalog[topic].text if topic in state.catalog.cards else ""
                label = source[0].upper() + source[1:]
                yield item(label, numbers.signed(amount), text, topic if text else _ROWS[row][1])


PAGES: Final = {
    "sheets": ReferencePage("Boards", board_page),
    "pyramids": ReferencePage("Advances", advances_page, picture=AdvancesPicture),
    "market": ReferencePage("Cards", cards_page, by_seat=False),
    "tracks": ReferencePage("Score", score_page, by_seat=False),
}
WORDING: Final = (
    keys.SHEETS._replace(label="boards", help="Every player's board, civilization and cities"),
    keys.PYRAMIDS._replace(label="advances", help="Everyone's advances"),
    keys.MARKET._replace(label="cards", help="The discards, and the cards in play"),
    keys.TRACKS._replace(label="score", help="The score by source"),
    keys.SQUARE._replace(label="jump", help="Type the name of a space to jump to"),
    keys.ZOOM._replace(help="Draw the map's hexes larger or smaller"),
    keys.OVERLAY._replace(help="Show moves, city sites, influence or barbarians on the map"),
    keys.NEXT_TURN._replace(label="round", help="On to the next round"),
    keys.PREVIOUS_TURN._replace(label="round", help="Back to the start of a round"),
    keys.NEXT_PIECE._replace(help="The next city or group"),
    keys.PREVIOUS_PIECE._replace(help="The previous city or group"),
)
"""Clash's own labels and help for shared keys."""
