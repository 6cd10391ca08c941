"""What no source settles is marked, so that an owner of the box can check it."""

import pytest

from civboard.civilization.content.catalog import catalog
from tests.civilization.table import WISDOM

UNKNOWN_FACES = [
    "city-state-resource",
    "hut-spy-ww",
    "hut-uranium-ww",
    "roaming-horde",
    "village-uranium-ww",
]
OPEN_READINGS = [
    "barbarian-encampment",
    "colonists",
    "communism-government",
    "immigrants",
    "migrants",
    "mongolia",
    "organized-religion",
    "patronage",
    "urban-development",
]


@pytest.mark.parametrize("component", UNKNOWN_FACES + OPEN_READINGS)
def test_a_stand_in_is_marked_and_explained(component):
    card = catalog((WISDOM,))[component]
    assert card.unconfirmed
    assert card.note
