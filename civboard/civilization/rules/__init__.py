"""The core rules, one file to a topic. They name no card, civilization or expansion."""
