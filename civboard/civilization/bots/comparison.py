"""Why one choice is better than another, from how the search's rollouts of both ended."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Final, NamedTuple

from civboard.civilization.bots import forces
from civboard.civilization.bots.card_values import COIN_TECHS
from civboard.civilization.bots.forecast import Forecast
from civboard.civilization.rules import figures, yields
from civboard.civilization.state.game import State
from civboard.civilization.state.player import Player
from civboard.kit.bots import BotQuestion
from civboard.kit.search.strategy import Estimate
from civboard.kit.wording import count

_OFTEN: Final = 0.2
"""The share of rollouts by which the end of the game must differ to be the reason."""


class _Measure(NamedTuple):
    of: Callable[[State, Player], float]
    worth: float
    """Roughly the points of win chance that one of it is worth. It only ranks the reasons."""
    one: str
    many: str


def _made(state: State, player: Player) -> int:
    return sum([yields.production(state, player, city) for city in player.cities])


def _coin_room(state: State, player: Player) -> int:
    forecast = Forecast(state, player)
    return sum([forecast.coin_room(tech) for tech in COIN_TECHS if tech in player.techs])


_MEASURES: Final = (
    _Measure(lambda _, player: len(player.cities), 12, "city", "cities"),
    _Measure(lambda _, player: len(player.techs), 5, "tech", "techs"),
    _Measure(yields.coins, 5, "coin", "coins"),
    _Measure(_coin_room, 1.5, "coin to collect", "coins to collect"),
    _Measure(lambda _, player: len(player.wonders), 5, "wonder", "wonders"),
    _Measure(lambda state, player: figures.on_map(state, player)[0], 3, "army", "armies"),
    _Measure(lambda state, player: figures.on_map(state, player)[1], 3, "scout", "scouts"),
    _Measure(lambda _, player: len(player.units), 2, "unit", "units"),
    _Measure(lambda s, player: forces.force_of(s, player).bonus, 1.5, *["combat bonus"] * 2),
    _Measure(yields.trade_income, 1.2, *["trade a turn"] * 2),
    _Measure(_made, 0.6, *["production"] * 2),
    _Measure(lambda _, player: player.track, 2, "culture step", "culture steps"),
    _Measure(lambda _, player: player.culture, 0.4, *["culture"] * 2),
    _Measure(lambda _, player: player.trade, 0.35, *["trade"] * 2),
    _Measure(lambda _, player: len(player.resources), 1.2, "resource", "resources"),
    _Measure(lambda _, player: len(player.hand), 1.2, "card or token", "cards or tokens"),
)


def explain(question: BotQuestion[State], better: Estimate[State], worse: Estimate[State]) -> str:
    """A phrase whose subject is the better choice, such as "leaves you with 1 more city"."""
    view, seat = question.view().state, question.decision.seat
    samples = min(len(better.ends), len(worse.ends))
    ends = better.ends[:samples], worse.ends[:samples]
    return _ending(view, seat, *ends) or max(_gains(view, seat, *ends))[1]


def _how_often(share: float) -> str:
    return "" if share > 0.95 else f" about {round(share * 10) * 10}% of the time"


def _ending(view: State, seat: int, better: Sequence[State], worse: Sequence[State]) -> str:
    """The victory that the better choice brings or averts, if there is one."""

    def wins(ends: Sequence[State], winner: int) -> float:
        return fmean([end.result is not None and winner in end.result.winners for end in ends])

    def way(ends: Sequence[State], winner: int) -> str:
        return next(str(e.result.victory) for e in ends if e.result and winner in e.result.winners)

    if wins(better, seat) - wins(worse, seat) >= _OFTEN:
        return f"brings the {way(better, seat)} victory{_how_often(wins(better, seat))}"
    for rival in view.rivals(view.players[seat]):
        if wins(worse, rival.seat) - wins(better, rival.seat) >= _OFTEN:
            victory, often = way(worse, rival.seat), _how_often(wins(worse, rival.seat))
            deed = "takes a capital" if victory == "military" else f"wins the {victory} victory"
            return f"holds off {rival.name}, who otherwise {deed}{often}"
    return ""


def _gains(
    view: State, seat: int, better: Sequence[State], worse: Sequence[State]
) -> Iterator[tuple[float, str]]:
    """Each way in which the better choice turns out better, with how much that matters."""
    yield 0.2, "leaves you better placed for the next turn"
    pairs = [pair for pair in zip(better, worse, strict=True) if all(map(_in_play, pair))]

    def lead(measure: Callable[[State, Player], float], seat: int) -> float:
        amounts = [[measure(end, end.players[seat]) for end in pair] for pair in pairs]
        return fmean([one - other for one, other in amounts])

    for player in view.players if pairs else ():
        mine = player.seat == seat
        for of, worth, one, many in _MEASURES:
            gain = lead(of, player.seat) * (1 if mine else -1)
            if gain >= 0.3:
                amount = max(1, round(gain))
                noun, verb = (
                    one if amount == 1 else many,
                    "leaves" if gain > 0.8 else "often leaves",
                )
                if mine:
                    yield gain * worth, f"{verb} you with {amount} more {noun}"
                else:
                    share = 1 / (len(view.players) - 1)
                    yield gain * worth * share, f"costs {player.name} {amount} {noun}"
        danger = lead(lambda state, whose: forces.danger(state, whose, 2), player.seat)
        if mine and danger < -0.1:
            yield -40 * danger, f"makes your capital safer from {_besiegers(view, player)}"
        elif not mine and danger > 0.1:
            yield 30 * danger, f"threatens {player.name}'s capital"


def _in_play(state: State) -> bool:
    return state.result is None and all(player.cities for player in state.players)


def _besiegers(view: State, player: Player) -> str:
    armies = sum(forces.besiegers(view, player).values()) if player.cities else 0
    return f"the {count(armies, 'army', 'armies')} near it" if armies > 1 else "the rival armies"
