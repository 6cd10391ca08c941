"""Civilization's five phase screens, and the `Screens` that the shared screens use."""

from typing import ClassVar, Final

from textual.binding import BindingType

from civboard.civilization.game import GAME
from civboard.civilization.state.game import Phase
from civboard.kit.wording import listing
from civboard.tui.civilization import reference
from civboard.tui.civilization.layout import CivTable
from civboard.tui.civilization.panels.tech_pyramid import Pyramid
from civboard.tui.civilization.phone import CivPhone
from civboard.tui.civilization.prompt.prompts import CivPrompts
from civboard.tui.civilization.scene import CivScene
from civboard.tui.game_screens import ReferencePage, Screens
from civboard.tui.play.key_bindings import in_play, own_key
from civboard.tui.play.phase_screen import PhaseScreen

_POINTING: Final = (
    "Up, Down and Enter choose, and so does the key beside an option. Left or Right goes to the "
    "map, where the arrows move the cursor. To jump to a square, type its name with a capital "
    "letter, C4, or after a slash, /c4. Enter on an unlit square goes back to the list.\n\n"
    "On the map, cities and armies are blocks in their owner's colour, with the owner's letter, "
    "and a frame holds each city's outskirts. A number on a square is its key. The legend key "
    "names every sign that is on show."
)


class CivScreen(PhaseScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = in_play(
        own_key("left", "unit", -1, "unit", "Another unit of your hand"),
        own_key("right", "unit", 1, "unit", "Another unit of your hand"),
        own_key("left", "browse", -1, "rivals", "Another player's pyramid"),
        own_key("right", "browse", 1, "rivals", "Another player's pyramid"),
    )


class StartOfTurnScreen(CivScreen):
    PHASE = Phase.START_OF_TURN
    HELP = (
        "Found a city where a scout stands, change government, or place a great person. The "
        f"overlay key shows every legal city site, graded by its production.\n\n{_POINTING}"
    )


class TradeScreen(CivScreen):
    PHASE = Phase.TRADE
    HELP = (
        "Everybody has collected trade. Anybody may now propose a deal, item by item, or use a "
        "Trade ability. An offer can be countered. "
        f"Enter goes on for the whole table.\n\n{_POINTING}"
    )


class CityManagementScreen(CivScreen):
    PHASE = Phase.CITY_MANAGEMENT
    HELP = (
        "Each city takes one action: it produces, is devoted to the arts, or harvests. Tab turns "
        "to the next city. A + on the map marks where the highlighted item could go."
        f"\n\n{_POINTING}"
    )


class MovementScreen(CivScreen):
    PHASE = Phase.MOVEMENT
    HELP = (
        "Type a lit square's number, or aim at it; Tab turns to the next figures. Red is an "
        "attack, with the odds in the prompt, and ! cannot be undone. Aim at a facedown tile to "
        f"discover it. In a battle, Left and Right change the unit.\n\n{_POINTING}"
    )


class ResearchScreen(CivScreen):
    PHASE = Phase.RESEARCH
    HELP = (
        "Choose one tech in secret; all are revealed together. A tech above level I rests on two "
        "of the level below. Left and Right show the other players' pyramids."
    )


def _verdict(scene: CivScene) -> str:
    state, result = scene.view.state, scene.view.state.result
    if result is None or not result.winners:
        return "That was the learning game. You are ready for a full one."
    names = listing(state.names[seat] for seat in result.winners)
    verb = "wins" if len(result.winners) == 1 else "share"
    return f"{names} {verb} the {result.victory} victory in turn {result.turn}"


SCREENS: Final = Screens(
    game=GAME,
    scene=CivScene,
    table=CivTable,
    prompts=CivPrompts(),
    phases=(StartOfTurnScreen, TradeScreen, CityManagementScreen, MovementScreen, ResearchScreen),
    pages={
        "sheets": ReferencePage("Civilizations", reference.sheet_page),
        "pyramids": ReferencePage("Techs", reference.pyramid_page, picture=Pyramid),
        "market": ReferencePage("Market", reference.market_page),
        "tracks": ReferencePage("Victory", reference.tracks_page, by_seat=False),
    },
    phone=CivPhone(),
    verdict=_verdict,
)
