"""The translations that Khufu ships."""

import re
from functools import cache
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.pofile import read_po

from khufu.locales import FOLDER
from scripts.extract_messages import CATALOGUE
from scripts.update_catalogues import updated

CODES = sorted(file.stem for file in FOLDER.glob("*.po"))
MARKS = re.compile(r"\{\w*\}?|\}|</?\w+[^>]*>")


@cache
def catalogue_of(code):
    return read_po(BytesIO((FOLDER / f"{code}.po").read_bytes()))


def forms_of(text):
    return [text] if isinstance(text, str) else list(text)


def has_the_marks_of(entry, form):
    """A plural's form may spell its number out."""
    optional = {"{count}"} if entry.pluralizable else set()
    return set(MARKS.findall(form)) | optional == set(MARKS.findall(forms_of(entry.id)[-1])) | optional


@pytest.mark.parametrize("code", CODES)
def test_a_translation_has_the_placeholders_and_tags_of_its_english(code):
    catalogue = catalogue_of(code)
    forms = [(entry, form) for entry in catalogue if entry.id for form in forms_of(entry.string) if form]

    assert forms
    assert [(entry.id, form) for entry, form in forms if not has_the_marks_of(entry, form)] == []
    assert {len(entry.string) for entry in catalogue if entry.pluralizable} == {catalogue.num_plurals}


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated(code):
    def uses(catalogue):
        """The files decide which messages a browser is sent."""
        return {entry.id: entry.locations for entry in catalogue if entry.id}

    entries = [entry for entry in catalogue_of(code) if entry.id]

    assert uses(entries) == uses(read_po(BytesIO(CATALOGUE.read_bytes()))), "Run `make messages`."
    assert [entry.id for entry in entries if entry.fuzzy or not all(forms_of(entry.string))] == []


def test_an_update_keeps_the_header_and_what_is_still_wanted(tmp_path):
    header = '# By a friend.\nmsgid ""\nmsgstr ""\n"Language: de\\n"\n\n'
    file = tmp_path / "de.po"
    file.write_text(f'{header}msgid "Yes"\nmsgstr "Ja"\n\nmsgid "Old"\nmsgstr "Alt"\n')
    template = Catalog()
    template.add("Olds")
    template.add("Yes", locations=[("a.js", 0)])

    assert updated(file, template).decode() == (
        f'{header}msgid "Olds"\nmsgstr ""\n\n#: a.js\nmsgid "Yes"\nmsgstr "Ja"\n'
    )
