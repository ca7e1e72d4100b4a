"""Installs Khufu from a wheel and from a git URL, and has each serve a game in Spanish and read a picture.

    python -m scripts.check_installs

Each gets a fresh environment outside the checkout, with nothing but git on its PATH: no Node, no compiler.
The wheel is built from the working tree, and the git URL installs the last commit.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

import httpx
from babel.messages.pofile import read_po

from scripts.installed import RELEASE, ROOT, expect, expect_whole_pages, output_of, serving
from tests.support import screenshots

# Words that every game's page has.
WORDS = ("Undo", "Hint", "New deal")


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def read_by_server(url: str, picture: bytes) -> dict[str, object]:
    """A new install's workers compile the solver first."""
    with httpx.Client(base_url=url, trust_env=False, timeout=60) as http:
        while not (answer := http.post("/api/solver/picture", content=picture).raise_for_status().json())[
            "ready"
        ]:
            time.sleep(5)
    return answer


def check(requirement: str, folder: Path) -> None:
    print(f"Installing {requirement}", flush=True)
    venv.create(folder, with_pip=True, symlinks=True)
    programs = folder / "bin"
    (programs / "git").symlink_to(shutil.which("git") or sys.exit("This check needs git."))
    variables = {
        name: value for name, value in os.environ.items() if not name.startswith(("KHUFU_", "PYTHON"))
    } | {"PATH": str(programs), "KHUFU_DATABASE_URL": f"sqlite:///{folder}/khufu.db"}
    subprocess.run(["pip", "install", "--quiet", requirement], cwd=folder, env=variables, check=True)
    version = output_of(["khufu", "--version"], cwd=folder, env=variables)
    expect(version == f"khufu {RELEASE}", f"it is release {RELEASE}")
    (package,) = folder.glob("lib/*/site-packages/khufu")
    for part in ("static", "templates"):
        ours = files_in(ROOT / "src/khufu" / part)
        expect(ours and files_in(package / part) == ours, f"it holds the {len(ours)} files of {part}/")

    position = screenshots.played(deal=617, moves=6)
    picture = screenshots.saved(screenshots.screenshot(position))
    (folder / "game.png").write_bytes(picture)
    read = json.loads(output_of(["khufu", "read", "game.png", "--json"], cwd=folder, env=variables))
    expect(tuple(read["pyramid"]) == screenshots.shown_by(position)[0], "`khufu read` reads a screenshot")

    with serving(["khufu", "serve", "--no-browser", "--port", "0"], cwd=folder, env=variables) as url:
        expect_whole_pages(url)
        expect(read_by_server(url, picture)["game"] == position.rules.game, "so does the server")
        answer = httpx.get(f"{url}/play/pyramid", headers={"Accept-Language": "es"}, trust_env=False)
        page = answer.raise_for_status().text
        words = re.findall(r"/static/words-es-\w+\.js", page)
        expect(words, "the page loads its Spanish words")
        script = httpx.get(url + words[0], trust_env=False).raise_for_status().text
        expect('<html lang="es"' in page, "the page is marked as Spanish")
        with (ROOT / "src/khufu/locales/es.po").open("rb") as file:
            spanish = read_po(file)
        for english in WORDS:
            word = str(spanish[english].string)
            expect(word not in ("", english) and word in script, f'it says "{word}" for "{english}"')


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="khufu-installs-") as name:
        folder = Path(name)
        build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", name, str(ROOT)]
        subprocess.run(build, check=True)
        (wheel,) = folder.glob("*.whl")
        check(str(wheel), folder / "wheel")
        commit = output_of(["git", "rev-parse", "HEAD"], cwd=ROOT)
        check(f"git+{ROOT.as_uri()}@{commit}", folder / "git")


if __name__ == "__main__":
    main()
