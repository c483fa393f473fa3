import os
import subprocess
import sys

from tests.browser import harness

PROGRAM = "from interview.providers.vad import load_silero_session; load_silero_session()"


def test_onnx_runtime_starts_no_telemetry(tmp_path):
    """Its telemetry begins by writing a session file and a device id."""
    directories = dict.fromkeys(["HOME", "XDG_CACHE_HOME", "TMPDIR"], str(tmp_path))
    # A bare environment, so that the switch is not merely inherited from this process.
    env = {"PATH": os.environ["PATH"], **directories}
    with harness.isolate_network(loopback_only=True):
        subprocess.run([sys.executable, "-c", PROGRAM], env=env, cwd=harness.ROOT, check=True)
    assert list(tmp_path.iterdir()) == []
