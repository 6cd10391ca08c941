"""The expansion's revolutions, and the Reformation."""

from civboard.clash.cards.base.events import effects
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import EVENT, LEADER, TOKENS, Row
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.occasions import Gain
from civboard.clash.hooks.registry import Use
from civboard.clash.hooks.triggers import EVENT_TEXT
from civboard.clash.rules import advances, cities, decks, leaders, units
from civboard.clash.rules.ask import choose_city, choose_player, offer_city
from civboard.clash.rules.picks import bounded, pick
from civboard.clash.rules.supply import spare
from civboard.clash.rules.treasury import apply_caps, lose
from civboard.clash.rules.words import city_text
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.log import tell
from civboard.kit.piles import plus, without
from civboard.kit.wording import listing


@EVENT_TEXT.on("uprising")
def uprising(use: Use) -> Flow[None]:
    player, most = use.player, use["tokens"]
    yield from triggers.TOKENS_WANTED.fire(use.state, player, 1, f"to give them to {use.name}")
    held = sorted((t for t in TOKENS if player.goods[t]), key=lambda token: -player.goods[token])
    if not held:
        return
    items = [Option(f"lose:{token}", token.title(), value=token) for token in held]
    limits = [player.goods[token] for token in held]
    prompt = f"{use.name}: give up 1 to {most} tokens, for ½ VP each."
    picking = bounded(DecisionKind.LOSE, prompt, items, limits, 1, most, use.card.id)
    picking.default = (0,)
    given = yield from pick(player, picking)
    lose(use.state, player, use.name, **{token: given.count(token) for token in held})
    effects.award(use, player, len(given) / 2)


@EVENT_TEXT.on("et-tu-brute")
def et_tu_brute(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    yield from effects.remove(use, player, [use.leader] if use.leader else [])
    if not player.leaders:
        return
    prompt, homes = "Which city gets a new leader?", units.cities_with_room(state, player, LEADER)
    decline = f"Score {use['points']} VP, and field no more leaders"
    if city := (yield from offer_city(state, player, prompt, homes, use.card.id, decline)):
        yield from leaders.field_leader(state, player, city.space)
    else:
        player.leaders = ()
        effects.award(use, player, use["points"])


@EVENT_TEXT.on("anarchy")
def anarchy(use: Use) -> None:
    state, player, card = use.state, use.player, use.card.id
    lost = advances.government_advances(state.catalog, player.advances)
    if not lost:
        return
    decks.take_from_table(state, card)
    player.advances = tuple(advance for advance in player.advances if advance not in lost)
    player.cards, player.notes[card] = plus(player.cards, card), (len(lost),)
    text = f"{player.name} loses {listing(map(state.catalog.name, lost))} ({use.name})."
    tell(state, player, "government", text, topic=card)
    apply_caps(state, player)


@triggers.TAKING_CUBE.on("anarchy")
def anarchy_gives_back_a_cube(use: Use, gained: Gain) -> None:
    state, player, card = use.state, use.player, use.card.id
    if not advances.is_government(state.catalog, gained.advance.id):
        return
    gained.from_tracker = False
    tell(state, player, "card", f"{player.name} takes a cube from {use.name}.", topic=card)
    if left := player.notes.pop(card)[0] - 1:
        player.notes[card] = (left,)
    else:
        player.cards = without(player.cards, card)
        decks.discard(state, EVENT, card, player)


@stats.POINTS.on("anarchy")
def anarchy_scores_its_cubes(use: Use) -> tuple[Row, float]:
    return Row.EVENTS, use.player.notes[use.card.id][0]


def _own_temples(use: Use, player: Player) -> list[City]:
    return [c for c in use.state.cities_of(player.seat) if c.colour_of("temple") == player.seat]


@EVENT_TEXT.on("reformation")
def reformation(use: Use) -> Flow[None]:
    state, card = use.state, use.card.id
    victim = next((player for player in effects.everyone(use) if _own_temples(use, player)), None)
    if victim is None:
        return
    able = [rival for rival in state.rivals(victim) if spare(state, rival.seat, "temple") > 0]
    if not able:
        return
    prompt = f"{use.name}: who turns a Temple of yours to their colour?"
    reformer = yield from choose_player(state, victim, prompt, able, card)
    prompt = f"{use.name}: which of {victim.name}'s Temples takes your colour?"
    city = yield from choose_city(state, reformer, prompt, _own_temples(use, victim), card)
    cities.recolour(city, "temple", reformer.seat)
    text = f"The Temple in {city_text(state, city)} takes {reformer.name}'s colour ({use.name})."
    tell(state, reformer, "influence", text, places=(city.space,), topic=card)
