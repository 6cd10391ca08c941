"""The core rules, one file to a rulebook topic. They name no card."""
