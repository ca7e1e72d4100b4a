"""The installed release. Its number is written once, in pyproject.toml."""

from importlib.metadata import version

VERSION = version("khufu-solitaire")
