"""YAML in, and where shipped and saved files live."""
