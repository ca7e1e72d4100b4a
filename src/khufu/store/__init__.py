"""The schema, its migrations and the queries. A query is a plain function of a connection."""
