"""The commands in the docs' `sh` blocks, which need an account, a backup or a file of the reader's own."""

import re
import shlex

from tests.support.accounts import sign_up
from tests.support.manual import MANUAL, ROOT

SHELL = "".join(re.findall(r"^```sh\n(.*?)^```", "".join(MANUAL.values()), re.MULTILINE | re.DOTALL))


def shown(command):
    """The arguments of each different `khufu COMMAND` in the manual."""
    lines = re.findall(rf"\bkhufu ({command} [^#'\n]*)", SHELL)
    assert lines, command
    return [shlex.split(line) for line in sorted(set(lines))]


def test_the_operators_commands(khufu, own_server, new_player, tmp_path, monkeypatch):
    (tmp_path / "backups").mkdir()
    monkeypatch.chdir(tmp_path / "backups")
    monkeypatch.setenv("KHUFU_DATABASE_URL", own_server.settings["database_url"])
    username = sign_up(new_player(own_server))["username"]
    for arguments in shown("reset-password") + shown("admin"):
        run = khufu(*(word.replace("USERNAME", username) for word in arguments))
        assert (run.status, run.err) == (0, "")
        assert username in run.out

    for arguments in shown("backup"):
        assert khufu(*arguments).out.startswith("Backed up ")
    assert khufu("backup", "khufu.db").status == 0
    for number, arguments in enumerate(shown("restore")):
        monkeypatch.setenv("KHUFU_DATABASE_URL", f"sqlite:///{tmp_path}/empty{number}.db")
        run = khufu(*(word.removeprefix("/var/lib/khufu/") for word in arguments))
        assert run.out.startswith("Restored "), run.err


def test_measuring_the_readers_bot(khufu, save_module):
    bot = re.search(
        r"^>>> (def greedy.*\n)\.\.\. (.*\n)", MANUAL[ROOT / "docs/reference/library.md"], re.MULTILINE
    )
    save_module("mine", "".join(bot.groups()))
    for arguments in shown("odds"):
        run = khufu(*arguments, "--deals", 2)
        assert run.status == 0, run.err
        assert "mine:greedy" in run.out


def test_the_benchmarks_scripts_and_files_that_are_named_exist():
    files = re.findall(r"\b(?:benchmarks|scripts|deploy|tests)/[\w./]+", SHELL)
    modules = [name.replace(".", "/") for name in re.findall(r"python -m ([\w.]+)", SHELL)]
    assert files
    assert modules
    assert [name for name in files if not (ROOT / name).exists()] == []
    for name in modules:
        assert (ROOT / f"{name}.py").exists() or (ROOT / name / "__main__.py").exists(), name
