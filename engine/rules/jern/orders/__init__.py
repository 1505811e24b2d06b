"""One class for each order: when it is offered, what it would do, and what it does."""
