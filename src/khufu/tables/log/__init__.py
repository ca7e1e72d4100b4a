"""What is stored of a table: its facts, how each changes it, and the shorter log that a device keeps."""
