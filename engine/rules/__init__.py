"""The rulesets: each builds its sheets and resolves its commands."""
