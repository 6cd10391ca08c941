"""How much a guest may ask of the host. `docs/hosting.md` lists the same figures."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    screens_per_seat: int = 4
    """A seat's most connections. One more ends the oldest, which has usually died."""
    spectators: int = 10
    strangers: int = 64
    """The most connections that have not been let in yet. One more ends the oldest."""
    stranger_seconds: float = 120
    """How long a connection may take to get in. It leaves time to check a fingerprint."""
    wrong_code_seconds: float = 1
    """How long a wrong code waits for its refusal, per wrong code from its address."""
    wrong_codes_waiting: int = 10
    joins_at_once: int = 20
    """How many times a code may be used in a burst. After that, once a second."""
    columns: int = 500
    rows: int = 200
    message_bytes: int = 16_384
    """The largest message, paste or burst of input."""
    input_bytes_per_second: int = 4096
    keys_waiting: int = 1000
    unsent_bytes: int = 2_000_000
    keepalive_seconds: float = 20


class Allowance:
    """A rate limit (a token bucket): `at_once` in a burst, and then `per_second`."""

    def __init__(self, at_once: float, per_second: float) -> None:
        self._most, self._per_second = at_once, per_second
        self._left, self._when = at_once, time.monotonic()

    def spend(self, amount: float) -> bool:
        """Use up an amount. Returns False, and uses nothing, if less is left."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._when) * self._per_second)
        self._when = now
        if amount > self._left:
            return False
        self._left -= amount
        return True
