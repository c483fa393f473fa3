"""Runs MediaPipe's Face Landmarker on one image. The only module that imports MediaPipe."""

import ctypes
import threading
from typing import Any

import numpy as np
from numpy.typing import NDArray

from interview.domain.errors import Unavailable
from interview.domain.expression import Reason
from interview.expression.face import BLENDSHAPES, FaceDetection, Landmarks, RgbImage
from interview.expression.geometry import measure_face

MAX_HEAD_ANGLE_DEGREES = 35  # beyond this, the model extrapolates the occluded half of the face
MIN_HIGHLIGHT_LEVEL = 40  # of 255
MIN_HIGHLIGHT_RATIO = 0.05  # of the pixels must reach that level


class Landmarker:
    """Stateless between images. Thread-safe, but calls run one at a time."""

    def __init__(self, model: bytes) -> None:
        try:
            import mediapipe
            from mediapipe.tasks.python.core import mediapipe_c_bindings, mediapipe_c_utils
            from mediapipe.tasks.python.vision import face_landmarker
        except ModuleNotFoundError as error:  # it is not installed on ARM Linux
            raise Unavailable("MediaPipe has no build for this machine, so faces cannot be read.") from error

        # Image mode. Video mode skips the detector only with num_faces=1, and its blendshapes are noisier
        # and depend on the frame where tracking started.
        options = face_landmarker.FaceLandmarkerOptions(
            mediapipe.tasks.BaseOptions(model_asset_buffer=model),
            num_faces=2,
            output_face_blendshapes=True,
            output_facial_transformation_matrixes=True,
        )
        self._mediapipe = mediapipe
        self._result_type = face_landmarker.FaceLandmarkerResultC
        self._task = face_landmarker.FaceLandmarker.create_from_options(options)
        self._library = mediapipe_c_bindings.load_raw_library()
        self._raise_for_status = mediapipe_c_utils.handle_status
        self._lock = threading.Lock()
        # Closing needs MediaPipe's thread pool, which has shut down when `atexit` or `__del__` runs.
        threading._register_atexit(self._close)  # type: ignore[attr-defined]

    def detect_face(self, image: RgbImage) -> FaceDetection:
        # `FaceLandmarker.detect` hands each C call to another thread and builds 530 Python objects a frame.
        # This calls the C API and reads its result directly, so it depends on the pinned version.
        result, error_message = self._result_type(), ctypes.c_char_p()
        native_image = self._mediapipe.Image(self._mediapipe.ImageFormat.SRGB, np.ascontiguousarray(image))
        with self._lock:
            if not self._task._handle:
                raise Unavailable("The face landmarker is closed, because the process is exiting.")
            status = self._library.MpFaceLandmarkerDetectImage(
                self._task._handle, native_image._image_ptr, None, result, error_message
            )
        try:
            self._raise_for_status(status, error_message)
            return _convert_result(result, image)
        finally:
            self._library.MpErrorFree(error_message)
            self._library.MpFaceLandmarkerCloseResult(result)

    def _close(self) -> None:
        with self._lock:
            self._task.close()


def _convert_result(result: Any, image: RgbImage) -> FaceDetection:
    if result.face_landmarks_count == 0:
        return FaceDetection(Reason.TOO_DARK if _is_dark(image) else Reason.NO_FACE)
    if result.face_landmarks_count > 1:
        return FaceDetection(Reason.SEVERAL_FACES)
    height, width, _ = image.shape
    native_landmarks, categories = result.face_landmarks[0], result.face_blendshapes[0]
    normalized = _view_as_floats(native_landmarks.landmarks, native_landmarks.landmarks_count)[:, :3]
    landmarks = normalized.astype(np.float64) * (width, height, width)
    scores = _view_as_floats(categories.categories, categories.categories_count)[:, 1]
    blendshapes = dict(zip(BLENDSHAPES, scores.tolist(), strict=True))
    face = measure_face(blendshapes, landmarks, result.facial_transformation_matrixes[0].to_numpy())
    pixels = landmarks[:, :2]
    if _is_dark(_crop_to_landmarks(image, pixels)):
        return FaceDetection(Reason.TOO_DARK, pixels)
    if max(abs(face.pose.yaw), abs(face.pose.pitch)) > MAX_HEAD_ANGLE_DEGREES:
        return FaceDetection(Reason.TURNED_AWAY, pixels)
    return FaceDetection(face, pixels)


def _view_as_floats(pointer: Any, struct_count: int) -> NDArray[np.float32]:
    """Return the C array at `pointer` as one row of 32-bit floats for each struct."""
    data = ctypes.string_at(pointer, struct_count * ctypes.sizeof(pointer.contents))
    return np.frombuffer(data, np.float32).reshape(struct_count, -1)


def _crop_to_landmarks(image: RgbImage, landmarks: Landmarks) -> RgbImage:
    bounds = np.array([landmarks.min(axis=0), landmarks.max(axis=0)])
    (left, top), (right, bottom) = bounds.clip(0, (image.shape[1] - 1, image.shape[0] - 1)).astype(int)
    return image[top : bottom + 1, left : right + 1]


def _is_dark(image: RgbImage) -> bool:
    """Test the highlights and not the mean, so that dark skin in good light passes."""
    stride = max(1, max(image.shape) // 48)
    red, green, blue = image[::stride, ::stride].transpose(2, 0, 1)
    is_highlight = np.maximum(np.maximum(red, green), blue) >= MIN_HIGHLIGHT_LEVEL
    return bool(np.count_nonzero(is_highlight) < MIN_HIGHLIGHT_RATIO * is_highlight.size)
