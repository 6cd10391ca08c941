"""What the quick policy's soldiers are worth in each space: what they guard and could take."""

from typing import Final

from civboard.clash.bots import reach
from civboard.clash.bots.quick.outlook import Outlook
from civboard.clash.bots.reach import Post, Threat, battle
from civboard.clash.bots.settling import walks
from civboard.clash.bots.threats import yet_to_play
from civboard.clash.content.terms import BARBARIANS, Permit
from civboard.clash.rules.odds import Odds
from civboard.clash.rules.units import STACK
from civboard.clash.state.pieces import City

LEADER_POINTS: Final = 2
_NEARNESS: Final = (0.0, 1.0, 0.72, 0.5, 0.32, 0.2, 0.12)
"""The share of an attack's gain that counts for an army so many steps from the target."""
_RAIDS: Final = (0.0, 0.25, 0.1)
"""By their distance, how likely barbarians are to attack a city soon."""
_HASTE: Final = (0.7, 0.9, 1.0, 1.0)
"""A factor on a rival's threat, by the actions that the attack would leave them."""


class Front:
    """One player's targets, and the threats to them, for rating where soldiers should stand.

    It stays valid until an enemy piece changes, which is for most of a turn.
    """

    def __init__(self, outlook: Outlook, posts: reach.Posts) -> None:
        state, player, style = outlook.state, outlook.player, outlook.style
        self._outlook, self._geography = outlook, state.geography
        self.soldier = style.soldier * (0.2 + 0.8 * outlook.soon)
        self.edges = {o: reach.edge(state, o) for o in (*range(len(state.players)), BARBARIANS)}
        self._edge = self.edges[player.seat]
        self.targets = {
            space: post
            for space, post in posts.items()
            if post.owner != player.seat and not post.ships
        }
        self._threats: dict[int, Threat] = {}
        for rival in yet_to_play(state, player, outlook.ahead):
            for space, threat in reach.threats(state, posts, rival).items():
                if space not in self._threats or threat > self._threats[space]:
                    self._threats[space] = threat
        self._mobility = 1.0 if Permit.MOVE_ARMIES in outlook.powers.permits else 0.5
        self._range = min(len(_NEARNESS) - 1, 2 * outlook.ahead.turns)
        self._risks: dict[tuple[int, int, bool], float] = {}
        self._hopes: dict[int, list[float]] = {}
        self._goals: list[tuple[dict[int, int], list[float]]] | None = None

    def stake(self, city: City) -> float:
        """What holding a city is worth."""
        early = self._outlook.style.city_early * self._outlook.future
        return city.size + 1.5 * len(city.wonders) + early * (0.35 + 0.1 * city.size)

    def odds(self, soldiers: int, target: Post, reinforcements: int = 0) -> Odds:
        defenders = min(STACK, target.soldiers + reinforcements)
        return battle(soldiers, self._edge, defenders, self.edges[target.owner], target.walls)

    def attack_gain(self, soldiers: int, target: Post, reinforcements: int = 0) -> float:
        outlook, odds = self._outlook, self.odds(soldiers, target, reinforcements)
        spite = 0.0 if target.owner == BARBARIANS else outlook.spite
        prize = LEADER_POINTS * target.leader + 0.8 * spite * outlook.soon * target.settlers
        if target.city:
            kept = 1 - (1 - outlook.style.conquest) * outlook.soon
            room = outlook.next_city(len(outlook.cities)) > 0
            prize += kept * self.stake(target.city) * (room + spite) + outlook.resource
        prize += outlook.wants["battle"] * min(1.0, target.soldiers / 2) + 0.2 * (not spite)
        return odds.win * prize + self.soldier * ((0.3 + spite) * odds.kills - odds.losses)

    def risk(self, space: int, soldiers: int, *, walled: bool = False) -> float:
        """What the player can expect to lose in a space that has so many soldiers."""
        key = space, soldiers, walled
        if (known := self._risks.get(key)) is None:
            known = self._risks[key] = self._risk(space, soldiers, walled)
        return known

    def _risk(self, space: int, soldiers: int, walled: bool) -> float:
        outlook, total = self._outlook, 0.0
        city = outlook.state.city_at.get(space)
        stake = self.stake(city) + 6 * (len(outlook.cities) == 1) if city else 0.0
        walls = walled or (city is not None and city.has("fortress"))
        if (threat := self._threats.get(space)) and (city or soldiers):
            odds = battle(threat.soldiers, self.edges[threat.seat], soldiers, self._edge, walls)
            loss = odds.win * stake * (1 + outlook.spite)
            loss += self.soldier * (1.5 * odds.kills - odds.losses)
            total = outlook.style.caution * _HASTE[threat.spare_actions] * max(0.0, loss)
        if city and outlook.ahead.turns:
            steps = walks(self._geography, space)
            for other, post in self.targets.items():
                if post.owner == BARBARIANS and post.soldiers and steps.get(other, 9) < len(_RAIDS):
                    odds = battle(min(STACK, post.soldiers), 0, soldiers, self._edge, walls)
                    total += _RAIDS[steps[other]] * odds.win * stake
        return total

    def leader_risk(self, space: int, soldiers: int) -> float:
        """What a rival can expect to score for the leader of so many soldiers."""
        if (threat := self._threats.get(space)) is None:
            return 0.0
        outlook, soldiers = self._outlook, min(STACK, soldiers)
        odds = battle(threat.soldiers, self.edges[threat.seat], soldiers, self._edge, False)
        haste = outlook.style.caution * _HASTE[threat.spare_actions]
        return haste * odds.win * (1 + LEADER_POINTS * outlook.spite)

    def hope(self, space: int, soldiers: int) -> float:
        """What so many soldiers in a space can expect to win in later turns."""
        if (hopes := self._hopes.get(space)) is None:
            hopes = self._hopes[space] = [0.0] * (STACK + 1)
            for steps, gains in self._later_goals():
                if (away := steps.get(space, 9)) <= self._range:
                    near = _NEARNESS[away]
                    hopes[:] = [max(h, near * gain) for h, gain in zip(hopes, gains, strict=True)]
        return hopes[soldiers]

    def _later_goals(self) -> list[tuple[dict[int, int], list[float]]]:
        """For each enemy city, the steps to it, and what an army of each size would gain there."""
        if self._goals is None:
            share, self._goals = self._mobility * self._outlook.style.approach, []
            for space, post in self.targets.items():
                if post.city:
                    # A player sees an army coming, and has a turn to recruit.
                    more = int(post.owner != BARBARIANS)
                    gains = [share * self.attack_gain(n, post, more) for n in range(1, STACK + 1)]
                    self._goals.append((walks(self._geography, space), [0.0, *gains]))
        return self._goals

    def hold(self, space: int, soldiers: int) -> float:
        """What it is worth to end the turn with so many soldiers in a space."""
        soldiers = min(STACK, soldiers)
        return (self.hope(space, soldiers) if soldiers else 0.0) - self.risk(space, soldiers)
