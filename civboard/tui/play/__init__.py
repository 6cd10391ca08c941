"""Runs any game on screen: the session, the prompt, the cursor, computer seats and the guide."""
