"""Time each feature through the API, the page's routes and the commands, at the usual size and at 10x.

The figure is CPU time, child processes included, so it depends little on the machine's load. The analyzer is
the scripted one: `typed_replies` measures the real one. Rows that miss `--time-limit` are skipped.
"""

import argparse
import csv
import itertools
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Thread
from uuid import uuid4

import av
import httpx
import psutil
from PIL import Image

from benchmarks import DATA, SHARED
from benchmarks.analyzers import use_scripted_analyzer
from benchmarks.visitors import RESUME, generate_answer
from interview.content.problems import load_problems
from interview.domain.owners import LOCAL_OWNER
from interview.storage.store import open_store
from tests.browser import harness
from tests.isolation import clear_developer_settings

SCALES = (1, 10)
USUAL_ANSWER_COUNT = 10
USUAL_INTERVIEW_COUNT = 20
USUAL_VIDEO_FRAME_COUNT = 30
USUAL_PHOTO_COUNT = 3
USUAL_ROW_COUNT = 20
USUAL_SOURCE_LINE_COUNT = 20
MAX_REJECTION_MEMORY_BYTES = 2 << 30
PHOTOS = sorted(DATA.glob("faces/london/*.jpg"))

Operation = Callable[[], object]

_rng = random.Random(0)


class TimeLimitReachedError(Exception):
    pass


class Timer:
    """Prints one row for each feature: the CPU time of its operation at each of `SCALES`."""

    def __init__(self, time_limit: float) -> None:
        self.deadline = time.monotonic() + time_limit
        self.server_process: psutil.Process | None = None  # None while commands are timed

    def measure_cpu_seconds(self, operation: Operation, repeat_count: int = 1) -> float:
        start_seconds = self._read_cpu_seconds()
        for _ in range(repeat_count):
            self.check_deadline()
            operation()
        return (self._read_cpu_seconds() - start_seconds) / repeat_count

    def time_feature(self, label: str, prepare: Callable[[int], Operation], repeat_count: int = 1) -> None:
        """Time the operation that `prepare(scale)` returns. The preparation itself is not timed."""
        usual, large = (self.measure_cpu_seconds(prepare(scale), repeat_count) for scale in SCALES)
        ratio = f"{large / usual:.1f}" if usual else "-"
        print(f"{label:62}{usual * 1000:8.0f}{large * 1000:8.0f}{ratio:>7}", flush=True)

    def check_deadline(self) -> None:
        if time.monotonic() > self.deadline:
            raise TimeLimitReachedError

    def _read_cpu_seconds(self) -> float:
        if self.server_process is None:
            usage = resource.getrusage(resource.RUSAGE_CHILDREN)
            return usage.ru_utime + usage.ru_stime
        total_seconds = 0.0
        for process in (self.server_process, *self.server_process.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                total_seconds += sum(process.cpu_times()[:4])  # its own, and its reaped children's
        return total_seconds


def build_answer(scale: int = 1) -> str:
    return " ".join(generate_answer(_rng, "T") for _ in range(scale))


def build_resume(scale: int) -> str:
    """Return the sample resume with `scale` times its jobs, and a unique line that prevents cache hits."""
    jobs = RESUME.partition("## Experience")[2].partition("## Projects")[0]
    resume = RESUME.replace("## Projects", jobs * (scale - 1) + "## Projects")
    return f"{resume}\n- Volunteered for {_rng.randrange(10**9)} minutes"


def build_solution(scale: int) -> str:
    function_count = USUAL_SOURCE_LINE_COUNT * scale // 2
    functions = (f"def add_{n}(items):\n    return [x + {n} for x in items]\n" for n in range(function_count))
    return load_problems()["two-sum"].solutions.reference + "".join(functions)


def write_video(path: Path, scale: int) -> Path:
    image = Image.open(PHOTOS[0]).resize((480, 480))
    with av.open(path, "w") as container:
        stream = container.add_stream("mpeg4", rate=10, width=image.width, height=image.height)
        for _ in range(USUAL_VIDEO_FRAME_COUNT * scale):
            container.mux(stream.encode(av.VideoFrame.from_image(image)))
        container.mux(stream.encode())
    return path


def write_answer_sheet(path: Path, scale: int) -> Path:
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["question", "answer"])
        for _ in range(USUAL_ROW_COUNT * scale):
            writer.writerow(["Tell me about a time when you fixed a hard problem.", build_answer()])
    return path


def write_text(path: Path, text: str) -> Path:
    path.write_text(text, encoding="utf-8")
    return path


