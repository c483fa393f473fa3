"""The package works outside its checkout, assets included."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
UV = shutil.which("uv", path=Path(sys.executable).parent)


@pytest.mark.skipif(not UV, reason="uv is not installed")
def test_a_built_wheel_runs_an_interview(tmp_path):
    subprocess.run([UV, "build", "--quiet", "--wheel", "--out-dir", tmp_path, ROOT], check=True)
    shutil.unpack_archive(next(tmp_path.glob("*.whl")), tmp_path / "site", "zip")
    assert (tmp_path / "site/interview/assets/web/client/main.js").is_file()
    program = "import interview.cli.main as cli; assert 'site' in cli.__file__; cli.main()"
    result = subprocess.run(
        [sys.executable, "-c", program, "chat", "--role", "Nurse", "--json"],
        input="I calmed a frightened patient by explaining each step before I did it.\n",
        cwd=tmp_path / "site",
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    speakers = [turn["speaker"] for turn in json.loads(result.stdout)["turns"]]
    assert speakers[:3] == ["interviewer", "candidate", "interviewer"]
