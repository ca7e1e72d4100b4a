"""Numbers, dates and names as a page's language writes them. Templates call these by their names."""

import datetime

from babel import dates, numbers
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from khufu.engine.messages import Language, Message
from khufu.locales import locale_of


@pass_context
def direction(context: Context) -> str:
    return locale_of(context["language"]).text_direction


@pass_context
def number(context: Context, value: int) -> str:
    language: Language = context["language"]
    return language.number(value)


@pass_context
def decimal(context: Context, value: float, digits: int) -> str:
    return numbers.format_decimal(value, f"#,##0.{'0' * digits}", locale_of(context["language"]))


@pass_context
def percent(context: Context, share: float, digits: int = 0) -> str:
    """`share` is from 0 to 1."""
    locale = locale_of(context["language"])
    pattern = locale.percent_formats[None].pattern
    return numbers.format_percent(
        share, pattern.replace("0", f"0.{'0' * digits}") if digits else None, locale
    )


@pass_context
def ordinal(context: Context, place: int) -> Message:
    """Mirrors `ordinal` in ui/i18n/numbers.ts, which explains these messages to translators."""
    match locale_of(context["language"]).ordinal_form(place):
        case "one":
            return Message("{number}st", number=place)
        case "two":
            return Message("{number}nd", number=place)
        case "few":
            return Message("{number}rd", number=place)
    return Message("{number}th", number=place)


def moment(at: int) -> str:
    """For the admin, whose page is in English."""
    return f"{datetime.datetime.fromtimestamp(at / 1000, datetime.UTC):%Y-%m-%d %H:%M} UTC"


def clock(ms: int) -> str:
    """Such as 0:07, 12:30 or 1:02:03. Mirrors `formatTime` in ui/components/clock.ts."""
    minutes, seconds = divmod(ms // 1000, 60)
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}" if minutes >= 60 else f"{minutes}:{seconds:02}"


@pass_context
def date(context: Context, day: datetime.date | str, fields: str) -> str:
    """`fields` is a CLDR skeleton, such as "yMMMd", or "full". A `day` given as text is in ISO form."""
    day = datetime.date.fromisoformat(day) if isinstance(day, str) else day
    locale = locale_of(context["language"])
    if fields == "full":
        return dates.format_date(day, "full", locale)
    return dates.format_skeleton(fields, day, locale=locale)


@pass_context
def time_of_day(context: Context, at: int, zone: datetime.tzinfo) -> str:
    local = datetime.datetime.fromtimestamp(at / 1000, zone).time()
    return dates.format_time(local, "short", locale=locale_of(context["language"]))


@pass_context
def weekdays(context: Context) -> list[str]:
    """Short names, from Monday. Where a language does not abbreviate them, as Arabic, their letters."""
    locale = locale_of(context["language"])
    names = dates.get_day_names("abbreviated", "stand-alone", locale)
    if names[0] == dates.get_day_names("wide", "stand-alone", locale)[0]:
        names = dates.get_day_names("narrow", "stand-alone", locale)
    return [names[day] for day in range(7)]


def isolated(name: str) -> Markup:
    """A player's name, which keeps its own direction of writing within a sentence."""
    return Markup("<bdi>{}</bdi>").format(name)
