"""The cards and rules of Fame and Fortune."""
