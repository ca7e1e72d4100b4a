"""compose.yaml and its Caddyfile, without a container engine. scripts/check_image.py runs the Dockerfile."""

import os
import re
import shutil
import ssl
import subprocess
import threading
from contextlib import closing, suppress
from pathlib import Path

import httpx
from websockets.sync.server import serve

from khufu.server.settings import Settings
from khufu.tables.kinds import KINDS
from tests.support.players import PATIENCE, fetch
from tests.support.racers import await_play, start_round
from tests.support.servers.cluster import RemotePlayer
from tests.support.servers.ports import Port
from tests.support.servers.server import SteeredServer
from tests.support.servers.services import _Service, program

ROOT = Path(__file__).parents[2]


class Caddy(_Service):
    """deploy/Caddyfile on loopback, with a certificate from an authority that only the test trusts."""

    def __init__(self, khufu_port):
        caddy = program("caddy")
        super().__init__()
        self.url = f"https://127.0.0.1:{self.port}"
        self.plain_port = Port()
        self.certificate = self.folder / "caddy/pki/authorities/local/root.crt"
        options = ["admin off", "local_certs", "skip_install_trust", "default_bind 127.0.0.1"]
        options += [f"http_port {self.plain_port.number}", f"https_port {self.port}"]
        site = (ROOT / "deploy/Caddyfile").read_text(encoding="utf-8")
        for shipped, here in {
            "admin off": "\n".join(options),
            "khufu:8013": f"127.0.0.1:{khufu_port}",
        }.items():
            assert site.count(shipped) == 1
            site = site.replace(shipped, here)
        (self.folder / "Caddyfile").write_text(site, encoding="utf-8")
        folders = [f"{name}={self.folder}" for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")]
        self.command = ["env", "-i", "DOMAIN=127.0.0.1", *folders, caddy, "run"]

    def get(self, path, headers=None):
        trust = ssl.create_default_context(cafile=self.certificate)
        return httpx.get(self.url + path, headers=headers, verify=trust, trust_env=False, timeout=PATIENCE)

    def _answers(self):
        """It listens before it has a certificate."""
        with suppress(OSError, httpx.TransportError):
            return self.get("/metrics")

    def __exit__(self, *details):
        super().__exit__(*details)
        self.plain_port.close()


def compose_config(folder, env_file):
    shutil.copy(ROOT / "compose.yaml", folder)
    (folder / ".env").write_text(env_file)
    return subprocess.run(
        [program("docker-compose"), "config"],
        cwd=folder,
        env={"PATH": os.environ["PATH"], "HOME": str(folder)},
        capture_output=True,
        text=True,
    )


def test_compose_needs_only_a_domain_and_passes_settings_on(tmp_path):
    config = compose_config(tmp_path, "DOMAIN=cards.example.org\nKHUFU_METRICS_TOKEN=secret\n")
    assert config.returncode == 0, config.stderr
    services = dict(re.findall(r"^  (\w+):\n((?:    .*\n)+)", config.stdout, re.MULTILINE))
    given = {name.lower(): value for name, value in re.findall(r"KHUFU_(\w+): (.*)", services["khufu"])}
    settings = Settings(**given)
    assert (settings.public_url, settings.metrics_token) == ("https://cards.example.org", "secret")
    assert settings.trusted_proxies
    # Whoever reached Khufu past Caddy could claim any address.
    assert "ports:" not in services["khufu"]
    assert "DOMAIN: cards.example.org" in services["caddy"]
    assert "secret" not in services["caddy"]


def test_compose_asks_for_a_missing_domain(tmp_path):
    config = compose_config(tmp_path, "")
    assert config.returncode != 0
    assert "put DOMAIN=your.domain in .env" in config.stderr


def test_caddy_in_front_of_khufu(tmp_path):
    """One test, so that the two start only once however tests are shared out."""
    with closing(Port()) as port, Caddy(port.number) as caddy:
        check_the_page_for_a_restart(caddy)
        check_that_a_client_cannot_choose_its_address(caddy, port.number)
        server = SteeredServer(
            tmp_path, public_url=caddy.url, trusted_proxies="127.0.0.1", metrics_token="secret"
        )
        server.port = port.number
        with (
            server,
            closing(RemotePlayer(caddy, "127.0.0.1")) as ann,
            closing(RemotePlayer(caddy, "127.0.0.1")) as bob,
        ):
            check_https(caddy)
            code = check_a_race(server, ann, bob)
            assert ann.http.get("/metrics", headers={"authorization": "Bearer secret"}).status_code == 404
        assert caddy.get(f"/t/{code}").status_code == 502
        assert code not in caddy.log.read_text()


def check_the_page_for_a_restart(caddy):
    page = caddy.get("/")
    assert (page.status_code, page.headers["content-type"]) == (502, "text/html; charset=utf-8")
    assert "Khufu will be back in a moment" in page.text
    assert 'http-equiv="refresh"' in page.text


def check_https(caddy):
    page = caddy.get("/")
    assert {"Secure", "HttpOnly"} <= set(page.headers["set-cookie"].split("; "))
    assert "max-age" in page.headers["strict-transport-security"]
    plain = fetch(f"http://127.0.0.1:{caddy.plain_port.number}/rules?a=1")
    assert re.fullmatch(r"https://127\.0\.0\.1(:\d+)?/rules\?a=1", plain.headers["location"])


def check_a_race(server, ann, bob):
    table = ann.http.post("/api/tables", headers={"origin": ann.url}).json()
    assert table["url"] == f"{ann.url}/t/{table['code']}"
    tabs = [ann.sit(table["code"], "Ann"), bob.sit(table["code"], "Bob")]
    start_round(tabs)
    server.advance(KINDS["friends"].countdown / 1000)
    await_play(tabs)
    for tab in tabs:
        tab.play("draw")
        tab.do("give_up")
    for tab in tabs:
        tab.until(lambda tab=tab: tab.round["phase"] == "ended")
        assert [board["moves"] for board in tab.round["recap"]["boards"]] == [["draw"], ["draw"]]
    return table["code"]


def check_that_a_client_cannot_choose_its_address(caddy, port):
    """Limits count the address in this header. Khufu never shows it, so an echo takes its place."""

    def echo(connection, request):
        return connection.respond(200, ", ".join(request.headers.get_all("x-forwarded-for")))

    with serve(print, "127.0.0.1", port, process_request=echo) as stand_in:
        threading.Thread(target=stand_in.serve_forever, daemon=True).start()
        assert caddy.get("/", {"x-forwarded-for": "10.0.0.1"}).text == "127.0.0.1"
