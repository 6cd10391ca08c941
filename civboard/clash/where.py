"""Where a game stands, in words. The list of saves uses this, so it imports no rules."""


def where(turn: int, phase: str) -> str:
    age, earlier_rounds = divmod(turn - 1, 3)
    return f"Age {age + 1}, " + ("status" if phase == "status" else f"round {earlier_rounds + 1}")


def ended(turn: int) -> str:
    return f"age {(turn - 1) // 3 + 1}"
