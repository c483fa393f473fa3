"""Small faces, photos, gaze, frames with no single face, and the blendshapes that stay near zero."""

import cv2
import numpy as np
import pandas as pd

from benchmarks import DATA
from benchmarks.expression import FACES, list_people, print_count, print_result
from interview.expression.face import Face
from interview.expression.face_locator import FaceLocator
from interview.expression.files import analyse
from interview.expression.model import load_landmarker
from interview.expression.table import NUMERIC_COLUMNS
from tests.expression import clips

SMALL_FACE_PIXELS = 130
POSITIONS_PER_PERSON = 4


def detect_small_faces(person, seed):
    """Yield whether the face of `person` is measured, at each of several random positions in 1080p."""
    resting, _ = clips.load_person(DATA, person)
    face_width = np.ptp(load_landmarker().detect_face(resting).landmarks[:, 0])
    scale = SMALL_FACE_PIXELS / face_width
    small = cv2.resize(resting[:, 80:560], None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    max_position = (1920 - len(small), 1080 - len(small))
    for position in np.random.default_rng(seed).integers(0, max_position, (POSITIONS_PER_PERSON, 2)):
        frame = clips.paste_into_1080p(small, tuple(position))
        yield isinstance(FaceLocator().detect_face(load_landmarker(), frame).face, Face)


def measure_accuracy(_):
    small_face_results = []
    for seed, person in enumerate(list_people()):
        small_face_results += detect_small_faces(person, seed)
    print_count(f"A face {SMALL_FACE_PIXELS} px wide in 1080p is measured", small_face_results, "all")

    photos = {name: analyse(*sorted(FACES.glob(f"london/*_{name}.jpg"))) for name in ("neutral", "smiling")}
    print_count("Smiling above resting, photos", photos["smiling"].smile > photos["neutral"].smile, "90%")
    errors = pd.concat(photos.values())[["gaze_yaw", "gaze_pitch"]].abs().mean()
    print_result(
        "Gaze when looking at the camera: mean degrees of yaw, of pitch",
        f"{errors.gaze_yaw:.1f}, {errors.gaze_pitch:.1f}",
    )
    faceless = analyse(*FACES.glob("misc/no_face*"), *FACES.glob("video/two_faces*"))
    print_count(
        "Frames with no single face that have a number", faceless[NUMERIC_COLUMNS].notna().any(axis=1), "0"
    )
    others = analyse(
        *FACES.glob("misc/[bd]*[gp]"), FACES / "video/smiling.gif", FACES / "video/head_turning.gif"
    )
    table = pd.concat([*photos.values(), others]).query("status == 'ok'")
    for name in ("cheekPuff", "cheekSquint", "noseSneer", "eyeWide"):
        print_result(
            f"The highest {name} in {len(table)} frames", f"{table.filter(like=name).max(axis=None):.5f}"
        )
