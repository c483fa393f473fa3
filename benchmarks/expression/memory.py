"""Memory through an hour of video."""

import itertools
import subprocess

import av
import psutil

from benchmarks import DATA
from benchmarks.expression import FACE_COMMAND, print_result
from tests.expression import clips


def measure_memory(directory):
    """Read an hour of video at one frame a second, sampling the command and its children."""
    images = [image[::2, ::2] for image in clips.create_smile_frames(DATA)]
    with (
        av.open(clips.write_video(directory / "short.mkv", images)) as source,
        av.open(directory / "hour.mkv", "w") as output,
    ):
        stream = output.add_stream_from_template(source.streams.video[0])
        packets = [packet for packet in source.demux() if packet.size]
        for second, packet in zip(range(3600), itertools.cycle(packets)):
            copy = av.Packet(bytes(packet))
            copy.stream, copy.time_base, copy.is_keyframe = stream, packet.time_base, True
            copy.pts = copy.dts = round(second / packet.time_base)
            output.mux(copy)
    with psutil.Popen([*FACE_COMMAND, directory / "hour.mkv"], stdout=subprocess.PIPE) as process:
        sizes_mb = [
            sum(member.memory_info().rss for member in (process, *process.children())) >> 20
            for row_index, _ in enumerate(process.stdout)
            if row_index in (360, 3000)
        ]
    assert process.returncode == 0
    print_result(
        "An hour of video: MB at minute 6, and at minute 50", f"{sizes_mb[0]}, {sizes_mb[1]}", "constant"
    )
