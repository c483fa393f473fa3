"""`hotseat listen`: prints the transcript and the reply times of each recording, as JSON lines."""

import json
from argparse import Namespace
from contextlib import aclosing
from pathlib import Path

from interview.providers.stt.whisper import load_stt
from interview.simulation.replay import replay_recordings
from interview.simulation.virtual_time import run_on_virtual_time
from interview.voice.recording import read_recording


def run(args: Namespace) -> None:
    run_on_virtual_time(_print_results(args.audio))


async def _print_results(files: list[Path]) -> None:
    # All are decoded first, so that an invalid file fails before any output.
    recordings = [read_recording(file) for file in files]
    paths = iter(files)
    async with aclosing(replay_recordings(load_stt(), recordings)) as results:
        async for result in results:
            row = {"file": str(next(paths)), "transcript": result.transcript, "replies": result.reply_times}
            print(json.dumps(row), flush=True)
