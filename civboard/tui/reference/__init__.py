"""What is one key away at any time: sheets, pyramids, market, tracks, log and rules."""
