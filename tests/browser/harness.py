"""A real server and a real browser, in their own network namespace. The benchmarks use this too."""

import ctypes
import os
import shutil
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
CLONE_NEWNET = 0x40000000
CAN_ISOLATE = sys.platform == "linux" and os.geteuid() == 0 and bool(shutil.which("ip"))
VETH_ADDRESS = "10.77.0.1"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-gpu",
]


def run_ip(*arguments):
    subprocess.run(["ip", *arguments], check=True)


@contextmanager
def enter_namespace(namespace):
    """Move this thread, and so all that it starts, into a network namespace."""

    def set_namespace(file):
        if ctypes.CDLL(None, use_errno=True).setns(file.fileno(), CLONE_NEWNET):
            raise OSError(ctypes.get_errno(), "setns")

    with Path("/proc/thread-self/ns/net").open() as original, Path("/run/netns", namespace).open() as target:
        set_namespace(target)
        try:
            yield
        finally:
            set_namespace(original)


@contextmanager
def create_namespace():
    name = f"hotseat-{uuid.uuid4().hex[:8]}"
    run_ip("netns", "add", name)
    try:
        run_ip("-n", name, "link", "set", "lo", "up")
        yield name
    finally:
        run_ip("netns", "delete", name)


@contextmanager
def isolate_network(loopback_only=False):
    """Enter a network namespace with no route out. Without root on Linux, use the machine's network."""
    if not CAN_ISOLATE:
        yield
        return
    with create_namespace() as name, enter_namespace(name):
        if not loopback_only:  # WebRTC ignores loopback
            run_ip("link", "add", "veth0", "type", "veth", "peer", "name", "veth1")
            run_ip("address", "add", f"{VETH_ADDRESS}/24", "dev", "veth0")
            run_ip("link", "set", "veth0", "up")
            run_ip("link", "set", "veth1", "up")
        yield


@contextmanager
def run_process(*command, output=subprocess.DEVNULL, **options):
    process = subprocess.Popen(command, stdout=output, stderr=output, **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(20)
        except subprocess.TimeoutExpired:
            process.kill()


def fetch_models():
    """Download the missing models. Call this before entering a network namespace."""
    subprocess.run(
        [sys.executable, ROOT / "app.py", "doctor", "--fetch"], check=False, stdout=subprocess.DEVNULL
    )


def find_free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    log: Path
    home: Path

    @property
    def token(self):
        return (self.home / "token").read_text().strip()

    @property
    def local_user_url(self):
        return f"{self.url}/?token={self.token}"

    def wait_until_responsive(self, path, timeout=180):
        deadline = time.monotonic() + timeout
        with httpx.Client(trust_env=False, timeout=30) as client:
            while time.monotonic() < deadline and self.process.poll() is None:
                try:
                    if client.get(self.url + path).is_success:
                        return
                except httpx.TransportError:
                    pass
                time.sleep(0.05)
        raise AssertionError(f"GET {path} did not succeed within {timeout} s:\n{self.log.read_text()}")


@contextmanager
def launch_server(
    home, *, until="/readyz", port=None, host="127.0.0.1", app_path=ROOT / "app.py", **environment
):
    """Run `app_path` as a server, and wait until the path `until` responds."""
    port = port or find_free_port()
    home.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, app_path, "--host", host, "--port", str(port), "--no-browser"]
    env = {**os.environ, "HOTSEAT_HOME": str(home), **environment}
    log = home / "server.log"
    # In `home`, where there is no .env.
    with log.open("a") as output, run_process(*command, output=output, env=env, cwd=home) as process:
        server = Server(f"http://{host}:{port}", process, log, Path(env["HOTSEAT_HOME"]))
        if until:
            server.wait_until_responsive(until)
        yield server


@contextmanager
def launch_chromium(*, microphone=None, camera=None, arguments=()):
    """`microphone` is a WAV file that plays once, and `camera` a Y4M file that loops."""
    flags = [*CHROMIUM_FLAGS, "--no-proxy-server", "--use-fake-device-for-media-stream", *arguments]
    flags += ["--use-fake-ui-for-media-stream"]
    flags += [f"--use-file-for-fake-audio-capture={microphone}%noloop"] if microphone else []
    flags += [f"--use-file-for-fake-video-capture={camera}"] if camera else []
    with sync_playwright() as playwright:
        # With no Chromium on the PATH, Playwright uses its own.
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        try:
            yield browser
        finally:
            browser.close()
