"""Outside programs, and the two proxies with their shipped configurations, on loopback and over TLS."""

import os
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

import pytest

from tests.support.processes import Process, free_port

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"


def tool(name):
    if path := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
        return path
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not on PATH")


def run(*command, **options):
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr


class Proxy(Process):
    def __init__(self):
        super().__init__()
        self.url, self.ws_url = f"https://localhost:{self.port}", f"wss://localhost:{self.port}/ws"


class Caddy(Proxy):
    """With a certificate from Caddy's own authority, and no admin port."""

    def __init__(self, *nodes):
        super().__init__()
        upstreams = " ".join(f"127.0.0.1:{node.port}" for node in nodes)
        self.env = {"SAMEDEAL_DOMAIN": self.url, "SAMEDEAL_NODES": upstreams}
        self.env |= dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        self.authority = self.folder / "caddy/pki/authorities/local/root.crt"
        options = "admin off", "auto_https disable_redirects", "skip_install_trust", "default_bind 127.0.0.1"
        shipped = (DEPLOY / "Caddyfile").read_text()
        (self.folder / "Caddyfile").write_text("\n".join(["{", *options, "}", shipped]))

    def command(self):
        return [tool("caddy"), "run", "--config", "Caddyfile"]

    def is_ready(self):
        """It listens before it has its certificate."""
        try:
            with socket.create_connection(("127.0.0.1", self.port)) as plain:
                trust = ssl.create_default_context(cafile=self.authority)
                trust.wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return "serving initial configuration" in self.latest_log


class Nginx(Proxy):
    """With a self-signed certificate. Each change is a text of the shipped file, and its replacement."""

    def __init__(self, node, *changes):
        super().__init__()
        self.plain_port = free_port()
        self.authority = self.folder / "fullchain.pem"
        request = (
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
            " -addext subjectAltName=DNS:localhost -keyout privkey.pem -out fullchain.pem"
        )
        run(tool("openssl"), *request.split(), cwd=self.folder)
        site = (DEPLOY / "nginx.conf").read_text()
        for shipped, here in [
            ("listen 443", f"listen 127.0.0.1:{self.port}"),
            ("listen 80", f"listen 127.0.0.1:{self.plain_port}"),
            ("listen [::]", "# listen [::]"),
            ("127.0.0.1:8000", f"127.0.0.1:{node.port}"),
            ("/etc/letsencrypt/live/cards.example.org", str(self.folder)),
            *changes,
        ]:
            assert shipped in site
            site = site.replace(shipped, here)
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}}\n"
            f"http {{ access_log off; {scratch}\n{site} }}"
        )

    def command(self):
        return [tool("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def is_ready(self):
        return (self.folder / "pid").exists()
