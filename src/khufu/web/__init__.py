"""Routes, sockets, the host that runs tables, templates and static files."""
