"""The one headless driver of a battle, and what is built on it."""
