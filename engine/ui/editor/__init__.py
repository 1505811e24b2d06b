"""Making and changing maps."""
