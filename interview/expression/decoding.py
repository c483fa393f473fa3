"""Decodes images, videos and sound tracks. Call it only in an isolated child process."""

import io
import itertools
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

import numpy as np

from interview.domain.errors import BadInput
from interview.expression.face import RgbImage
from interview.expression.runners import MAX_IMAGE_PIXELS
from interview.expression.truncation import is_truncated
from interview.providers.images import IMAGE_SIGNATURE, decode_images
from interview.providers.speech import INPUT_SAMPLE_RATE, Pcm
from interview.providers.vad import FRAME_SAMPLES

if TYPE_CHECKING:
    import av
    from av.video.reformatter import VideoReformatter

MAX_SIDE_PIXELS = 1920  # larger images are scaled down to this
MAX_IMAGE_BYTES = 512 << 20
MAX_VIDEO_PIXELS = 8192 * 4352
HEADER_BYTES = 1 << 16
AUDIO_FRAMES_PER_BATCH = 256
ANIMATION_FORMATS = ("gif", "apng", "webp_anim")
VIDEO_FORMATS = "mov,matroska,avi,mpegts,mpeg,flv,ogg,asf,mxf,dv,yuv4mpegpipe,h264,hevc,ivf"
SUPPORTED_FORMATS_HINT = "MP4, MOV, WebM, MKV, AVI, GIF, JPEG, PNG, WebP and HEIC can be read."


class TruncatedVideo(BadInput):
    """Every frame in the file was decoded, but the file is incomplete."""


@dataclass(frozen=True)
class Frame:
    image: RgbImage
    time: float | None = None  # seconds from the first frame; None for a still image
    progress: float = 1  # the ratio of the file that has been read
    start_time: float = 0  # the first frame's timestamp in the container
    has_audio: bool = False


@dataclass(frozen=True)
class MediaInfo:
    is_image: bool
    has_audio: bool
    start_time: float


class AudioFrame(NamedTuple):
    time: float  # seconds from the first video frame
    pcm: Pcm  # `FRAME_SAMPLES` at `INPUT_SAMPLE_RATE`


def probe_media(file: BinaryIO, name: str) -> MediaInfo:
    """Decode the first frame of `file`, and raise `BadInput` if there is none."""
    with closing(decode_frames(file, name)) as frames:
        frame = next(frames)
    return MediaInfo(frame.time is None, frame.has_audio, frame.start_time)


def decode_frames(file: BinaryIO, name: str) -> Generator[Frame, None, None]:
    """Yield at least one frame, or raise `BadInput`. `name` identifies `file` in error messages."""
    file_size = file.seek(0, io.SEEK_END)
    if not file_size:
        raise BadInput(f"{name} is empty.")
    file.seek(0)
    header = file.read(HEADER_BYTES)
    file.seek(0)
    if _is_animation(header):
        frames = _decode_video(file, name, file_size)
        first_frames = list(itertools.islice(frames, 2))
        if len(first_frames) == 1:
            yield replace(first_frames[0], time=None, progress=1)
        else:
            yield from itertools.chain(first_frames, frames)
    elif IMAGE_SIGNATURE.match(header):
        if file_size > MAX_IMAGE_BYTES:
            raise BadInput(f"{name} is an image of over {MAX_IMAGE_BYTES >> 20} MB. Scale it down.")
        yield Frame(_decode_image(file.read()))
    else:
        yield from _decode_video(file, name, file_size)


def decode_audio(file: BinaryIO, start_time: float) -> Iterator[list[AudioFrame]]:
    """Yield the first sound track in batches, with times relative to the container's `start_time`."""
    import av

    resampler = av.AudioResampler("s16", "mono", INPUT_SAMPLE_RATE, frame_size=FRAME_SAMPLES)
    batch: list[AudioFrame] = []
    time = -start_time
    try:
        with _open_container(file) as container:
            for decoded in container.decode(audio=0):
                for frame in resampler.resample(decoded):
                    time = (
                        time + FRAME_SAMPLES / INPUT_SAMPLE_RATE
                        if frame.time is None
                        else frame.time - start_time
                    )
                    batch.append(AudioFrame(time, frame.to_ndarray().ravel().astype(np.int16)))
                if len(batch) >= AUDIO_FRAMES_PER_BATCH:
                    yield batch
                    batch = []
    except (av.FFmpegError, OSError, ValueError) as error:
        yield batch
        raise BadInput(f"The sound track is damaged after {max(0, time):.1f} s.") from error
    yield batch


