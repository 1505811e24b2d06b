"""Story mode: the three Time Frames, and the desks that play a story."""
