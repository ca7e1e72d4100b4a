"""The examples in the README and docs/ run, and print what they show.

`pycon` blocks are doctests, `python` blocks must run, and in `console` blocks each `$ khufu ...` command must
print what follows it, where `...` stands for anything. A page's blocks share their names and their folder.
Commands that start a server or need more than an empty folder belong in `sh` blocks, some of which
cli/test_manual_commands.py runs.
"""

import doctest
import os
import re
import subprocess
import sysconfig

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
    assert {kind for kind, _ in PAGES["docs/library.md"]} >= {"pycon", "console"}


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


def test_the_readme_lists_each_page_once():
    table = MANUAL[ROOT / "README.md"].partition("## Docs")[2]
    pages = sorted(page.name for page in ROOT.glob("docs/*.md"))
    assert sorted(re.findall(r"\(docs/(\w+\.md)\)", table)) == pages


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
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings], f"{name}#{anchor}"