def _is_animation(header: bytes) -> bool:
    is_animated_png = header.startswith(b"\x89PNG") and b"acTL" in header.partition(b"IDAT")[0]
    is_animated_webp = header[8:16] == b"WEBPVP8X" and int.from_bytes(header[20:21]) & 0x02 != 0
    return header.startswith(b"GIF8") or is_animated_png or is_animated_webp


def _decode_image(data: bytes) -> RgbImage:
    import cv2

    image = next(decode_images(data, MAX_IMAGE_PIXELS))
    height, width, _ = image.shape
    if max(width, height) > MAX_SIDE_PIXELS:
        image = cv2.resize(image, _fit_size(width, height), interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2RGB), np.uint8)


def _fit_size(width: float, height: float) -> tuple[int, int]:
    scale = min(1, MAX_SIDE_PIXELS / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def _open_container(file: BinaryIO) -> "av.container.InputContainer":
    import av

    # Without the whitelists, FFmpeg would render a text file, and follow a playlist to other files and URLs.
    options = {
        "format_whitelist": ",".join((VIDEO_FORMATS, *ANIMATION_FORMATS)),
        "protocol_whitelist": "none",
        "max_pixels": str(MAX_VIDEO_PIXELS),
    }
    file.seek(0)
    return av.open(file, "r", options=options)


def _decode_video(file: BinaryIO, name: str, file_size: int) -> Iterator[Frame]:
    import av

    reformatter = av.video.reformatter.VideoReformatter()  # reused, because initializing one is slow
    frame_count, time, start_time, last_packet_end = 0, 0.0, 0.0, 0.0
    try:
        with _open_container(file) as container:
            stream = _select_video_stream(container, name)
            aspect_ratio = float(stream.sample_aspect_ratio or 1)
            frame_rate = float(stream.guessed_rate or 25)
            duration = (container.duration or 0) / av.time_base
            has_audio = bool(container.streams.audio)
            for packet in container.demux():
                if packet.pts is not None:
                    packet_end = (packet.pts + (packet.duration or 0)) * float(packet.time_base or 0)
                    last_packet_end = max(last_packet_end, packet_end)
                if packet.stream is not stream:
                    continue
                for frame in stream.decode(packet):
                    timestamp = frame_count / frame_rate if frame.time is None else frame.time
                    start_time = start_time if frame_count else timestamp
                    time = max(time, timestamp - start_time)
                    frame_count += 1
                    progress = min(1, time / duration if duration else file.tell() / file_size)
                    image = _convert_frame(frame, aspect_ratio, reformatter)
                    yield Frame(image, time, progress, start_time, has_audio)
    except (av.FFmpegError, OSError, ValueError) as error:
        if frame_count:
            raise BadInput(f"{name} is damaged after {time:.1f} s.") from error
    if not frame_count:
        raise BadInput(f"{name} is not an image or a video, or is damaged. {SUPPORTED_FORMATS_HINT}")
    if is_truncated(file, duration - max(last_packet_end, time + 1 / frame_rate)):
        raise TruncatedVideo(f"{name} is truncated after {time:.1f} s.")


def _select_video_stream(container: "av.container.InputContainer", name: str) -> "av.VideoStream":
    import av

    for stream in container.streams.video:
        is_cover_art = stream.disposition & av.stream.Disposition.attached_pic
        if not is_cover_art and stream.codec_context:
            stream.codec_context.options = {"max_pixels": str(MAX_VIDEO_PIXELS)}
            stream.codec_context.thread_type = "AUTO"
            return stream
    raise BadInput(f"{name} has no video track that can be decoded. {SUPPORTED_FORMATS_HINT}")


def _convert_frame(frame: "av.VideoFrame", aspect_ratio: float, reformatter: "VideoReformatter") -> RgbImage:
    """Return `frame` upright, with square pixels, and scaled to at most `MAX_SIDE_PIXELS`."""
    width, height = _fit_size(frame.width * aspect_ratio, frame.height)
    rgb_frame = reformatter.reformat(frame, width=width, height=height, format="rgb24", interpolation="AREA")
    return np.rot90(rgb_frame.to_ndarray(), round(frame.rotation / 90)).astype(np.uint8, copy=False)
