"""State, commands, events, dice and the record. Knows no one ruleset."""
