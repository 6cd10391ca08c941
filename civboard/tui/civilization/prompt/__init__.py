"""The prompt's rows and keys for each kind of question."""
