"""Cards that register late are not hidden by what was cached before."""

import pytest

from civboard.civilization.hooks import registry, stats
from civboard.civilization.hooks.registry import Timing, played
from civboard.civilization.rules import offers
from tests.civilization.table import Table


@pytest.fixture
def unregistered():
    hooks, abilities = (
        registry.REGISTRY.hooked["irrigation"][:],
        registry.REGISTRY.abilities["drought"][:],
    )
    yield
    registry.REGISTRY.hooked["irrigation"], registry.REGISTRY.abilities["drought"] = (
        hooks,
        abilities,
    )
    registry.REGISTRY.changed()


def test_a_modifier_registered_after_its_card_was_summed_counts(unregistered):
    table = Table().player("Ann", techs=["irrigation"])
    assert stats.COINS(table.state, table.ann) == 0
    stats.COINS.on("irrigation")(lambda use: 3)
    assert stats.COINS(table.state, table.ann) == 3


def test_an_ability_registered_after_its_card_was_looked_up_is_offered(unregistered):
    table = Table().player("Ann", hand=["drought"])
    assert not offers.offered(table.state, table.ann, Timing.TRADE)
    played("drought", at=Timing.TRADE, does="nothing")(lambda use: iter(()))
    assert [o.id for o in offers.offered(table.state, table.ann, Timing.TRADE)] == ["play:drought"]
