"""What the prompt lists, and where its highlight is. `panels/prompt.py` draws it."""
