"""A panel does no work for what has not changed, and never shows what has."""

from textual.app import App

from civboard.tui.game_colours import colours_at
from civboard.tui.shell.drawing.panel import Panel
from civboard.tui.shell.themes import THEMES, build_theme


class Word(Panel):
    DEFAULT_CSS = "Word { width: 6; height: 2; }"
    word, paintings = "one", 0

    def shown_facts(self):
        return self.word

    def paint(self, canvas):
        self.paintings += 1
        canvas.put(0, 0, self.word)
        canvas.put(1, 0, "x" * (not self.word.isascii()))

    @property
    def top(self):
        return self.render_lines(self.outer_size.region)[0]


class Holder(App):
    def compose(self):
        name = next(iter(THEMES))
        self.register_theme(build_theme(name, colours_at("truecolor")))
        self.theme = name
        yield Word()


async def test_it_is_painted_again_only_for_new_facts_or_a_new_size():
    async with Holder().run_test() as pilot:
        panel = pilot.app.query_one(Word)
        assert panel.top.text == "one   "
        panel.paintings = 0
        panel.repaint()
        panel.forget()
        assert (panel.top.text, panel.paintings) == ("one   ", 0)
        panel.forget()
        panel.word = "two"
        assert (panel.top.text, panel.paintings) == ("two   ", 1)
        panel.styles.width = 4
        await pilot.pause()
        assert (panel.top.text, panel.paintings) == ("two ", 2)


async def test_a_row_keeps_its_width_when_half_of_a_wide_character_is_drawn_over():
    async with Holder().run_test() as pilot:
        panel = pilot.app.query_one(Word)
        for word in ("李a", "李b"):
            panel.word = word
            panel.repaint()
            assert sum(segment.cell_length for segment in panel.top) == 6