class ServerClient:
    """Requests as the local user. Each raises unless it succeeds."""

    def __init__(self, client: httpx.Client) -> None:
        self._client = client

    def get(self, path: str) -> httpx.Response:
        return self._client.get(path).raise_for_status()

    def post(self, path: str, **body: object) -> httpx.Response:
        return self._client.post(path, json=body or None).raise_for_status()

    def upload_file(self, path: str, content: str | bytes) -> None:
        response = self._client.post(path, content=content).raise_for_status()
        assert '"finished"' in response.text, response.text[-300:]

    def start_interview(self, scale: int = 1) -> str:
        setup = {"resume_text": build_resume(scale), "kind": "behavioral", "questions": 500}
        return self.post("/api/interviews", **setup).json()["id"]

    def submit_answer(self, interview_id: str, scale: int = 1, prefix: str = "/api/interviews") -> None:
        self.post(f"{prefix}/{interview_id}/answers", text=build_answer(scale))

    @contextmanager
    def open_event_stream(self, interview_id: str) -> Iterator[None]:
        """Consume the room's updates in a thread, as an open page does."""
        with self._client.stream("GET", f"/hotseat/rooms/{interview_id}/events") as response:
            lines = response.raise_for_status().iter_lines()
            next(lines)

            def consume_lines() -> None:
                with suppress(httpx.HTTPError, httpx.StreamError):
                    for _ in lines:
                        pass

            Thread(target=consume_lines, daemon=True).start()
            yield


def time_resumes(timer: Timer, client: ServerClient) -> None:
    def upload_resume(scale: int) -> None:
        client.upload_file("/hotseat/documents/resume?name=resume.md", build_resume(scale))

    upload_resume(1)  # loads the parser
    client.submit_answer(client.start_interview())  # loads the packs and the embedder
    timer.time_feature("page: read a resume (2 jobs)", lambda scale: partial(upload_resume, scale), 3)
    timer.time_feature("API: start with that resume", lambda scale: partial(client.start_interview, scale), 3)


def time_interviews(timer: Timer, client: ServerClient) -> dict[int, str]:
    """Return the id of an ended interview for each scale."""
    interview_ids = {scale: client.start_interview() for scale in SCALES}

    def prepare_long_answer(scale: int) -> Operation:
        return partial(client.submit_answer, client.start_interview(), scale)

    def prepare_late_turn(scale: int) -> Operation:
        for _ in range(USUAL_ANSWER_COUNT * scale - 10):
            timer.check_deadline()
            client.submit_answer(interview_ids[scale])
        return partial(client.submit_answer, interview_ids[scale])

    def prepare_page_turn(scale: int) -> Operation:
        return partial(client.submit_answer, interview_ids[scale], prefix="/hotseat/rooms")

    def prepare_end(scale: int) -> Operation:
        return partial(client.post, f"/api/interviews/{interview_ids[scale]}/end")

    def prepare_download(template: str, scale: int) -> Operation:
        return partial(client.get, template.format(interview_ids[scale]))

    timer.time_feature("API: a turn (an answer of 70 words)", prepare_long_answer, 5)
    timer.time_feature("API: a turn (about the 10th of its interview)", prepare_late_turn, 5)
    with client.open_event_stream(interview_ids[1]), client.open_event_stream(interview_ids[10]):
        timer.time_feature("page: a turn (about the 10th), with its updates", prepare_page_turn, 5)
    timer.time_feature("API: end and score (10 answers)", prepare_end)
    client.get(f"/hotseat/reports/{interview_ids[1]}.pdf")  # imports the PDF library
    downloads = {
        "API: the report": "/api/interviews/{}/report",
        "page: the report": "/hotseat/views/report/{}",
    }
    downloads |= {
        f"page: export as {name}": f"/hotseat/reports/{{}}.{name}" for name in ("json", "md", "pdf")
    }
    for label, template in downloads.items():
        timer.time_feature(f"{label} (10 answers)", partial(prepare_download, template), 3)
    return interview_ids


def time_history(timer: Timer, client: ServerClient, interview_id: str) -> None:
    """Fill History with copies of `interview_id`, and time its list and its export."""
    store = open_store()
    interview = store.load(interview_id, LOCAL_OWNER)

    def prepare_history(operation: Operation, scale: int) -> Operation:
        store.erase_owner(LOCAL_OWNER)
        for _ in range(USUAL_INTERVIEW_COUNT * scale):
            # Distinct timestamps, so that the server has not already parsed these turns.
            turns = tuple(turn.model_copy(update={"at": _rng.random()}) for turn in interview.turns)
            store.create(interview.model_copy(update={"id": uuid4().hex, "turns": turns}), LOCAL_OWNER)
        return operation

    for label, operation, repeat_count in (
        ("API: list History", partial(client.get, "/api/interviews"), 20),
        ("page: History", partial(client.post, "/hotseat/views/history", do="list"), 10),
        ("page: export History", partial(client.get, "/hotseat/history.json"), 1),
    ):
        timer.time_feature(f"{label} (20 interviews)", partial(prepare_history, operation), repeat_count)


