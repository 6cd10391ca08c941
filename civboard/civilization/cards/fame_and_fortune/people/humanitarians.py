"""The great humanitarians."""

from civboard.civilization.cards.fame_and_fortune.people import deck
from civboard.civilization.hooks import triggers
from civboard.civilization.hooks.order import Change
from civboard.civilization.hooks.registry import Timing, Use, action, played
from civboard.civilization.rules import culture, production, treasury
from civboard.civilization.rules.abilities import commit
from civboard.civilization.rules.ask import choose_rival
from civboard.engine.decision import Flow
from civboard.kit.piles import plus
from civboard.kit.wording import count

deck.kept("martin-luther-king", "jim-henson", "mother-teresa", "susan-b-anthony")


def _threatened(use: Use) -> bool:
    declared = use.declared
    return use.player.seat in declared.targets and declared.about in ("anarchy", "city-action")


deck.revealed_in_answer(
    "martin-luther-king",
    Timing.ON_EVENT,
    Timing.ON_RESOURCE_ABILITY,
    Timing.ON_ABILITY,
    needs={"it threatens neither your government nor your city action": _threatened},
)


@played(
    "florence-nightingale",
    at=Timing.ON_BATTLE_END,
    does="save all your killed units",
    needs={"no unit of yours was killed": lambda use: use.side.fallen},
)
def nightingale(use: Use) -> Flow[None]:
    yield from commit(use, f"to save {count(len(use.side.fallen), 'unit')}")
    use.player.units, use.side.fallen = plus(use.player.units, *use.side.fallen), ()


def _harbors(use: Use) -> list[str]:
    return production.placeable(use.state, use.player, [use.state.catalog.buildings["harbor"]])


@played(
    "jacques-cousteau",
    at=Timing.START_OF_TURN,
    does="up to {harbors} free Harbors",
    needs={"no Harbor can be placed": _harbors},
)
def cousteau(use: Use) -> Flow[None]:
    yield from commit(use)
    for built in range(use["harbors"]):
        items = _harbors(use)
        if not (
            yield from production.build_free(
                use.state, use.player, items, use.name, optional=built > 0
            )
        ):
            break


@triggers.WONDER_BUILT.on("jim-henson")
def henson_counts(use: Use) -> None:
    use.player.counters[use.card.id] = use.player.counters.get(use.card.id, 0) + 1


@triggers.INCOME.on("jim-henson")
def henson_pays(use: Use) -> dict[str, int]:
    wonders = use.player.counters.get(use.card.id, 0)
    return {"culture": wonders, "trade": wonders}


@action(
    "mother-teresa",
    at=Timing.START_OF_TURN,
    does="a free culture step; a rival gets the coin",
    pays={"coin": 1},
    brings=Change.EVENT,
    draws=True,
    key="give",
    label="give a coin",
    needs={"you have no coin token": lambda use: use.player.coin_tokens},
)
def teresa(use: Use) -> Flow[None]:
    state, player = use.state, use.player
    holder = yield from treasury.choose_coin(state, player, player, topic=use.card.id)
    rival = yield from choose_rival(
        state, player, "Give it to whom?", state.rivals(player), use.card.id
    )
    yield from commit(use, f"to give {rival.name} a coin")
    treasury.lose_coin(state, player, holder, use.name)
    treasury.gain_coin(state, rival, use.name)
    yield from culture.free_steps(state, player, 1, use.name)


@played(
    "st-francis-of-assisi",
    at=Timing.CITY_MANAGEMENT,
    does="+{culture} culture for each army off the map",
    needs={"all your armies are on the map": deck.armies_at_home},
)
def francis(use: Use) -> Flow[None]:
    yield from commit(use)
    treasury.gain_culture(
        use.state, use.player, use["culture"] * deck.armies_at_home(use), use.name
    )
