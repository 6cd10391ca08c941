"""Lines up text by its width on screen, which is not its length."""

from textual.content import Content


def cell(text: str | Content, width: int, style: str = "") -> Content:
    """One column of a row: cut or padded to a width, with a space after it."""
    content = Content(text) if isinstance(text, str) else text
    fitted = content.truncate(max(1, width - 1), ellipsis=True, pad=True) + " "
    return fitted.stylize_before(style) if style else fitted


def hanging(head: Content, text: Content, width: int) -> Content:
    """A heading, and text that wraps beside it."""
    lines = text.wrap(max(10, width - head.cell_length))
    return head + Content("\n" + " " * head.cell_length).join(line.rstrip() for line in lines)
