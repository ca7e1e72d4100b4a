"""One folder for each feature. A feature uses another only through that one's `__init__`."""
