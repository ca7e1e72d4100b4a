"""Collects every message of the Python, the templates and the scripts into the catalogue."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from khufu import locales

CATALOGUE = locales.FOLDER / "messages.pot"

_SOURCES = [("**.py", "python"), ("**.html", "jinja2"), ("**.js", "javascript")]
_OPTIONS = {"**.html": {"silent": "false"}, "**.js": {"jsx": False, "parse_template_string": True}}
_CALLS = {"Message": None, "Plural": (1, 2), "t": None, "tn": (1, 2), "tParts": None}
_HEADING = "# Every sentence that a player of Khufu meets. `make messages` writes this file."


def extracted() -> Catalog:
    catalogue = Catalog(project="Khufu", header_comment=_HEADING, fuzzy=False)
    found = extract_from_dir(
        locales.FOLDER.parent, _SOURCES, _OPTIONS, _CALLS, ["Translators:"], strip_comment_tags=True
    )
    for file, _, key, comments, _ in found:
        catalogue.add(key, locations=[(Path(file).as_posix(), 0)], auto_comments=comments)
    return catalogue


def text_of(catalogue: Catalog) -> bytes:
    written = BytesIO()
    write_po(written, catalogue, width=110, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    CATALOGUE.write_bytes(text_of(extracted()))
