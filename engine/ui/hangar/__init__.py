"""Building units, and grouping them into forces."""
