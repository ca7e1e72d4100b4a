"""Collects every message of the Python, the templates and the scripts into the catalogue."""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from khufu import locales

CATALOGUE = locales.FOLDER / "messages.pot"

_ROOT = Path(__file__).parent.parent
_SOURCES = {
    "src/khufu": [("**.py", "python"), ("**.html", "jinja2")],
    "ui": [("**.ts", "javascript"), ("**.tsx", "javascript")],
}
_OPTIONS = {
    "**.html": {"silent": "false"},
    "**.ts": {"jsx": False, "parse_template_string": True},
    "**.tsx": {"jsx": True, "parse_template_string": True},
}
_CALLS = {"Message": None, "Plural": (1, 2), "t": None, "tn": (1, 2), "tParts": None}
_HEADER = rb"""# Every sentence that a player of Khufu meets. `make messages` writes this file.
msgid ""
msgstr ""
"Project-Id-Version: Khufu\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"

"""


def extracted() -> Catalog:
    catalogue = Catalog()
    for folder, kinds in _SOURCES.items():
        found = extract_from_dir(
            _ROOT / folder, kinds, _OPTIONS, _CALLS, ["Translators:"], strip_comment_tags=True
        )
        for file, _, key, comments, _ in found:
            catalogue.add(key, locations=[(Path(folder, file).as_posix(), 0)], auto_comments=comments)
    return catalogue


def text_of(catalogue: Catalog, header: bytes = _HEADER) -> bytes:
    """With a header of our own: Babel's has the time of day, and blanks for people's names."""
    written = BytesIO()
    write_po(written, catalogue, width=110, include_lineno=False, omit_header=True, ignore_obsolete=True)
    return header + written.getvalue().rstrip() + b"\n"


if __name__ == "__main__":
    CATALOGUE.write_bytes(text_of(extracted()))
