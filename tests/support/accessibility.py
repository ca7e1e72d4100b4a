from pathlib import Path
from typing import get_args

from khufu.server.preferences import Preferences

THEMES = get_args(Preferences.model_fields["theme"].annotation)

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
# A theme changes nothing but colours, so the others need only the rules about colour.
_IN_EVERY_THEME = """async (themes) => {
    const { dataset } = document.documentElement, own = dataset.theme, found = [];
    for (const theme of [...themes.filter((other) => other !== own), own]) {
        dataset.theme = theme;
        // Colours cannot be judged halfway through a fade.
        document.getAnimations().forEach((animation) => { try { animation.finish() } catch {} });
        const runOnly = theme === own ? undefined : ["color-contrast", "link-in-text-block"];
        const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, runOnly });
        for (const { id, nodes } of violations)
            found.push(...nodes.map((node) => `${theme}, ${id}: ${node.html} ${node.failureSummary}`));
    }
    return found;
}"""


def add_axe(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text())


def violations(page):
    """What axe-core finds wrong with the page as it stands, in any theme."""
    add_axe(page)
    return page.evaluate(_IN_EVERY_THEME, THEMES)
