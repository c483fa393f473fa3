"""The face model's file, and the landmarker that a process's cameras share."""

from functools import cache

from interview.expression.landmarker import Landmarker
from interview.expression.native_logs import suppress_native_logs
from interview.providers.downloads import ModelFile, fetch_model_file

MODEL_VERSION = "face_landmarker/float16/1"
MODEL = ModelFile(
    "face model",
    "face_landmarker.task",
    f"https://storage.googleapis.com/mediapipe-models/face_landmarker/{MODEL_VERSION}/face_landmarker.task",
    "64184e229b263107bc2b804c6625db1341ff2bb731874b0bcc2fe6544e0bc9ff",
)


@cache
def load_landmarker() -> Landmarker:
    model = fetch_model_file(MODEL).read_bytes()
    with suppress_native_logs():
        return Landmarker(model)
