from pathlib import Path

_AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def violations(page):
    """What axe-core finds wrong with the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text())
    # Colours cannot be judged halfway through a fade.
    page.evaluate("document.getAnimations().forEach((a) => { try { a.finish() } catch {} })")
    found = page.evaluate(
        "axe.run({ resultTypes: ['violations'], preload: false }).then((r) => r.violations)"
    )
    return [
        f"{rule['id']}: {node['html']} {node['failureSummary']}" for rule in found for node in rule["nodes"]
    ]
