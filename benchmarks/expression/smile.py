"""The smile signal on webcam frames, and leave-one-person-out validation of the choice of its formula."""

import itertools
import math
from dataclasses import replace
from statistics import mean, median
from typing import NamedTuple
from unittest import mock

import cv2
import numpy as np

from benchmarks import DATA
from benchmarks.expression import list_people, print_count, print_result
from interview.expression import geometry, signals, smile
from interview.expression.camera_frames import read_camera_frame
from interview.expression.model import load_landmarker
from interview.expression.takes import TakeBuilder
from tests.expression import clips

MOVEMENTS = ["smile", "brow_raise", "brow_furrow", "lip_press", "head_movement"]
RESTING_FRAME_COUNT, SMILING_FRAME_COUNT, DRIFTING_FRAME_COUNT = 30, 8, 12
MIN_SMILE = 0.15


def estimate_linearly(value, resting_value):
    """Scale `mouthSmile` as the brow signals are scaled."""
    return signals._normalize_above(value, resting_value + signals.NOISE_MARGIN)


# The candidate formulas are every combination of a geometry measure and these attributes of `smile`.
GEOMETRY_WEIGHTS = {"none": (0, 0), "mouth width": (1, 0), "corner height": (0, 1), "both": (1, 1)}
SMILE_ATTRIBUTES = {
    "_estimate_from_blendshape": [estimate_linearly, smile._estimate_from_blendshape],
    "MIN_PULL_MARGIN": [0.005, 0.008, 0.012, 0.018, 0.027, 0.04],
    "MAX_PULL": [0.15, 0.3, 0.6],
    "JITTER_MULTIPLIER": [0, 3, 6],
    "MIN_BLENDSHAPE_GAIN": [0, 1.25, 2],
}


class Recording(NamedTuple):
    """One person's frames. `smiling` and `drifting` each follow `resting`."""

    resting: list
    smiling: list
    drifting: list


class Outcome(NamedTuple):
    """Whether one formula is right on one person."""

    detects_smile: bool
    is_zero_when_still: bool
    is_zero_when_drifting: bool


def measure_smile_accuracy(_):
    recordings = {person: record_person(person) for person in list_people()}
    smiles, drifting_smiles, has_movement = [], [], []
    for recording in recordings.values():
        resting, smiling, drifting = ([face for face, _ in frames] for frames in recording)
        take_signals = compute_signals(resting + smiling)
        smiles.append(take_signals[-1].smile)
        for frame_signals in take_signals[:RESTING_FRAME_COUNT]:
            has_movement.append(any(getattr(frame_signals, name) for name in MOVEMENTS))
        drifting_smiles.append(max(frame.smile for frame in compute_signals(resting + drifting)))
    print_count(f"Smile of {MIN_SMILE} or more", [value >= MIN_SMILE for value in smiles], "all")
    print_result("  The lowest, and the median", f"{min(smiles):.2f}, {median(smiles):.2f}")
    print_count("Frames of a still face with any movement", has_movement, "0")
    print_count("Resting faces that smile as they roll, approach and darken", [*map(bool, drifting_smiles)])
    print_validation(evaluate_formulas(recordings))


def record_person(person):
    resting, smiling = clips.load_person(DATA, person)
    return Recording(
        detect_as_webcam(clips.add_webcam_noise(resting, RESTING_FRAME_COUNT, seed=11)),
        detect_as_webcam(clips.add_webcam_noise(smiling, SMILING_FRAME_COUNT, seed=12)),
        detect_as_webcam(generate_drift(resting)),
    )


def detect_as_webcam(images):
    """Return each image's `Face`, with the two terms of its `lip_corner_pull`: width and corner height."""
    frames = []
    with mock.patch.object(
        geometry, "_compute_lip_corner_pull", wraps=geometry._compute_lip_corner_pull
    ) as spy:
        for image in images:
            face = load_landmarker().detect_face(read_camera_frame(clips.encode_jpeg(image))).face
            (aligned_landmarks,) = spy.call_args.args
            mouth_width = math.dist(*aligned_landmarks[geometry.LIP_CORNERS])
            frames.append((face, (mouth_width, face.lip_corner_pull - mouth_width)))
    return frames


def generate_drift(image):
    """Yield `image` as it rolls 12 degrees, grows by a fifth, moves 60 pixels and darkens by 30%."""
    for index, frame in enumerate(clips.add_webcam_noise(image, DRIFTING_FRAME_COUNT, seed=3)):
        ratio = (index + 1) / DRIFTING_FRAME_COUNT
        transform = cv2.getRotationMatrix2D((320, 240), 12 * ratio, 1 + 0.2 * ratio)
        transform[0, 2] += 60 * ratio
        moved = cv2.warpAffine(frame, transform, (640, 480), borderMode=cv2.BORDER_REPLICATE)
        yield (moved * (1 - 0.3 * ratio)).astype(np.uint8)


def compute_signals(faces):
    builder = TakeBuilder("")
    for index, face in enumerate(faces):
        builder.add_frame(index / 10, face)
    return [row.measurement.signals for row in builder.finish_take().rows]


def compute_smile_arguments(frames, weights):
    """Return the arguments of `compute_smile` for each frame, with the geometry terms scaled by `weights`."""
    faces = [replace(face, lip_corner_pull=float(np.dot(terms, weights))) for face, terms in frames]
    with mock.patch.object(signals, "compute_smile", return_value=0) as spy:
        compute_signals(faces)
    return [call.args for call in spy.call_args_list]


def evaluate_formulas(recordings):
    """Return a dictionary from person to `Outcome` for each candidate formula."""
    outcomes = []
    for weights in GEOMETRY_WEIGHTS.values():
        arguments = {}
        for person, (resting, smiling, drifting) in recordings.items():
            with_smile = compute_smile_arguments(resting + smiling, weights)
            with_drift = compute_smile_arguments(resting + drifting, weights)
            arguments[person] = Recording(
                with_smile[: len(resting)], with_smile[-1:], with_drift[len(resting) :]
            )
        for values in itertools.product(*SMILE_ATTRIBUTES.values()):
            with mock.patch.multiple(smile, **dict(zip(SMILE_ATTRIBUTES, values, strict=True))):
                outcomes.append({person: evaluate_person(frames) for person, frames in arguments.items()})
    return outcomes


def evaluate_person(arguments):
    resting, smiling, drifting = (max(itertools.starmap(smile.compute_smile, frames)) for frames in arguments)
    return Outcome(smiling >= MIN_SMILE, resting == 0, drifting == 0)


def print_validation(outcomes):
    """Hold out each person, and select the formulas that are right on most of the others.

    Many formulas tie. Each counts equally, so a result is the expected value for a random tie-break.
    """
    pass_ratios = {}
    for held_out in outcomes[0]:
        pass_counts = [
            sum(all(outcome) for person, outcome in by_person.items() if person != held_out)
            for by_person in outcomes
        ]
        best_count = max(pass_counts)
        selected = [
            by_person[held_out]
            for by_person, count in zip(outcomes, pass_counts, strict=True)
            if count == best_count
        ]
        pass_ratios[held_out] = [mean(flags) for flags in zip(*selected, strict=True)]
    print_result("Leaving one person out: candidate formulas", len(outcomes))
    for index, name in enumerate(Outcome._fields):
        ratios = {person: person_ratios[index] for person, person_ratios in pass_ratios.items()}
        print_result(f"  Expected people with {name}", f"{sum(ratios.values()):.1f} of {len(ratios)}", "all")
        for person, ratio in ratios.items():
            if ratio < 1:
                print_result(f"    Person {person}: selected formulas that pass", f"{ratio:.0%}")
