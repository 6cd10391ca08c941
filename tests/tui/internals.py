"""All that the screens' tests need of Textual's private names. No other file of them uses one."""

from textual.screen import Screen

_DRAW = Screen._on_timer_update


def strips_of(screen):
    """Each line of a screen, as a terminal would show it."""
    return screen._compositor.render_strips()


def notices_of(app):
    return [notice.message for notice in app._notifications]


def stop_the_frame_clock(monkeypatch):
    """Let no screen draw a frame until `draw_frame` is called."""
    monkeypatch.setattr(Screen, "_on_timer_update", lambda screen: screen._update_timer.pause())


def draw_frame(screen):
    """Draw now what Textual would draw at the next tick of its clock."""
    _DRAW(screen)


def frame_is_due(screen):
    changes = screen._dirty_widgets, screen._layout_required, screen._repaint_required
    return any(changes) or bool(screen._callbacks)


def bindings_of(node):
    """A node's keys and their bindings, including those that do not work just now."""
    return list(node._bindings)
