"""The README, the changelog and the pages under docs/."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
MANUAL = {
    page: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]
}
