"""The map's signs. Each has one meaning, and so has its stand-in in ASCII.

No sign is a digit or a letter that could be a player's, since those mean keys and owners.
"""

from typing import Final, NamedTuple

from civboard.civilization.content.cards import Card


class Sign(NamedTuple):
    unicode: str
    ascii: str
    name: str
    ink: str = "foreground"

    def text(self, ascii_only: bool) -> str:
        return self.ascii if ascii_only else self.unicode


CAPITAL: Final = Sign("★", "*", "capital")
CITY: Final = Sign("⌂", "@", "city")
WALLS: Final = Sign("#", "#", "walls")
# No civilization has an X or a V in its name, so these are never a player's letter.
ARMY: Final = Sign("†", "X", "army")
SCOUT: Final = Sign("•", "o", "scout")
MORE: Final = Sign("»", ">", "more figures")
UNEXPLORED: Final = Sign("?", "?", "unexplored", "faint")
TOKENS: Final = {
    "hut": Sign("∩", "n", "hut", "hut bold on background"),
    "village": Sign("V", "V", "village", "village bold on background"),
}
TERRAIN: Final = {
    name: Sign(sign, plain, name, f"{name}-sign+background:22")
    for name, sign, plain in (
        ("grassland", '"', '"'),
        ("forest", "↑", "&"),
        ("mountain", "▲", "^"),
        ("desert", "·", "."),
        ("water", "≈", "~"),
    )
}
RESOURCES: Final = {
    "wheat": Sign("ψ", "w", "wheat", "resource"),
    "silk": Sign("∞", "s", "silk", "resource"),
    "incense": Sign("∫", "i", "incense", "resource"),
    "iron": Sign("◆", "=", "iron", "resource"),
}
PRODUCTION: Final = Sign("▪", "p", "production", "production")
TRADE: Final = Sign("¤", "t", "trade", "trade")
CULTURE: Final = Sign("♣", "c", "culture", "culture")
COIN: Final = Sign("$", "$", "coin", "coin")
ROUTE: Final = Sign("∴", ":", "route", "accent bold")
PLOT: Final = Sign("+", "+", "room to build", "accent bold")
BATTLE: Final = Sign("×", "%", "battle", "ink bold on error")
THREAT: Final = Sign("«", "<", "a rival's reach", "error bold")
FINAL: Final = Sign("!", "!", "no undo", "warning bold")
SITES: Final = {
    8: Sign("✓✓✓", "vvv", "8+ production", "ink bold on success"),
    5: Sign("✓✓", "vv", "5-7 production", "success bold"),
    0: Sign("✓", "v", "0-4 production", "success"),
}
"""City sites, by the least production that earns the sign."""

KINDS: Final = {
    "building": Sign("□", "_", "building", "muted"),
    "wonder": Sign("Ω", "[", "wonder", "wonder bold"),
    "great-person": Sign("§", "}", "great person", "culture"),
    "relic": Sign("Δ", "{", "relic", "culture bold"),
    "city-state": Sign("Θ", "(", "city-state", "trade bold"),
    "city-marker": Sign("¶", ";", "city marker"),
}
"""The sign for each kind of marker. On the map, the marker's own letter follows it."""
_LETTERS: Final = {
    # Buildings
    "academy": "a",
    "aqueduct": "q",
    "bank": "b",
    "barracks": "r",
    "cathedral": "c",
    "granary": "g",
    "harbor": "h",
    "iron-mine": "i",
    "library": "l",
    "market": "m",
    "shipyard": "s",
    "temple": "t",
    "trading-post": "p",
    "university": "u",
    "workshop": "w",
    # Wonders, of which there is one more than the alphabet has letters
    "angkor-wat": "a",
    "big-ben": "b",
    "brandenburg-gate": "e",
    "chichen-itza": "i",
    "colossus": "c",
    "cristo-redentor": "r",
    "great-lighthouse": "f",
    "great-wall": "w",
    "hanging-gardens": "g",
    "himeji-samurai-castle": "h",
    "internet": "-",
    "kremlin": "k",
    "leonardos-workshop": "v",
    "louvre": "l",
    "machu-picchu": "m",
    "notre-dame": "d",
    "oracle": "o",
    "panama-canal": "n",
    "pentagon": "x",
    "porcelain-tower": "t",
    "pyramids": "p",
    "statue-of-liberty": "q",
    "statue-of-zeus": "z",
    "stonehenge": "s",
    "sydney-opera-house": "y",
    "taj-mahal": "j",
    "united-nations": "u",
    # Great people
    "artist": "a",
    "builder": "b",
    "general": "g",
    "humanitarian": "h",
    "industrialist": "i",
    "scientist": "s",
    # Relics
    "ark-of-the-covenant": "k",
    "atlantis": "a",
    "attilas-village": "v",
    "school-of-confucius": "c",
    "seven-cities-of-gold": "g",
    # City-states
    "city-state-coin": "w",
    "city-state-combat": "m",
    "city-state-culture": "c",
    "city-state-resource": "f",
    "city-state-trade": "t",
    # City markers
    "building-program": "p",
    "caravan": "c",
    "disbanding": "d",
    "fortification": "f",
}


def marker(card: Card) -> Sign:
    """The sign of a building, a wonder or another marker: that of its kind, and a letter."""
    kind, letter = KINDS[card.kind], _LETTERS.get(card.id, "")
    return Sign(kind.unicode + letter, kind.ascii + letter, card.name, kind.ink)


def site(production: int) -> Sign:
    """The overlay's sign for a city site with so much production."""
    return next(sign for least, sign in SITES.items() if production >= least)
