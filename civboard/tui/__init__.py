"""The screens. They show views and decisions, and hold no rule."""

import os

# A change of phase takes a few of Textual's frames, and at its default 60 a second the waits
# between them are a third of the delay. It reads this when first imported; idle frames are free.
os.environ.setdefault("TEXTUAL_FPS", "240")
