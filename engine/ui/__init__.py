"""The window: screens, panels and input."""
