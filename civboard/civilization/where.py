"""Where a game stands, in words. The list of saves uses this, so it imports no rules."""


def where(turn: int, phase: str) -> str:
    words = "Set-up" if phase == "setup" else phase.replace("-", " ").title().replace("Of", "of")
    return f"Turn {turn}, {words}"


def ended(turn: int) -> str:
    return f"turn {turn}"
