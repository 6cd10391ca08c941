"""The status phase: six steps, each taken by every player before the next."""

from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import ACTION, OBJECTIVE, Permit
from civboard.clash.hooks import stats, triggers
from civboard.clash.hooks.powers import may
from civboard.clash.hooks.prices import price
from civboard.clash.rules import advances, cities, drawing, objectives, payment, scoring
from civboard.clash.rules.ask import card_option, choose_player, city_options
from civboard.clash.rules.tasks import task
from civboard.clash.rules.treasury import gain
from civboard.clash.rules.words import price_parts, price_text
from civboard.clash.state.game import Phase, State
from civboard.clash.state.pieces import City
from civboard.clash.state.player import Player
from civboard.clash.state.spaces import space_name
from civboard.engine.decision import Decision, Flow
from civboard.kit.ask import declining
from civboard.kit.log import tell

AGES: Final = 6
CHANGE_OF_GOVERNMENT: Final = price(mood=1, culture=1)


def last_age(state: State) -> int:
    return AGES + stats.AGES(state, state.players[state.first])


def _score_objectives(state: State) -> None:
    state.phase = Phase.STATUS
    tell(state, None, "phase", "Status phase", topic=Phase.STATUS.value)
    for player in state.starting_with(state.first):
        objectives.claim_in_status.later(state, player)


def begin(state: State) -> None:
    _score_objectives(state)
    _end_or_go_on.later(state, state.players[state.first])


def end_early(state: State, card: str) -> None:
    """End the game early for a card, after a last chance to claim objectives."""
    _score_objectives(state)
    _end_by_card.later(state, state.players[state.first], card)


@task("game-end")
def _end_by_card(state: State, _first: Player, card: str) -> None:
    scoring.end_game(state, state.catalog.name(card))


@task("status")
def _end_or_go_on(state: State, first: Player) -> None:
    if state.age >= last_age(state):
        scoring.end_game(state, "the last age is over")
    players = state.starting_with(state.first)
    for player in players:
        if not state.cities_of(player.seat):
            scoring.end_game(state, f"{player.name} has no city")
    for number in range(1 + stats.FREE_ADVANCES(state, first)):
        for player in players:
            _take_part.later(state, player)
            _free_advance.later(state, player, number)
    for step in (_draw_cards, _raze, _change_government):
        for player in players:
            _take_part.later(state, player)
            step.later(state, player)
    _name_first_player.later(state, first)


@task("status-part")
def _take_part(state: State, player: Player) -> None:
    state.active = player.seat


@task("free-advance")
def _free_advance(state: State, player: Player, number: int) -> Flow[None]:
    among = advances.available(state, player)
    if advance := (
        yield from advances.choose(state, player, "Take a free advance.", among, rest=True)
    ):
        yield from advances.take(state, player, advance, "free advance", from_tracker=not number)


@task("draw-cards")
def _draw_cards(state: State, player: Player) -> Flow[None]:
    yield from drawing.draw(state, player, ACTION)
    yield from drawing.draw(state, player, OBJECTIVE)


def razable(state: State, seat: int) -> list[City]:
    return [city for city in state.cities_of(seat) if city.size == 1]


@task("raze")
def _raze(state: State, player: Player) -> Flow[None]:
    small = razable(state, player.seat)
    options = [declining("Raze no city"), *(o._replace(unwise=True) for o in city_options(small))]
    prompt = "Raze a size-1 city for 1 gold?"
    option = yield Decision(player.seat, DecisionKind.RAZE, prompt, options, rest=True)
    if not option.passes:
        cities.remove_city(state, state.city_at[option.value])
        text = f"{player.name} razes the city at {space_name(option.value)}."
        tell(state, player, "razed", text, places=(option.value,))
        gain(state, player, "razing", gold=1)


@task("change-government")
def _change_government(state: State, player: Player) -> Flow[None]:
    cost = CHANGE_OF_GOVERNMENT
    others = (
        advances.other_governments(state, player) if payment.can_pay(state, player, cost) else []
    )
    options = [
        card_option(state, "government", category)._replace(
            cost=price_text(cost), price=price_parts(cost)
        )
        for category in others
    ]
    options.insert(0, declining("Keep your government"))
    option = yield Decision(
        player.seat, DecisionKind.GOVERNMENT, "Change government?", options, rest=True
    )
    if not option.passes:
        yield from payment.pay(state, player, cost, "a change of government")
        yield from advances.change_government(state, player, option.value)


@task("first-player")
def _name_first_player(state: State, first: Player) -> Flow[None]:
    def claim(player: Player) -> tuple[bool, int]:
        tokens = player.goods["mood"] + player.goods["culture"]
        return may(state, player, Permit.NAMES_FIRST_PLAYER), tokens

    order = state.starting_with(first.seat)
    for player in order:
        chooser = max(order, key=claim)
        if player is chooser or claim(chooser)[0]:
            continue
        loses_a_tie = order.index(player) > order.index(chooser)
        short = claim(chooser)[1] - claim(player)[1] + loses_a_tie
        yield from triggers.TOKENS_WANTED.fire(state, player, short, "to name the first player")
    chooser = max(order, key=claim)
    state.active = chooser.seat
    why = "A card lets you choose" if claim(chooser)[0] else "Nobody has more tokens than you"
    prompt, players = f"{why}. Who goes first in the next age?", state.starting_with(chooser.seat)
    named = yield from choose_player(
        state, chooser, prompt, players, kind=DecisionKind.FIRST_PLAYER
    )
    state.first = named.seat
    deed = "chooses to go first" if named is chooser else f"names {named.name} the first player"
    tell(state, chooser, "first-player", f"{chooser.name} {deed}.")
