"""What ui/build.js makes, and how the server sends it."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from khufu.server.http.assets import STATIC

ROOT = Path(__file__).parents[2]
LINKED = re.compile(r"/static/[\w.-]+")
LOOKS_LIKE_COMMENTS = "one\n// two\n/* three */\n * four"


@pytest.fixture
def build(tmp_path):
    """Runs the project's build in a folder of its own, on one page's script, and gives the script made."""
    (tmp_path / "ui").mkdir()
    shutil.copy(ROOT / "ui/build.js", tmp_path / "ui")
    shutil.copy(ROOT / "package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")

    def run(source, *options):
        (tmp_path / "ui/trial.page.ts").write_text(source)
        subprocess.run(["node", tmp_path / "ui/build.js", *options], check=True)
        (script,) = (tmp_path / "src/khufu/static").glob("*.js")
        return script

    return run


def test_the_build_drops_comments_and_keeps_text_that_looks_like_them(build):
    script = build(f"// A remark.\nconsole.log(`{LOOKS_LIKE_COMMENTS}`);")

    assert "remark" not in script.read_text()
    assert subprocess.check_output(["node", script], text=True) == f"{LOOKS_LIKE_COMMENTS}\n"


def test_a_files_name_changes_just_when_its_content_does(build):
    first, same, other = (build(f"console.log({value})").name for value in ("1", "1 /* still */", "2"))

    assert first == same != other


def test_the_check_fails_when_the_built_files_are_stale(build):
    build("console.log(1)")
    build("console.log(1)", "--check")
    with pytest.raises(subprocess.CalledProcessError):
        build("console.log(2)", "--check")


def test_the_licence_of_each_bundled_package_ships():
    shipped = (STATIC / "LICENSES.txt").read_text(encoding="utf-8")

    for package in ("preact", "@preact/signals", "@preact/signals-core", "idb"):
        licence = (ROOT / "node_modules" / package / "LICENSE").read_text(encoding="utf-8")
        assert f"{package}\n\n{licence.strip()}" in shipped


def test_all_that_a_page_links_to_has_a_hashed_name_and_is_cached_for_good(new_player):
    http = new_player().http
    page = http.get("/")
    assert "immutable" not in page.headers.get("cache-control", "")
    built = json.loads((STATIC / "manifest.json").read_text()).values()
    waiting, seen = {*LINKED.findall(page.text), *(f"/static/{name}" for name in built)}, set()
    while waiting:
        seen.add(address := waiting.pop())
        answer = http.get(address).raise_for_status()
        assert re.search(r"-\w{8}\.\w+$", address)
        assert answer.headers["cache-control"] == "public, max-age=31536000, immutable"
        if not address.endswith(".png"):
            assert answer.headers["content-encoding"] == "gzip"
            waiting |= set(LINKED.findall(answer.text)) - seen


@pytest.mark.parametrize("name", ["play.js", "play-AAAAAAAA.js", "manifest.json"])
def test_a_name_without_this_releases_hash_is_not_found_and_not_cached(new_player, name):
    answer = new_player().http.get(f"/static/{name}")

    assert answer.status_code == 404
    assert "immutable" not in answer.headers.get("cache-control", "")
