"""What Clash of Cultures asks and announces in the prompt."""

from civboard.tui.clash.scene import ClashScene
from civboard.tui.play.prompts import Prompts


class ClashPrompts(Prompts[ClashScene]):
    pass
