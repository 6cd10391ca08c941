"""Where cards plug into the rules: modifiers, triggers, actions and responses."""
