"""The invitations: who sits where, who is connected, and one seat's ways in at a time."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar, Final

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from civboard.engine.errors import CivboardError
from civboard.host import Host
from civboard.kit.wording import listing
from civboard.tui.hosting.doors import Doors, Invitation
from civboard.tui.hosting.qr_code import qr_code
from civboard.tui.shell.app import shell_of
from civboard.tui.shell.drawing.columns import cell
from civboard.tui.shell.widgets.dialogs import Ask
from civboard.tui.shell.widgets.page import Page
from civboard.tui.shell.widgets.picker import Picker

_NAME_WIDTH: Final = 10


class InvitationsScreen(Page[None]):
    HELP = """
    Choose a player and press Enter to show their invitation. Whoever has its code can play that
    seat and see its hand, so give it to that player only.

    The command opens the whole table in a terminal, and the link opens it in a browser. The seat
    then leaves this keyboard. The phone's link shows only the player's hand and secret choices,
    and they go on playing at this screen. Tab switches between the two.

    The first time, `ssh` asks whether to trust this machine. The key that it shows must be the one
    at the bottom of this screen.
    """
    DEFAULT_CSS = """
    InvitationsScreen #top { height: 1fr; max-height: 35; }
    InvitationsScreen #left { width: 45; }
    InvitationsScreen.-wide #left { width: 54; }
    InvitationsScreen Picker { height: auto; }
    InvitationsScreen #about { padding: 0 2; }
    InvitationsScreen #qr { width: 1fr; height: 100%; content-align: center middle; }
    InvitationsScreen #qr { text-align: center; color: $muted; }
    InvitationsScreen #ways { height: auto; min-height: 4; padding: 0 2; }
    InvitationsScreen.-tall #top { margin: 1 1 0 1; max-height: 21; }
    InvitationsScreen.-tall.-ascii #top { margin-top: 0; max-height: 33; }
    InvitationsScreen.-wide.-ascii #left { width: 45; }
    InvitationsScreen.-tall #about, InvitationsScreen.-tall #ways { margin-top: 1; }
    InvitationsScreen.-tall #ways { padding: 0 3; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "switch", "phone", priority=True, tooltip="The other invitation"),
        Binding("s", "seat", "seat", tooltip="Choose where this seat is played, or by what"),
        Binding("n", "reissue", "new code", tooltip="Replace the code, and end the old one"),
        Binding("c", "copy", "copy", tooltip="Copy the invitation, if the terminal allows that"),
        Binding("a", "address", "address", tooltip="Name another address of this machine"),
    ]

    def __init__(self, host: Host, doors: Doors, *, phones: bool = False) -> None:
        """With `phones` it shows each player's phone invitation in turn, until they have joined."""
        super().__init__("Invitations")
        self._host, self._doors, self._phones = host, doors, phones
        self._seats: Sequence[int | None] = [*range(len(host.names)), None]
        self._picker = Picker()
        self._shown: int | None = None
        """The row whose invitation is on show. Passing over a row must not show its code."""
        self._address = 0
        self._goes_round = phones

    def compose_body(self) -> ComposeResult:
        with Horizontal(id="top"):
            with Vertical(id="left"):
                with Vertical(classes="panel") as panel:
                    panel.border_title = "Seats"
                    panel.styles.height = len(self._seats) + 2
                    yield self._picker
                yield Static(id="about")
            yield Static(id="qr")
        yield Static(id="ways")

    def on_mount(self) -> None:
        self._host.watch(self._changed)
        self._draw()
        self._offer_next_phone()

    def on_unmount(self) -> None:
        self._host.unwatch(self._changed)

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw_invitation)

    def on_screen_resume(self) -> None:
        self._draw()

    def _changed(self) -> None:
        self.call_later(self._follow)

    def _follow(self) -> None:
        if self._shown is not None and self._phones and self._has_phone(self._seat):
            self._offer_next_phone()
        self._draw()

    def _has_phone(self, seat: int | None) -> bool:
        return "phone" in self._doors.connections(seat)

    def _offer_next_phone(self) -> None:
        """Turn to the first player at this keyboard who has no phone yet, and show their code."""
        if not self._goes_round:
            return
        here = (seat for seat in self._host.people if seat not in self._host.remote)
        self._shown = next((seat for seat in here if not self._has_phone(seat)), None)
        self._goes_round = self._shown is not None
        if self._shown is not None:
            self._picker.show([self._row(seat) for seat in self._seats], self._shown)
        self._draw_invitation()

    @property
    def _seat(self) -> int | None:
        return self._seats[self._picker.index]

    @property
    def _is_invited(self) -> bool:
        return self._seat is None or self._seat in self._host.people

    @property
    def _for_phone(self) -> bool:
        return self._phones and self._seat is not None

    @property
    def _invitation(self) -> Invitation:
        return self._doors.invitation(self._seat, self._doors.addresses[self._address])

    def _name_of(self, seat: int | None) -> str:
        return "Spectators" if seat is None else self._host.names[seat]

    def _draw(self) -> None:
        self.set_class(shell_of(self).settings.ascii, "-ascii")
        self._picker.show([self._row(seat) for seat in self._seats], self._picker.index)
        self._draw_invitation()

    def _row(self, seat: int | None) -> Content:
        host, ways = self._host, Counter(self._doors.connections(seat))
        if seat is None:
            place = f"{ways.total()} watching" if ways else ""
            ways.clear()
        elif level := host.levels[seat]:
            place = f"computer, {level}"
        elif seat not in host.remote:
            place = "this keyboard"
        else:
            place = "" if ways else "not connected"
        connected = ", ".join(way if n == 1 else f"{way} ×{n}" for way, n in ways.items())
        return Content.assemble(
            cell(
                self._name_of(seat), _NAME_WIDTH + 2, "" if seat is None else f"bold $seat-{seat}"
            ),
            (f"{place} " if place else "", "$muted"),
            (f"● {connected}" if connected else "", "$success"),
        )

    def _draw_invitation(self) -> None:
        picture = self.query_one("#qr", Static)
        ways = [("Host key", self._doors.fingerprint)]
        qr: Content | str = ""
        if self._is_invited and self._shown == self._picker.index:
            invitation = self._invitation
            link = invitation.phone_url if self._for_phone else invitation.url
            ways[:0] = [("Phone", link)] if self._for_phone else [("Browser", link)]
            ways[1:1] = [] if self._for_phone else [("Terminal", invitation.ssh)]
            qr = qr_code(link, picture.size, ascii_only=shell_of(self).settings.ascii) or (
                "The QR code needs a larger window."
            )
        picture.update(qr)
        lines = [
            cell(label, 10, "$muted") + Content.styled(text, "$muted" if last else "bold")
            for (label, text), last in zip(ways, [*[False] * (len(ways) - 1), True], strict=True)
        ]
        self.query_one("#ways", Static).update(Content("\n").join(lines))
        self.query_one("#about", Static).update(self._about())
        self.refresh_bindings()

    def _about(self) -> Content:
        name = self._name_of(self._seat)
        if not self._is_invited:
            text = f"The computer plays for {name}. Press s to give the seat to a person."
        elif self._seat is None:
            text = "Spectators see what the whole table sees, and no hand."
        elif self._phones:
            text = f"{name}'s hand and secret choices on a phone. The rest stays on this screen."
            text += f"\n\n{name}'s phone is connected." * self._has_phone(self._seat)
        else:
            text = f"The whole table as {name} sees it, in a browser or a terminal."
        if self._is_invited and self._shown != self._picker.index:
            text += "\n\nEnter shows the invitation."
        elif self._is_invited and self._seat is not None:
            text += f"\n\nIt shows {name}'s hand, so give it to nobody else."
        notices = "".join(f"\n\n{notice}" for notice in self._doors.notices)
        return Content.assemble(text, (notices, "$warning"))

    def on_picker_moved(self, event: Picker.Moved) -> None:
        if self._shown != event.index:
            self._shown = None
        self._draw_invitation()

    def on_picker_picked(self, event: Picker.Picked) -> None:
        self._shown = None if self._shown == event.index else event.index
        self._draw_invitation()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "copy": self._is_invited,
            "reissue": self._is_invited,
            "seat": self._seat is not None,
            "address": len(self._doors.addresses) > 1,
        }.get(action, True)

    def action_switch(self) -> None:
        self._phones = not self._phones
        self._draw_invitation()

    def action_address(self) -> None:
        self._address = (self._address + 1) % len(self._doors.addresses)
        self._draw_invitation()
        self.notify(f"The invitations name {self._doors.addresses[self._address]}.")

    def action_copy(self) -> None:
        invitation = self._invitation
        both = f"{invitation.url}\n{invitation.ssh}"
        self.app.copy_to_clipboard(invitation.phone_url if self._for_phone else both)
        self.notify("Copied, if this terminal allows it. If not, select the text with Shift held.")

    def action_reissue(self) -> None:
        seat = self._seat

        def reissue(answer: int | None) -> None:
            if answer == 1:
                try:
                    self._doors.reissue(seat)
                except CivboardError as error:
                    self.notify(str(error), severity="error")
                self._draw()

        text = "The old code stops working, and whoever is connected with it is sent away."
        answers = ["Keep the old code", "Issue a new code"]
        shell_of(self).open(Ask(f"A new code for {self._name_of(seat)}", text, answers), reissue)

    def action_seat(self) -> None:
        host, seat = self._host, self._seat
        if seat is None:
            return
        levels = [None, None, *host.game.levels]

        def place(answer: int | None) -> None:
            if answer is None:
                return
            # The seat is settled before a person has it, so that its hand never shows in between.
            if answer < 2:
                host.set_remote(host.remote - {seat} if answer else host.remote | {seat})
            if levels[answer] != host.levels[seat]:
                host.hand_over(seat, levels[answer])

        answers = ["A person at their own screen", "A person at this keyboard"]
        answers += [f"Computer, {level}" for level in host.game.levels]
        level = host.levels[seat]
        start = levels.index(level) if level in levels[2:] else int(seat not in host.remote)
        text = f"Who plays for {host.names[seat]}?{self._whose_hand_would_show(seat)}"
        shell_of(self).open(Ask("Seat", text, answers, start), place)

    def _whose_hand_would_show(self, leaving: int) -> str:
        here = [seat for seat in self._host.people if seat not in self._host.remote]
        left = [self._host.names[seat] for seat in here if seat != leaving]
        if len(here) == 2 and len(left) == 1:
            return (
                f" If the seat leaves this keyboard, {listing(left)}'s hand will be on show here."
            )
        return ""
