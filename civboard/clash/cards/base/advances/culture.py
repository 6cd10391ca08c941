"""Culture."""

from typing import Final

from civboard.clash.content.kinds import DecisionKind
from civboard.clash.content.terms import Mood
from civboard.clash.hooks import stats
from civboard.clash.hooks.prices import price
from civboard.clash.hooks.registry import Needs, Use, ability
from civboard.clash.rules import cities, influence
from civboard.clash.rules.abilities import commit, price_of, refund
from civboard.clash.rules.ask import ask
from civboard.clash.rules.payment import can_pay
from civboard.clash.rules.treasury import gain
from civboard.clash.state.pieces import City
from civboard.clash.state.spaces import space_id, space_name
from civboard.engine.decision import Flow, Option


def can_influence(use: Use) -> bool:
    """Whether the player can pay for an influence attempt on top of this ability's price."""
    return any(influence.attempts(use.state, use.player, extra=price_of(use)))


def card_could_influence(use: Use) -> bool:
    return influence.cards_could_help(use.state, use.player, price_of(use))


ARTS_NEEDS: Final[Needs] = {
    "Arts was used this turn": lambda use: "arts" not in use.player.this_turn,
    "no attempt is possible": can_influence,
}


@ability("arts", needs=ARTS_NEEDS, from_hand=card_could_influence, detail="attempt influence")
def arts(use: Use) -> Flow[None]:
    """Attempt influence as a free action.

    If no attempt is made after all, the price is refunded.
    """
    captives = use.player.captives
    yield from commit(use)
    if (yield from influence.influence(use.state, use.player)):
        use.player.this_turn += ("arts",)
    else:
        refund(use, captives)


def _unhappy(use: Use) -> list[City]:
    return [city for city in use.state.cities_of(use.player.seat) if city.mood < Mood.HAPPY]


@ability(
    "circus-and-sports",
    action=True,
    price=price(culture=1),
    needs={"every city is Happy": _unhappy},
    detail="raise one city a step for each culture",
)
def circus_and_sports(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    options = [
        Option(
            f"raise:{space_id(city.space)}:{Mood(city.mood + steps).word.lower()}",
            f"{space_name(city.space)} to {Mood(city.mood + steps).word}",
            f"size {city.size}",
            f"{steps} culture",
            place=city.space,
            value=(city.space, steps),
            price=((steps, "culture"),),
        )
        for city in sorted(_unhappy(use), key=lambda city: -city.size)
        for steps in range(Mood.HAPPY - city.mood, 0, -1)
        if can_pay(state, player, price(culture=steps))
    ]
    space, steps = yield from ask(
        player, DecisionKind.CHOICE, "Which city holds games?", options, use.card.id
    )
    use.surcharge = price(culture=steps - 1)
    yield from commit(use, places=(space,))
    cities.change_mood(state, state.city_at[space], steps, use.name)


@stats.BARS_INFLUENCE.on("monuments")
def monuments(_use: Use, city: City) -> bool:
    return bool(city.wonders)


def _drama(given: str, gained: str) -> None:
    @ability(
        "drama-and-music",
        price=price(**{given: 1}),
        needs={"already used this turn": lambda use: not use.spent},
        key=gained,
        label=f"gain {gained}",
        detail=f"turn 1 {given} into 1 {gained}",
    )
    def drama_and_music(use: Use) -> Flow[None]:
        yield from commit(use)
        use.spend()
        gain(use.state, use.player, use.name, **{gained: 1})


_drama("mood", "culture")
_drama("culture", "mood")
