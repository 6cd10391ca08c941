"""Where cards plug into the rules: numbers, triggers, abilities and objectives."""
