class StorageError(Exception):
    """The database cannot be opened, read or written. The message holds no stored data."""
