import json
from datetime import date

import pytest

from khufu.app import FEATURES
from khufu.engine.messages import ENGLISH, Message, Plural
from khufu.locales import Languages, Translation
from khufu.server.http.assets import Assets
from khufu.server.pages.render import templates
from tests.support.catalogues import write_catalogue

COINS = ("{count} coin", "{count} coins")
RUSSIAN = {COINS: ("{count} монета", "{count} монеты", "{count} монет"), "Hello, {name}.": "Привет, {name}."}


@pytest.fixture
def language(tmp_path):
    return lambda code, translations: Translation(write_catalogue(tmp_path, code, translations))


@pytest.fixture(scope="module")
def render():
    environment = templates(
        Assets(Languages(), reload=False), [each.package for each in FEATURES.each], reload=False
    )
    return lambda source, language, **values: environment.from_string(source).render(
        language=language, **values
    )


def script_of(language):
    return json.loads(language.script.removeprefix(b"globalThis.catalogue="))


def test_plurals_numbers_and_lists_follow_the_language(language):
    russian = language("ru", RUSSIAN)

    assert [russian.say(Plural(*COINS, count)) for count in (1, 3, 11, 1021)] == [
        "1 монета",
        "3 монеты",
        "11 монет",
        "1\xa0021 монета",
    ]
    assert russian.say(Message("Hello, {name}.", name=("Ann", "Bo", "Cy"))) == "Привет, Ann, Bo и Cy."


def test_a_value_that_runs_the_other_way_is_isolated(language, render):
    arabic = language("ar", {})

    def hello(language, name):
        return language.say(Message("Hello, {name}.", name=name))[7:-1]

    for each, against in [(ENGLISH, "علي!"), (arabic, "Ann!"), (arabic, "10♦"), (arabic, "علي Ali")]:
        assert hello(each, against) == f"\u2068{against}\u2069"
    assert (hello(ENGLISH, "Ann!"), hello(ENGLISH, "10♦"), hello(arabic, "علي")) == ("Ann!", "10♦", "علي")
    link = """{{ t('<a href="{url}">{name}</a>', url="/rules?a&b", name="Ann") }}"""
    assert render(link, arabic) == '<a href="/rules?a&amp;b">\u2068Ann\u2069</a>'


@pytest.mark.parametrize(
    "faulty", ["", "{nom}", "{name", "name}", "{name.__class__}", "{name:>999}", "{0}", "{}"]
)
def test_an_entry_that_is_missing_or_cannot_be_filled_in_is_said_in_english(language, faulty):
    russian = language("ru", {"Hello, {name}.": faulty, COINS: ("{count} монета", faulty, "{count} монет")})

    assert russian.say(Message("Hello, {name}.", name="Ann")) == "Hello, Ann."
    assert russian.say(Message("Goodbye.")) == "Goodbye."
    assert [russian.say(Plural(*COINS, count)) for count in (1, 21)] == ["1 coin", "21 coins"]
    assert script_of(russian)["messages"] == {}


def test_the_browser_gets_the_messages_of_scripts_with_plural_forms_by_name(language):
    russian = language("ru", RUSSIAN | {"Skip to content": "Дальше"})

    assert script_of(russian) == {
        "language": "ru",
        "messages": {
            "{count} coin": {"one": "{count} монета", "few": "{count} монеты", "many": "{count} монет"},
            "Hello, {name}.": "Привет, {name}.",
        },
    }


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("ru", "ru"),
        ("RU-ru, en;q=0.8", "ru"),
        ("en-US,ru;q=0.9", "en"),
        ("fr, ru;q=0.5, en;q=0.1", "ru"),
        ("en;q=0.2, ru;q=0.7", "ru"),
        ("ru;q=0", "en"),
        *[(header, "pt-BR") for header in ("pt-br", "pt", "pt-PT, en;q=0.9")],
        *[(header, "zh-Hans") for header in ("zh", "zh-CN", "zh-SG", "zh-TW", "zh-Hant-HK")],
        ("es-419", "es"),
        *[(header, "en") for header in ("", "*", "fr", ";;,,-", "ru;q=much", "../ru", "ÿ" * 9000)],
    ],
    ids=lambda value: value[:24],
)
def test_accept_language_picks_the_language(tmp_path, header, code):
    for each in ("ru", "pt-BR", "zh-Hans", "es"):
        write_catalogue(tmp_path, each, {})

    assert Languages(tmp_path).preferred(header).code == code


def test_markup_in_a_catalogue_stays_text_unless_the_english_has_it(language, render):
    hostile = language(
        "de",
        {
            "<b>Hi</b> {name}": '<b>Hallo</b><script>x()</script><b onclick="x()"><a href="{name}">',
            "Close": '"><b>',
        },
    )

    assert render('{{ t("<b>Hi</b> {name}", name="<i>") }}', hostile) == (
        "<b>Hallo</b>&lt;script&gt;x()&lt;/script&gt;&lt;b onclick=&#34;x()&#34;&gt;"
        "&lt;a href=&#34;&lt;i&gt;&#34;&gt;"
    )
    assert render('{{ t("Close") }} {{ handed }}', hostile, handed=Message("Close")) == " ".join(
        ["&#34;&gt;&lt;b&gt;"] * 2
    )


def test_names_in_a_list_stay_text(render):
    source = '{{ t("By {names}", names=["<i>", "{names}" | isolated, "<b>" | isolated]) }}'

    assert render(source, ENGLISH) == "By &lt;i&gt;, <bdi>{names}</bdi> and <bdi>&lt;b&gt;</bdi>"


def test_figures_and_dates_follow_the_language(language, render):
    source = """{{ percent(0.68) }}|{{ percent(0.014, 1) }}|{{ decimal(1234.5, 1) }}|{{ ordinal(22) }}|
        {{- date(day, "MMMMd") }}|{{ weekdays()[0] }}|{{ clock(3723000) }}|{{ direction() }}"""
    german, day = language("de", {"{number}th": "{number}."}), date(2026, 5, 3)

    assert render(source, ENGLISH, day=day) == "68%|1.4%|1,234.5|22nd|3 May|Mon|1:02:03|ltr"
    assert render(source, german, day=day) == "68\xa0%|1,4\xa0%|1.234,5|22.|3. Mai|Mo|1:02:03|ltr"
