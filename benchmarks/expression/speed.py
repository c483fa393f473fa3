"""Frames a second of `hotseat face`, against a plain single-threaded MediaPipe loop."""

import itertools
import os
import subprocess
import sys
import time

from benchmarks import DATA
from benchmarks.expression import FACE_COMMAND, print_result
from interview.expression.model import MODEL
from interview.providers.downloads import fetch_model_file
from tests.expression import clips

VIDEO_SECONDS, FRAME_RATE = 50, 30
FRAME_COUNT = VIDEO_SECONDS * FRAME_RATE

# In image mode, the loop computes the blendshapes that Hotseat does. Video mode is MediaPipe's fastest: it
# tracks one face, and skips the detector until that face is lost.
PLAIN_LOOP = """
import sys, av, mediapipe as mp
video, model, mode = sys.argv[1:]
vision = mp.tasks.vision
options = vision.FaceLandmarkerOptions(
    mp.tasks.BaseOptions(model_asset_path=model), running_mode=vision.RunningMode[mode],
    output_face_blendshapes=True, output_facial_transformation_matrixes=True,
)
reformatter = av.video.reformatter.VideoReformatter()
with vision.FaceLandmarker.create_from_options(options) as task, av.open(video) as container:
    for frame in container.decode(video=0):
        image = mp.Image(mp.ImageFormat.SRGB, reformatter.reformat(frame, format="rgb24").to_ndarray())
        task.detect(image) if mode == "IMAGE" else task.detect_for_video(image, int(frame.time * 1000))
"""


def measure_speed(directory):
    """Time whole processes, start-up included."""
    video = write_talking_video(directory / "talk.mp4")
    print_result("", "frames a second, CPU ms a frame, busy cores")
    plain_command = [sys.executable, "-c", PLAIN_LOOP, video, fetch_model_file(MODEL)]
    image_rate = measure_frame_rate("Plain loop, image mode", *plain_command, "IMAGE")
    video_rate = measure_frame_rate("Plain loop, video mode", *plain_command, "VIDEO")
    for label, flags, target in (("off", ["--no-speech"], "1.7"), ("on", [], "")):
        rate = measure_frame_rate(f"hotseat face, speech {label}", *FACE_COMMAND, *flags, video)
        print_result("  Times the image mode loop", f"{rate / image_rate:.2f}", target)
        print_result("  Times the video mode loop", f"{rate / video_rate:.2f}", target)


def write_talking_video(path):
    """Write 640x480 H.264 of one face, with continuous speech."""
    resting, smiling = clips.load_person(DATA, "002")
    images = [*clips.add_webcam_noise(resting, 70), *clips.add_webcam_noise(smiling, 30)]
    speech = clips.read_wav(DATA / "read_speech/librispeech_1089.wav")
    return clips.write_video(
        path,
        itertools.islice(itertools.cycle(images), FRAME_COUNT),
        frame_rate=FRAME_RATE,
        codec="libx264",
        pixel_format="yuv420p",
        audio=speech[: VIDEO_SECONDS * clips.SAMPLE_RATE],
    )


def measure_frame_rate(name, *command):
    start_time, start_cpu_seconds = time.perf_counter(), get_child_cpu_seconds()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    wall_seconds = time.perf_counter() - start_time
    cpu_seconds = get_child_cpu_seconds() - start_cpu_seconds
    frame_rate = FRAME_COUNT / wall_seconds
    cpu_ms = 1000 * cpu_seconds / FRAME_COUNT
    print_result(name, f"{frame_rate:.0f}, {cpu_ms:.1f}, {cpu_seconds / wall_seconds:.2f}")
    return frame_rate


def get_child_cpu_seconds():
    """Return the CPU time of every finished descendant process. It is 0 on Windows."""
    times = os.times()
    return times.children_user + times.children_system
