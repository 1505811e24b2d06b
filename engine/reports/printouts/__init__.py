"""Each game's sheets, as they go on paper."""
