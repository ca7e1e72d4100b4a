"""The rules that kinds of table share."""