def time_code_run(timer: Timer, client: ServerClient) -> None:
    """Fire the Gradio event of the Run button."""
    events = client.get("/config").json()["dependencies"]
    event_id = next(event["id"] for event in events if event["api_name"] == "run_examples")
    interview_id = client.start_interview()

    def run_code(scale: int) -> None:
        data = [interview_id, build_solution(scale) + "print(6 * 7)", "python"]
        response = client.post("/gradio_api/run/predict", fn_index=event_id, data=data)
        assert "42" in response.json()["data"][0], response.text

    run_code(1)  # starts the sandbox worker
    timer.time_feature("page: run code (30 lines)", lambda scale: partial(run_code, scale), 5)


def time_signals(timer: Timer, client: ServerClient, directory: Path) -> None:
    def prepare_upload(scale: int) -> Operation:
        video = write_video(directory / "face.mp4", scale).read_bytes()
        return partial(client.upload_file, "/hotseat/signals/file?name=face.mp4", video)

    timer.time_feature("page: signals of a video (3 s)", prepare_upload)


def time_server(timer: Timer, home: Path) -> None:
    with harness.launch_server(home) as server:
        timer.server_process = psutil.Process(server.process.pid)
        headers = {"Authorization": f"Bearer {server.token}"}
        with httpx.Client(base_url=server.url, headers=headers, trust_env=False, timeout=120) as http_client:
            client = ServerClient(http_client)
            time_resumes(timer, client)
            interview_ids = time_interviews(timer, client)
            time_history(timer, client, interview_ids[1])
            time_code_run(timer, client)
            time_signals(timer, client, home)
    timer.server_process = None


def limit_memory() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_REJECTION_MEMORY_BYTES, MAX_REJECTION_MEMORY_BYTES))


def run_command(
    timer: Timer, arguments: Sequence[object], stdin: str = "", expects_error: bool = False
) -> None:
    try:
        result = subprocess.run(
            [sys.executable, harness.ROOT / "app.py", *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            timeout=timer.deadline - time.monotonic(),
            preexec_fn=limit_memory if expects_error else None,
        )
    except subprocess.TimeoutExpired:
        raise TimeLimitReachedError from None
    assert bool(result.returncode) == expects_error and "Traceback" not in result.stderr, result.stderr


def time_commands(timer: Timer, directory: Path) -> None:
    def time_command(label: str, build_arguments: Callable[[int], Sequence[object]]) -> None:
        timer.time_feature(label, lambda scale: partial(run_command, timer, build_arguments(scale)))

    def prepare_chat(scale: int) -> Operation:
        answers = "\n".join(build_answer() for _ in range(USUAL_ANSWER_COUNT * scale))
        return partial(run_command, timer, ["chat", "--kind", "behavioral", "--questions", 500], answers)

    def list_photos(scale: int) -> list[Path]:
        return list(itertools.islice(itertools.cycle(PHOTOS), USUAL_PHOTO_COUNT * scale))

    resume_path, solution_path = directory / "resume.md", directory / "solution.py"
    time_command("resume (2 jobs)", lambda scale: ["resume", write_text(resume_path, build_resume(scale))])
    timer.time_feature("chat, with its report (10 answers)", prepare_chat)
    time_command(
        "check (30 lines)",
        lambda scale: ["check", "two-sum", write_text(solution_path, build_solution(scale))],
    )
    time_command(
        "grade (20 rows)", lambda scale: ["grade", write_answer_sheet(directory / "rows.csv", scale)]
    )
    time_command("face (3 photos)", lambda scale: ["face", *list_photos(scale)])
    recordings = {1: DATA / "answers/lisa_2.flac", 10: DATA / "answers/david_2.flac"}
    time_command("listen (8 s of speech)", lambda scale: ["listen", recordings[scale]])


def time_rejections(timer: Timer, directory: Path) -> None:
    """Each command must reject an oversized file quickly, without loading it."""
    path = directory / "oversized.txt"
    with path.open("wb") as file:
        file.truncate(3 << 30)
    for command in ("resume", "chat --resume", "chat --job", "grade", "check two-sum", "listen"):
        operation = partial(run_command, timer, [*command.split(), path], expects_error=True)
        print(f"{command + ': reject a 3 GB file':62}{timer.measure_cpu_seconds(operation) * 1000:8.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--time-limit", type=float, default=230, help="in seconds")
    parser.add_argument("--only", choices=("server", "commands"))
    options = parser.parse_args()
    clear_developer_settings()
    use_scripted_analyzer()
    os.environ.setdefault("HOTSEAT_MODELS", str(SHARED / "models"))
    timer = Timer(options.time_limit)
    harness.fetch_models()
    print(f"{'CPU milliseconds; the usual size is in brackets':62}{'usual':>8}{'10x':>8}{'ratio':>7}")
    with tempfile.TemporaryDirectory() as home, harness.isolate_network(loopback_only=True):
        os.environ["HOTSEAT_HOME"] = home
        try:
            if options.only != "commands":
                time_server(timer, Path(home))
            if options.only != "server":
                time_commands(timer, Path(home))
                time_rejections(timer, Path(home))
        except TimeLimitReachedError:
            sys.exit(f"Stopped at --time-limit={options.time_limit:g}: the remaining rows were skipped.")


if __name__ == "__main__":
    main()
