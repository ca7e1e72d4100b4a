"""What the coach says of a position or a game: hints, advice, the review and accuracy."""
