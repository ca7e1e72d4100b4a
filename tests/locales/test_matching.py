"""Which catalogue a reader gets when a language has several."""

import pytest

from khufu.locales import FOLDER, Languages


def languages(folder, *added):
    for code in (*(file.stem for file in FOLDER.glob("*.po")), *added):
        (folder / f"{code}.po").touch()
    return Languages(folder)


@pytest.mark.parametrize(
    ("added", "readers"),
    [
        ("zh-Hant", {"zh-Hans": "zh zh-CN zh-SG zh-Hans-HK", "zh-Hant": "zh-TW zh-HK zh-MO zh-Hant-CN"}),
        ("zh-TW", {"zh-Hans": "zh zh-CN", "zh-TW": "zh-Hant zh-HK"}),
        ("pt-PT", {"pt-BR": "pt pt-BR pt-US", "pt-PT": "pt-PT pt-AO pt-Latn-PT"}),
        ("es-419", {"es": "es es-ES es-GQ", "es-419": "es-MX es-AR es-419"}),
        ("fr-CA", {"fr": "fr fr-FR fr-CH", "fr-CA": "fr-CA fr-CA-u-ca-gregory"}),
        ("he", {"he": "he-IL iw", "zh-Hans": "zh-TW", "pt-BR": "pt-PT", "en": "en-US tlh und x - 1 a-b-c"}),
    ],
)
def test_an_added_catalogue_takes_its_own_readers_and_no_others(tmp_path, added, readers):
    offered = languages(tmp_path, added)
    expected = {tag: code for code, tags in readers.items() for tag in tags.split()}
    assert {tag: offered.preferred(tag).code for tag in expected} == expected
