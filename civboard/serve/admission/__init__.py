"""Who may come in: the codes, their check, and a guest's stay."""
