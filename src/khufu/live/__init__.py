"""Running tables: each is one task, with its sockets, its bots and its clocks."""
