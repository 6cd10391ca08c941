"""The expansion's windfalls, and the two events that wait for a battle."""

from collections.abc import Iterator

from civboard.clash.cards.base.events import effects
from civboard.clash.content.terms import TOKENS
from civboard.clash.hooks import combat as hooks
from civboard.clash.hooks.occasions import Fight
from civboard.clash.hooks.prices import printed
from civboard.clash.hooks.registry import Use
from civboard.clash.hooks.triggers import EVENT_TEXT
from civboard.clash.rules import drawing
from civboard.clash.rules.ask import choose_player
from civboard.clash.rules.payment import may_pay
from civboard.clash.rules.treasury import gain, gain_mix
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow


@EVENT_TEXT.on("envoys-meet")
def envoys_meet(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    gain(state, player, use.name, ideas=use["ideas"], culture=use["culture"])
    prompt = f"{use.name}: who else gains {use['culture']} culture?"
    guest = yield from choose_player(state, player, prompt, state.rivals(player), use.card.id)
    gain(state, guest, use.name, culture=use["culture"])
    drawing.turn_up_wonder(state)


def _shares(use: Use, *buildings: str) -> Iterator[tuple[Player, int]]:
    """Each player, with the number of their cities that have such a building, within the limits."""
    for player in effects.everyone(use):
        number = sum(any(map(city.has, buildings)) for city in use.state.cities_of(player.seat))
        number = min(number, use.card.numbers.get("most", number))
        yield player, max(number, use["least"]) if player is use.player else number


@EVENT_TEXT.on("meeting-of-academics")
def meeting_of_academics(use: Use) -> None:
    for player, share in _shares(use, "academy", "observatory"):
        gain(use.state, player, use.name, ideas=share)


@EVENT_TEXT.on("brisk-trade")
def brisk_trade(use: Use) -> None:
    for player, share in _shares(use, "port", "market"):
        gain(use.state, player, use.name, gold=share)


@EVENT_TEXT.on("era-of-stability")
def era_of_stability(use: Use) -> Flow[None]:
    for player, share in _shares(use, "temple", "obelisk"):
        yield from gain_mix(use.state, player, use.card.id, share, TOKENS)


@EVENT_TEXT.on("prosperous-year")
def prosperous_year(use: Use) -> Flow[None]:
    sizes = [len(use.state.cities_of(player.seat)) for player in use.state.players]
    for player in effects.everyone(use):
        if sizes[player.seat] == min(sizes):
            yield from effects.feed(use, player, max(sizes) - min(sizes) or 1)


EVENT_TEXT.on("solar-eclipse", "trojan-horse")(effects.stay_in_play)


def _eclipsed(fight: Fight) -> bool:
    """Whether the eclipse applies to this attack on a player. One that cannot retreat is exempt."""
    armies = fight.on_land and fight.began_with and fight.reversed.began_with
    return bool(armies and fight.rival and fight.attacking and fight.battle.origin is not None)


@hooks.FORCED_RETREAT.on("solar-eclipse")
def solar_eclipse(_use: Use, fight: Fight) -> bool:
    return _eclipsed(fight)


@hooks.BATTLE_ENDED.on("solar-eclipse")
def solar_eclipse_is_kept(use: Use, fight: Fight) -> None:
    if _eclipsed(fight):
        keeper = use.player if fight.won else use.state.players[fight.foe.seat]
        effects.award(use, keeper, use["points"])


@hooks.ASSAULT.on("trojan-horse")
def trojan_horse(use: Use, fight: Fight) -> Flow[None]:
    if not (fight.rival and fight.battle.city):
        return
    cost, gives = (
        printed(use.card.price),
        f"bar their card in round 1, and score {use['points']} VP",
    )
    if (yield from may_pay(use.state, use.player, cost, use.card.id, gives, fight.battle.space)):
        fight.side.used += (use.card.id,)
        effects.award(use, use.player, use["points"])


@hooks.ENEMY_NO_CARD.on("trojan-horse", always=True)
def trojan_horse_opens(use: Use, fight: Fight) -> bool:
    return fight.first_round and use.card.id in fight.side.used
