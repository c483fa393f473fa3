"""Videos made from the sample photos. The benchmarks use this too."""

import io
import wave
from fractions import Fraction

import av
import numpy as np
from PIL import Image, ImageOps

BACKGROUND_COLOR = (200, 200, 200)
SAMPLE_RATE = 16_000


def load_webcam_image(photo_path, size=(640, 480)):
    with Image.open(photo_path) as image:
        return np.asarray(ImageOps.pad(image.convert("RGB"), size, color=BACKGROUND_COLOR))


def load_person(data, person, size=(640, 480)):
    """Return the resting image and the smiling image of `person`."""
    paths = [data / f"faces/london/{person}_{expression}.jpg" for expression in ("neutral", "smiling")]
    return [load_webcam_image(path, size) for path in paths]


def create_smile_frames(data, person="002", resting_count=30, smiling_count=20):
    resting, smiling = load_person(data, person)
    return [resting] * resting_count + [smiling] * smiling_count


def add_webcam_noise(image, frame_count, seed=0):
    """Yield copies of `image` with sensor noise and a translation of a pixel or two."""
    random = np.random.default_rng(seed)
    source = Image.fromarray(image)
    for _ in range(frame_count):
        x, y = random.normal(0, 0.7, 2)
        translated = source.transform(
            source.size, Image.Transform.AFFINE, (1, 0, x, 0, 1, y), Image.Resampling.BILINEAR
        )
        noise = random.integers(-6, 7, image.shape, np.int16)
        yield (np.asarray(translated) + noise).clip(0, 255).astype(np.uint8)


def paste_into_1080p(image, *positions):
    """Return a 1920x1080 frame with `image`'s top left corner at each (x, y) of `positions`."""
    frame = Image.new("RGB", (1920, 1080), BACKGROUND_COLOR)
    for position in positions:
        frame.paste(Image.fromarray(image), position)
    return np.asarray(frame)


def encode_jpeg(image):
    file = io.BytesIO()
    Image.fromarray(image).save(file, "JPEG", quality=85)
    return file.getvalue()


def read_wav(path):
    with wave.open(str(path)) as file:
        assert (file.getframerate(), file.getnchannels()) == (SAMPLE_RATE, 1)
        return np.frombuffer(file.readframes(file.getnframes()), np.int16)


def write_video(
    path,
    images,
    *,
    frame_rate=10,
    timestamps_ms=None,
    codec="mjpeg",
    pixel_format="yuvj420p",
    rotation=0,
    audio=None,
    audio_start_seconds=0,
    muxer_options=None,
):
    """`timestamps_ms` overrides `frame_rate`. `audio` is mono PCM at `SAMPLE_RATE`."""
    codec_options = {"mjpeg": {"qmax": "3"}, "libx264": {"preset": "veryfast"}}.get(codec, {})
    with av.open(path, "w", options=muxer_options or {}) as container:
        stream = container.add_stream(codec, rate=frame_rate, options=codec_options)
        audio_stream = (
            None if audio is None else container.add_stream("libopus", rate=SAMPLE_RATE, layout="mono")
        )
        context = stream.codec_context
        if rotation:
            stream.set_display_rotation(rotation)
        for index, image in enumerate(images):
            if index == 0:
                (context.height, context.width), context.pix_fmt = image.shape[:2], pixel_format
            for packet in stream.encode(
                av.VideoFrame.from_ndarray(np.ascontiguousarray(image), format="rgb24")
            ):
                if timestamps_ms:
                    packet.time_base = Fraction(1, 1000)
                    packet.pts = packet.dts = timestamps_ms[index]
                container.mux(packet)
        container.mux(stream.encode())
        if audio_stream:
            frame = av.AudioFrame.from_ndarray(audio[None], format="s16", layout="mono")
            frame.sample_rate, frame.pts = SAMPLE_RATE, round(audio_start_seconds * SAMPLE_RATE)
            container.mux([*audio_stream.encode(frame), *audio_stream.encode()])
    return path


def write_y4m(path, images):
    """Write the input of Chromium's fake camera."""
    return write_video(path, images, codec="rawvideo", pixel_format="yuv420p")
