"""PostgreSQL, PgBouncer, Redis and nginx of the tests' own, on free loopback ports."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.players import PATIENCE
from tests.support.servers.ports import Port

NGINX_SITE = Path(__file__).parents[3] / "deploy" / "nginx.conf"


def wait_for(condition):
    """For what sends no news of itself. Returns the condition's value."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "That did not happen in time."
        time.sleep(0.05)
    return value


def program(*names):
    """Without the program a test is skipped, but in CI it fails."""
    folders = [os.environ["PATH"], "/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))[::-1]]
    for name in names:
        if found := shutil.which(name, path=os.pathsep.join(map(str, folders))):
            return found
    give_up = pytest.fail if os.environ.get("CI", "").lower() in ("true", "1") else pytest.skip
    return give_up(f"{names[0]} is not installed: scripts/system-packages.sh installs it.")


def has_ipv6():
    with suppress(OSError), socket.create_server(("::1", 0), family=socket.AF_INET6):
        return True
    return False


class _Service:
    stop_signal = signal.SIGTERM
    user = None

    def __init__(self):
        # Another user could not enter pytest's own folders.
        self.folder = Path(tempfile.mkdtemp(prefix="khufu-"))
        self.log = self.folder / "service.log"
        self.process = None
        self._reserved = Port()
        self.port = self._reserved.number

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, stdout=log, stderr=log, cwd=self.folder, user=self.user
            )
        wait_for(lambda: self.process.poll() is not None or self._answers())
        assert self.process.poll() is None, self.log.read_text()

    def stop(self, how=None):
        if self.process:
            self.process.send_signal(how or self.stop_signal)
            self.process.wait(PATIENCE)

    def _answers(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._reserved.close()
        shutil.rmtree(self.folder)


class Postgres(_Service):
    """`stop()` is a crash: PostgreSQL's immediate shutdown, after which it recovers from its log."""

    stop_signal = signal.SIGQUIT
    password = "a-database-password"

    def __init__(self, *, durable=False):
        initdb = Path(program("initdb"))
        super().__init__()
        if os.geteuid() == 0:
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        options = ["--username=khufu", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        subprocess.run(
            [initdb, "data", *options], cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )
        self.command = [initdb.with_name("postgres"), "-D", "data", "-k", "", "-h", "127.0.0.1"]
        # The machine itself never crashes in a test, so nothing needs to reach the disk.
        self.command += ["-p", str(self.port), *([] if durable else ["-F", "-c", "shared_buffers=16MB"])]
        self._numbers = itertools.count()

    def new_database(self, encoding="UTF8"):
        name = f"khufu{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
        return self._url(name)

    def execute(self, statement, url=None):
        import psycopg

        with psycopg.connect(url or self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def _url(self, name):
        return f"postgresql://khufu:{self.password}@127.0.0.1:{self.port}/{name}"

    def _answers(self):
        import psycopg

        with suppress(psycopg.OperationalError):
            self.execute("SELECT 1")
            return True
        return False


class PgBouncer(_Service):
    """In transaction mode, where each transaction may get another of its connections to PostgreSQL."""

    stop_signal = signal.SIGKILL

    def __init__(self, postgres):
        pgbouncer = program("pgbouncer")
        super().__init__()
        self._postgres, self.user = postgres, postgres.user
        self.folder.chmod(0o755)
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=khufu\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n"
        )
        self.command = [pgbouncer, "pgbouncer.ini"]

    def new_database(self):
        return self._postgres.new_database().replace(f":{self._postgres.port}/", f":{self.port}/")


class Redis(_Service):
    stop_signal = signal.SIGKILL
    password = "a-redis-password"

    def __init__(self):
        server = program("redis-server", "valkey-server")
        super().__init__()
        self.command = [server, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.command += ["--requirepass", self.password]
        self.url = f"redis://:{self.password}@127.0.0.1:{self.port}"


class Nginx(_Service):
    """deploy/nginx.conf, with only its ports, its nodes and its files changed."""

    def __init__(self, node_ports):
        nginx, openssl = program("nginx"), program("openssl")
        super().__init__()
        self.url = f"https://127.0.0.1:{self.port}"
        self.plain_port = Port()
        self.certificate = self.folder / "fullchain.pem"
        signing = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=khufu "
            "-addext subjectAltName=IP:127.0.0.1,IP:::1 -keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run([openssl, *signing.split()], cwd=self.folder, check=True, capture_output=True)
        # Its workers are another user's when root starts it, and buffer long answers here.
        self.folder.chmod(0o755)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        buffers = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; pid nginx.pid; error_log {self.log}; events {{ worker_connections 4096; }}\n"
            f"http {{ access_log {self.log}; {buffers}\n{self._site(node_ports)}}}"
        )
        self.command = [nginx, "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]

    def _site(self, node_ports):
        site = NGINX_SITE.read_text()
        node = next(line for line in site.splitlines() if "server 127.0.0.1:8013" in line)
        for documented, here in {
            node: "\n".join(node.replace("8013", str(port)) for port in node_ports),
            "listen 80;": f"listen 127.0.0.1:{self.plain_port.number};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "listen [::]:80;": f"listen [::1]:{self.plain_port.number};" * has_ipv6(),
            "listen [::]:443 ssl http2;": f"listen [::1]:{self.port} ssl http2;" * has_ipv6(),
            "/var/www/html": str(self.folder),
            "/etc/letsencrypt/live/cards.example.org": str(self.folder),
            "/var/log/nginx/error.log": str(self.log),
        }.items():
            assert documented in site
            site = site.replace(documented, here)
        return site

    def __exit__(self, *details):
        super().__exit__(*details)
        self.plain_port.close()


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running
