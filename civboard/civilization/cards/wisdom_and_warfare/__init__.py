"""The cards and rules of Wisdom and Warfare."""
