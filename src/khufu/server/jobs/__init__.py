"""Work that runs beside play: searches, restocking and expiry."""
