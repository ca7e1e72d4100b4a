"""Brings each translation in line with `messages.pot`: new messages come empty, and old ones go."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po

from khufu import locales
from scripts.extract_messages import CATALOGUE, text_of


def updated(file: Path, template: Catalog) -> bytes:
    source = file.read_bytes().replace(b"\r\n", b"\n")
    catalogue = read_po(BytesIO(source))
    catalogue.update(template, no_fuzzy_matching=True)
    return text_of(catalogue, header=source.partition(b"\n\n")[0].rstrip() + b"\n\n")


if __name__ == "__main__":
    english = read_po(BytesIO(CATALOGUE.read_bytes()))
    for translation in locales.FOLDER.glob("*.po"):
        translation.write_bytes(updated(translation, english))
