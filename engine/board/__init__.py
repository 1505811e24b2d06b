"""The table in inches: terrain, sight, paths and flights. Knows no rules."""
