"""`civboard cards`: every component in play."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence

from civboard import api, games
from civboard.cli import console
from civboard.kit.assets import BASE, Component


def run(args: Namespace) -> int:
    game = games.load(args.game)
    with api.naming_other_games():
        cards = game.components(game.setup.check_expansions(args.expansions))
    if args.json:
        print(json.dumps([card.model_dump(mode="json") for card in cards], indent=2))
    else:
        print("\n".join(_listing(cards)))
    return 0


def _listing(cards: Sequence[Component]) -> Iterator[str]:
    for number, kind in enumerate(dict.fromkeys(card.kind for card in cards)):
        if number:
            yield ""
        yield kind.replace("-", " ").upper()
        for card in cards:
            if card.kind == kind:
                yield console.wrapped(_described(card), "  ", "      ")


def _described(card: Component) -> str:
    remarks = [f"{card.copies} copies"] if card.copies > 1 else []
    if card.set != BASE:
        remarks.append(card.set)
    if card.unconfirmed:
        remarks.append("unconfirmed")
    name = f"{card.name} ({', '.join(remarks)})" if remarks else card.name
    return f"{name}: {card.text}"
