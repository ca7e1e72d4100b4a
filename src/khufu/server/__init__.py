"""The running server: its settings and services, its HTTP plumbing and its pages. It names no feature."""
