"""Decodes a camera's JPEG frames in an isolated child process."""

import numpy as np

from interview.domain.errors import BadInput
from interview.expression.face import RgbImage
from interview.expression.runners import camera_runners

MAX_CAMERA_FRAME_BYTES = 512 << 10


def read_camera_frame(jpeg: bytes) -> RgbImage:
    """Decode `jpeg` in a child process. Blocks."""
    if len(jpeg) > MAX_CAMERA_FRAME_BYTES:
        raise BadInput(f"The frame is over {MAX_CAMERA_FRAME_BYTES >> 10} kB.")
    with camera_runners.acquire_runner() as runner:
        return runner.run("camera frame", decode_camera_frame, jpeg)


def decode_camera_frame(jpeg: bytes) -> RgbImage:
    """OpenCV enforces `MAX_CAMERA_PIXELS`, which the child process gets through its environment."""
    import cv2

    image = None
    if jpeg.startswith(b"\xff\xd8\xff"):
        try:
            image = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR_RGB)
        except cv2.error as error:
            raise BadInput("The frame is larger than 1920 x 1080.") from error
    if image is None:
        raise BadInput("The frame is not a complete color JPEG image.")
    return image.astype(np.uint8, copy=False)
