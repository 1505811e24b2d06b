"""Sheets, odds and logs in words."""
