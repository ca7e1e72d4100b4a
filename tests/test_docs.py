"""The examples in the README and docs/ run, and print what they show.

`pycon` blocks are doctests, `python` blocks must run, and in `console` blocks each `$ khufu ...` command must
print what follows it, where `...` stands for anything. A page's blocks share their names and their folder.
Commands that start a server or need more than an empty folder belong in `sh` blocks, some of which
cli/test_manual_commands.py runs. The one `py` block is a client, which is run against a server.
"""

import doctest
import os
import re
import subprocess
import sys
import sysconfig
import tomllib
from contextlib import ExitStack

import pytest

from tests.support.manual import MANUAL, ROOT

BLOCK = re.compile(r"^```(python|pycon|console)\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"^\$ (khufu .*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PAGES = {
    page.relative_to(ROOT).as_posix(): blocks
    for page, text in MANUAL.items()
    if (blocks := BLOCK.findall(text))
}


def test_examples_are_found():
    assert {kind for kind, _ in PAGES["docs/reference/library.md"]} >= {"pycon", "console"}


@pytest.mark.parametrize("page", PAGES)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for kind, text in PAGES[page]:
        if kind == "python":
            exec(compile(text, page, "exec"), names)
        elif kind == "pycon":
            example = doctest.DocTestParser().get_doctest(text, names, page, page, 0)
            assert not doctest.DocTestRunner(optionflags=LOOSELY).run(example, clear_globs=False).failed
            names = example.globs
        else:
            for command, shown in COMMAND.findall(text):
                printed = output_of(command, tmp_path)
                assert doctest.OutputChecker().check_output(shown, printed, LOOSELY), f"{command}\n{printed}"


def output_of(command, folder):
    environment = os.environ | {
        "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"],
        "PYTHONIOENCODING": "utf-8",
        "KHUFU_DATABASE_URL": f"sqlite:///{folder / 'khufu.db'}",
    }
    run = subprocess.run(
        command,
        shell=True,
        env=environment,
        encoding="utf-8",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return run.stdout


def test_the_index_lists_each_page_once():
    docs = ROOT / "docs"
    pages = sorted(page.relative_to(docs).as_posix() for page in docs.glob("*/*.md"))
    assert sorted(re.findall(r"\]\((\w+/[\w-]+\.md)\)", MANUAL[docs / "README.md"])) == pages
    assert [page.name for page in docs.glob("*.md")] == ["README.md"]


def test_the_changelog_begins_with_this_release():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    assert re.findall(r"^## (.*)", MANUAL[ROOT / "CHANGELOG.md"], re.MULTILINE)[0] == version


def test_the_source_that_developers_are_sent_to_exists():
    """A path starts at the root or in the package. One with a placeholder in capitals is passed over."""
    text = "".join(text for page, text in MANUAL.items() if page.parent.name == "develop")
    paths = set(re.findall(r"`([a-z]+/[a-z0-9_/.-]+)`", text))
    assert paths
    starts = (ROOT, ROOT / "src/khufu", ROOT / "ui")
    assert [path for path in paths if not any((start / path).exists() for start in starts)] == []


def test_the_pages_that_comments_name_exist():
    files = [
        file
        for top in ("src", "ui", "tests", "scripts", "benchmarks")
        for file in (ROOT / top).rglob("*")
        if file.suffix in (".py", ".ts", ".tsx", ".html")
    ]
    named = {name for file in files for name in re.findall(r"docs/[\w/]+\.md", file.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


@pytest.fixture
def run_racer(tmp_path):
    """Starts the program that the page about clients shows."""
    (program,) = re.findall(r"^```py\n(.*?)^```", MANUAL[ROOT / "docs/develop/client.md"], re.M | re.S)
    (tmp_path / "racer.py").write_text(program, encoding="utf-8")
    with ExitStack() as stack:

        def run(address):
            command = [sys.executable, tmp_path / "racer.py", address]
            racer = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8"))
            stack.callback(racer.kill)
            return racer

        yield run


def test_the_example_client_races_now(own_server, run_racer):
    racer = run_racer(own_server.url)
    printed, _ = racer.communicate(timeout=120)
    assert racer.returncode == 0
    assert len(printed.splitlines()) == 3
    assert re.search(r"^[123] Anonymous \d+$", printed, re.MULTILINE)


def test_the_example_client_races_at_a_friends_table(own_server, new_player, run_racer):
    player = new_player(own_server)
    code = player.new_table()
    host = player.sit(code, "Host")
    racer = run_racer(f"{own_server.url}/t/{code}")
    host.until(lambda: len(host.view["members"]) == 2)
    host.do("start", round=1)
    host.await_play()
    host.do("give_up")
    printed, _ = racer.communicate(timeout=120)
    assert racer.returncode == 0
    host.until(lambda: host.round["phase"] == "ended")
    robot = next(row for row in host.round["recap"]["standings"] if row["name"] == "Robot")
    assert f"{robot['place']} Robot {robot['score']}" in printed.splitlines()


def test_every_link_leads_somewhere():
    links = [
        (page, *target.partition("#")[::2])
        for page, text in MANUAL.items()
        for target in re.findall(r"\]\((?!https?:)([^)]+)\)", text)
    ]
    assert links
    for page, name, anchor in links:
        target = page.parent / name if name else page
        assert target.exists(), f"{page.name}: {name}"
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in anchors, f"{page.name}: {name}#{anchor}"
