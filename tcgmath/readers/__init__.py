"""Files and pasted text in: decklists and matchup tables."""
