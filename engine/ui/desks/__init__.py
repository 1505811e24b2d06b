"""The forms that take the left panel, beside a table that stays in view."""
