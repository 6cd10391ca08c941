"""How much a guest may ask of the host. `docs/hosting.md` lists the same figures."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    screens_per_seat: int = 4
    """One more ends the oldest, which is usually a connection that has died unnoticed."""
    spectators: int = 10
    strangers: int = 64
    """Connections that have not been let in yet. One more ends the oldest."""
    stranger_seconds: float = 120
    """It leaves time to compare a fingerprint."""
    wrong_code_seconds: float = 1
    """An address gets one refusal in this time."""
    wrong_codes_waiting: int = 10
    joins_at_once: int = 20
    """For each code. One more is allowed every second."""
    columns: int = 500
    rows: int = 200
    message_bytes: int = 16_384
    """Also of a paste, and of all the input that may come at once."""
    input_bytes_per_second: int = 4096
    keys_waiting: int = 1000
    unsent_bytes: int = 2_000_000
    keepalive_seconds: float = 20


class Allowance:
    """A token bucket: so much at once, and then so much a second."""

    def __init__(self, at_once: float, per_second: float) -> None:
        self._most, self._per_second = at_once, per_second
        self._left, self._when = at_once, time.monotonic()

    def spend(self, amount: float) -> bool:
        """Whether that much was left."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._when) * self._per_second)
        self._when = now
        if amount > self._left:
            return False
        self._left -= amount
        return True
