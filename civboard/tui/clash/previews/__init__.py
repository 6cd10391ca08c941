"""What a highlighted choice would change, and its odds."""
