from pathlib import Path

import khufu

SCRIPTS = Path(khufu.__file__).parent / "browser" / "js"


def test_a_script_is_sent_without_its_comments_and_keeps_its_line_numbers(new_player):
    http = new_player().http
    release = http.get("/").headers["khufu-release"]
    for path in SCRIPTS.rglob("*.js"):
        sent = http.get(f"/static/{release}/js/{path.relative_to(SCRIPTS).as_posix()}").text.splitlines()
        for line, source in zip(sent, path.read_text(encoding="utf-8").splitlines(), strict=True):
            assert source.endswith(line)
            assert line == source or source.lstrip().startswith(("//", "/*", "*"))
            assert not line.lstrip().startswith(("//", "/*"))
