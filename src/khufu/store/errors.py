class StorageError(Exception):
    """The database cannot be opened, read or written. The message holds no stored data."""


class UnconfirmedError(StorageError):
    """The database was told to commit and did not answer, so the write may have been stored."""
