"""Reads all that a page shows or speaks in the made-up language, and finds what no catalogue gave."""

import re

from tests.support.catalogues import readable

# Reports each element's own text, with ▢ for a child and § for a child that is a name or a card.
_REPORT_TEXTS = """addEventListener("DOMContentLoaded", () => {
    const SPOKEN = ["aria-label", "aria-valuetext", "aria-description", "aria-roledescription", "title",
        "placeholder", "alt", "label", "data-caption"];
    const WORDED_META = "[name=description], [property$=title], [property$=description], [property$=alt]";
    const seen = new Set();
    const written = (node) =>
        node instanceof Text ? node.data : node.matches?.("bdi, .inline-card") ? "§" : "▢";

    function* texts(element) {
        // The menu of languages has each in its own.
        if (element.matches("script, noscript, code, option[lang]")) return;
        yield [...element.childNodes].map(written).join("");
        yield* SPOKEN.map((name) => element.getAttribute(name));
        if (element.matches(WORDED_META)) yield element.content;
    }

    function report(elements) {
        const fresh = [];
        for (const element of elements) {
            for (const text of texts(element)) {
                if (!text?.trim() || seen.has(text)) continue;
                seen.add(text);
                fresh.push([text, element.cloneNode().outerHTML.slice(0, 80)]);
            }
        }
        if (fresh.length) reportTexts(fresh);
    }

    const within = (node) => (node instanceof Element ? [node, ...node.querySelectorAll("*")] : []);
    const touched = ({ target, addedNodes }) =>
        [target instanceof Element ? target : target.parentElement, ...[...addedNodes].flatMap(within)];
    report(within(document.documentElement));
    new MutationObserver((changes) => report(new Set(changes.flatMap(touched).filter(Boolean)))).observe(
        document,
        { subtree: true, childList: true, characterData: true, attributeFilter: SPOKEN },
    );
});"""

# Cards, the keys of the keyboard, and addresses.
_NOT_WORDS = re.compile(r"\b(?:[2-9TAJQK][cdhs]|[A-Z])\b|http://[\w./:?=&-]+")
_MESSAGE = re.compile(r"⟦([^⟦⟧]*)⟧")
_SENTENCE = re.compile(r"[.!?…][”▢]?$|^▢$")
_ASIDE = re.compile(r"⟦\([^⟦⟧]*\)⟧")


def is_stray(text):
    """The made-up language has no Latin letter, and nor has anything that the tests type."""
    return bool(re.search("[A-Za-z]", _NOT_WORDS.sub("", text)))


def is_spliced(text):
    """Whether a message is cut short, or one that is no whole sentence runs into another or into a value."""
    if text.count("⟦") != text.count("⟧"):
        return True
    text = _ASIDE.sub("·", text).replace("⟦, ⟧", "·")
    while _MESSAGE.search(text):
        text = _MESSAGE.sub(lambda found: "S" if _SENTENCE.search(found[1]) else "L", text)
    # Now S is a sentence and L a label, which may only come after sentences.
    runs = re.split("[▢·+]", re.sub(r"\s", "", text))
    return any("L" in run and not re.fullmatch("S*L", run) for run in runs)


class Proofreader:
    def __init__(self):
        self.texts = {}

    def follow(self, page):
        page.expose_function("reportTexts", self.texts.update)
        page.add_init_script(_REPORT_TEXTS)

    def faults(self):
        return [
            f"{'Stray' if is_stray(text) else 'Spliced'}: {readable(text)!r} in {readable(place)}"
            for text, place in self.texts.items()
            if is_stray(text) or is_spliced(text)
        ]
