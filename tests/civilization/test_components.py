"""The assets, the abilities and the tests, checked against each other."""

import ast
import re
from pathlib import Path

import pytest

import civboard.civilization.ruleset  # noqa: F401
from civboard.civilization.content import catalog as content
from civboard.civilization.content.cards import Marker, Tech, Tile, UnitCard
from civboard.civilization.hooks import registry
from civboard.civilization.hooks.hook_types import Stat
from civboard.engine.errors import CivboardError
from civboard.kit import assets
from tests.civilization.table import FAME, WISDOM

ROOT = Path(__file__).parents[2]
PRINTINGS = {
    (card.set, card.id): card
    for expansions in ((), (FAME, WISDOM))
    for card in content.catalog(expansions).components()
}


def is_all_data(card):
    return (
        card.modifiers
        or card.permits
        or card.resources
        or card.exchange
        or isinstance(card, Tile | UnitCard)
        or card.kind == "building"
        or (isinstance(card, Marker) and card.icons and card.kind != "wonder")
        or (isinstance(card, Tech) and (card.unlocks or card.ranks or card.speed or card.stacking))
        or card.text == "No effect."
    )


def test_every_card_that_needs_an_ability_has_one():
    for card in PRINTINGS.values():
        has_code = registry.REGISTRY.abilities_of(card) or registry.REGISTRY.hooks_of(card)
        assert has_code or (is_all_data(card) and not card.numbers and not card.cost), card.id
        if card.cost:
            assert any(not ability.free for ability in registry.REGISTRY.abilities_of(card)), (
                card.id
            )


def test_every_ability_and_modifier_names_something_real():
    everything = content.catalog((FAME, WISDOM)).cards
    ids = {*everything, *(f"{name}/{card}" for name, card in PRINTINGS)}
    assert {*registry.REGISTRY.abilities, *registry.REGISTRY.hooked} <= ids
    stats = {name for name, hook in registry.REGISTRY.hooks.items() if isinstance(hook, Stat)}
    assert {stat for card in PRINTINGS.values() for stat in card.modifiers} <= stats


def test_the_core_rules_name_no_card_expansion_or_variant():
    names = {card.id for card in PRINTINGS.values()} | {*content.catalog((FAME, WISDOM)).rules}
    # These are also plain words of the rulebook.
    names -= {"market"}
    core = ("rules/*.py", "hooks/*.py", "queries/standings.py", "table_setup.py")
    for pattern in (*(f"civilization/{part}" for part in core), "engine/*.py", "storage/*.py"):
        for path in (ROOT / "civboard").glob(pattern):
            nodes = ast.walk(ast.parse(path.read_text("utf-8")))
            assert not names & {n.value for n in nodes if isinstance(n, ast.Constant)}, path


def test_the_rulings_list_every_unconfirmed_component():
    page = (ROOT / "docs" / "civilization" / "rulings.md").read_text("utf-8")
    listed = set(re.findall(r"`([a-z0-9-]+)`", page.partition("## Unconfirmed")[2]))
    assert {card.id for card in PRINTINGS.values() if card.unconfirmed} <= listed


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ('[tech.wheel]\nname = "Wheel"\ntext = ""\nlevel = 9', r"techs.toml: wheel: level"),
        ('[tech.wheel]\nname = "Wheel"\ntext = ""\nlevel = 1\nsped = 3', r"wheel: sped"),
        ("[tech.wheel]\nname = Wheel", r"techs.toml: .*line 2"),
        ("[tehc.wheel]", r"techs.toml: \[tehc\] is not a kind"),
    ],
)
def test_a_mistake_in_an_asset_is_named(text, says, tmp_path, monkeypatch):
    folder = tmp_path / "civilization" / "base"
    folder.mkdir(parents=True)
    (folder / "techs.toml").write_text(text)
    monkeypatch.setattr(assets, "shipped", lambda name: tmp_path)
    monkeypatch.setattr(assets, "read_set", assets.read_set.__wrapped__)
    with pytest.raises(CivboardError, match=says):
        content.Catalog(())
