"""The screens. They show views and decisions, and hold no rule."""
