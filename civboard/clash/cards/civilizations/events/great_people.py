"""The expansion's great people."""

from collections.abc import Iterator

from civboard.clash.cards.base.action_cards.intrigue import look_at_objectives
from civboard.clash.cards.base.events.great_people import find_patron, great_person, join_a_hand
from civboard.clash.content.cards import Wonder
from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ACTION, OBJECTIVE, TOKENS
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.powers import uses
from civboard.clash.hooks.prices import Bill, Price, WayToPay, less, price
from civboard.clash.hooks.registry import Use, ability
from civboard.clash.hooks.triggers import EVENT_TEXT
from civboard.clash.rules import decks, units
from civboard.clash.rules.abilities import announce_on, commit
from civboard.clash.rules.ask import ask, ask_about_hand, card_option, choose_player
from civboard.clash.rules.treasury import gain, lose
from civboard.clash.state.game import Promise
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.engine.decision import Flow, Option
from civboard.kit.ask import declining
from civboard.kit.log import tell
from civboard.kit.piles import plus, without


@great_person(
    "great-athlete",
    "category-culture",
    possible=lambda use: any(use.player.goods[token] for token in TOKENS),
)
def great_athlete(use: Use, optional: bool) -> Flow[None]:
    state, player = use.state, use.player
    options = [declining("Keep your tokens")] if optional else []
    options += [
        Option(f"turn:{n}-{old}", f"{n} {old} into {new}", value=(n, old, new), price=((n, old),))
        for old, new in (TOKENS, TOKENS[::-1])
        for n in range(1, player.goods[old] + 1)
    ]
    if chosen := (
        yield from ask(player, DecisionKind.CHOICE, "Turn which tokens?", options, use.card.id)
    ):
        amount, old, new = chosen
        lose(state, player, use.name, **{old: amount})
        gain(state, player, use.name, **{new: amount})


EVENT_TEXT.on("great-oracle")(join_a_hand)


@ability(
    "great-oracle",
    played=True,
    action=True,
    needs={"the objective deck is empty": lambda use: decks.can_draw(use.state, OBJECTIVE)},
)
def great_oracle(use: Use) -> Flow[None]:
    state, oracle = use.state, use.player
    yield from commit(use)

    def options() -> Iterator[Option]:
        return (card_option(state, "assign", card, secret=True) for card in oracle.drawn)

    look_at_objectives(use, len(state.players))
    for player in state.starting_with(oracle.seat)[: len(oracle.drawn)]:
        prompt, card = f"Which card will {player.name} draw next?", oracle.drawn[0]
        if len(oracle.drawn) > 1:
            card = yield from ask_about_hand(
                oracle, DecisionKind.CARD, prompt, options, use.card.id
            )
        oracle.drawn = without(oracle.drawn, card)
        state.promised += (Promise(player.seat, card, oracle.seat),)
        whose = "their own" if player is oracle else f"{player.name}'s"
        text = f"{oracle.name} chooses {whose} next objective card"
        tell(state, oracle, "promised", f"{text}.", secret=f"{text}: {state.catalog.name(card)}.")


def _lay_out(use: Use, holder: Player) -> None:
    """Put the Architect or the Diplomat faceup in front of a player."""
    decks.take_from_table(use.state, use.card.id)
    holder.cards = plus(holder.cards, use.card.id)


def _make_peace(use: Use, holder: Player, partner: Player) -> None:
    holder.notes[use.card.id], partner.notes[use.card.id] = (partner.seat,), (holder.seat,)
    text = f"{holder.name} sends the {use.name} to {partner.name}."
    tell(use.state, holder, "card", text, topic=use.card.id)


@EVENT_TEXT.on("great-architect")
def architect_arrives(use: Use) -> Flow[None]:
    if patron := (yield from find_patron(use)):
        _lay_out(use, patron)


@EVENT_TEXT.on("great-diplomat")
def diplomat_arrives(use: Use) -> Flow[None]:
    state, prompt = use.state, f"{use.name}: with whom are you at peace?"
    if patron := (yield from find_patron(use)):
        _lay_out(use, patron)
        partner = yield from choose_player(state, patron, prompt, state.rivals(patron), use.card.id)
        _make_peace(use, patron, partner)


@ability("great-architect", played=True, label="lay it faceup")
def architect_from_hand(use: Use) -> Flow[None]:
    """Lay the Architect faceup. Once discarded, it can be drawn again as an action card."""
    yield from commit(use)
    _lay_out(use, use.player)


@ability("great-diplomat", played=True, aimed=True, label="lay it faceup")
def diplomat_from_hand(use: Use) -> Flow[None]:
    prompt = f"{use.name}: with whom are you at peace?"
    if partner := (yield from announce_on(use, prompt, use.state.rivals(use.player))):
        yield from commit(use)
        _lay_out(use, use.player)
        _make_peace(use, use.player, partner)


def _dismiss(use: Use) -> None:
    state, card = use.state, use.card.id
    holder = next(player for player in state.players if card in player.cards)
    holder.cards = without(holder.cards, card)
    for player in state.players:
        player.notes.pop(card, None)
    decks.discard(state, ACTION, card, holder)
    tell(state, holder, "discard", f"{holder.name} discards the {use.name}.", topic=card)


@triggers.WAIVES_NEEDS.on("great-architect")
def great_architect_waives_the_advance(_use: Use, _wonder: Wonder) -> bool:
    return True


def _architect_is_needed(use: Use, wonder: str) -> bool:
    state, player, card = use.state, use.player, use.state.catalog.wonders[wonder]
    others_waive = sum(triggers.WAIVES_NEEDS.answers(state, player, card)) > 1
    return not others_waive and not uses(state, player, card.needs)


@stats.WONDER_PRICE.on("great-architect")
def great_architect(use: Use, bill: Bill) -> None:
    helped = [
        WayToPay(less(whole, "culture", use["culture"]), (*spends, use.card.id))
        for whole, spends in bill.terms
    ]
    bill.terms = helped if _architect_is_needed(use, bill.subject) else helped + bill.terms


@triggers.BUILT.on("great-architect")
def great_architect_retires(use: Use, _city: City, work: str) -> None:
    player = use.player
    if work in use.state.catalog.wonders and (use.spent or _architect_is_needed(use, work)):
        player.this_turn = tuple(deed for deed in player.this_turn if deed != use.card.id)
        _dismiss(use)


def _wronged(use: Use, space: int) -> Player | None:
    """The player's partner in the peace, if an attack on this space would break it."""
    for seat in use.player.notes.get(use.card.id, ()):
        if units.enemy_in(use.state, use.player.seat, space) == seat:
            return use.state.players[seat]
    return None


@stats.TOLL.on("great-diplomat", always=True)
def great_diplomat(use: Use, space: int) -> Price:
    return price(culture=use["culture"]) if _wronged(use, space) else ()


@triggers.ATTACKING.on("great-diplomat", always=True)
def peace_is_broken(use: Use, space: int) -> None:
    if partner := _wronged(use, space):
        gain(use.state, partner, use.name, culture=use["culture"])
        _dismiss(use)


@ability("great-diplomat", action=True, key="discard", label="discard it", detail="the peace ends")
def recall_the_diplomat(use: Use) -> Flow[None]:
    yield from commit(use)
    _dismiss(use)
