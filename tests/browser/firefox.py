"""A stock Firefox, driven over WebDriver BiDi. Playwright drives only its own build."""

import json
import os
import shutil
from contextlib import contextmanager

from websockets.sync.client import connect

from tests.browser.harness import CAN_ISOLATE, find_free_port, run_ip, run_process
from tests.hosting import poll_until

EXECUTABLE = shutil.which("firefox-esr") or shutil.which("firefox")
IS_INSTALLED = bool(EXECUTABLE and shutil.which("pulseaudio"))
PREFERENCES = {
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    "network.proxy.type": 0,
}
TIMEOUT_SECONDS = 90


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self._send_command("session.new", capabilities={})
        self._context = self._send_command("browsingContext.create", type="tab")["context"]

    def open(self, url, script):
        self._send_command("script.addPreloadScript", functionDeclaration=f"() => {{ {script} }}")
        self._send_command("browsingContext.navigate", context=self._context, url=url, wait="complete")

    def evaluate(self, expression):
        """Return the value of `expression`, evaluated with user activation."""
        target = {"context": self._context}
        response = self._send_command(
            "script.evaluate", expression=expression, target=target, awaitPromise=True, userActivation=True
        )
        assert response["type"] == "success", response["exceptionDetails"]["text"]
        return response["result"].get("value")

    def wait_until(self, expression):
        return poll_until(lambda: self.evaluate(expression), description=expression)

    def _send_command(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        response = json.loads(self._socket.recv(TIMEOUT_SECONDS))
        assert response["type"] == "success", response
        return response["result"]


@contextmanager
def launch_firefox(profile):
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    port, log = find_free_port(), profile / "firefox.log"
    command = [
        EXECUTABLE,
        "--headless",
        "--no-remote",
        "--profile",
        profile,
        "--remote-debugging-port",
        str(port),
    ]
    # With no sound device, Firefox never starts its audio clock.
    pulseaudio_command = ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink"]
    pulseaudio_command += ["-L", f"module-native-protocol-unix auth-anonymous=1 socket={profile}/pulse"]
    env = {
        **os.environ,
        "HOME": str(profile),
        "XDG_RUNTIME_DIR": str(profile / "run"),
        "PULSE_SERVER": f"unix:{profile}/pulse",
    }
    (profile / "run").mkdir()
    if CAN_ISOLATE:  # Firefox offers only the address of the default route, which here leads nowhere
        run_ip("route", "add", "default", "dev", "veth0")
    with (
        run_process(*pulseaudio_command, env=env),
        log.open("w") as output,
        run_process(*command, env=env, output=output),
    ):
        poll_until(lambda: "BiDi listening" in log.read_text(), description="Firefox is listening")
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None) as socket:
            yield Tab(socket)
