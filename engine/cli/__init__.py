"""Thin commands, which import what they need late."""
