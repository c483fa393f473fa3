"""One Piper voice, split into an encoder and a decoder so that playback starts before a clause is complete.

The encoder maps text to latent frames. The decoder, which takes three quarters of the time, is convolutional,
so it can run on one chunk of frames at a time.
"""

import json
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import soxr
from numpy.typing import NDArray

from interview.domain.base import FrozenModel
from interview.providers.conversion.cache import ensure_converted
from interview.providers.downloads import create_hub_file, fetch_model_file
from interview.providers.onnx_sessions import create_session, get_thread_count
from interview.providers.speech import OUTPUT_SAMPLE_RATE

LABEL = "voice"
REPOSITORY = "rhasspy/piper-voices"
FRAME_SAMPLES = 256
CHUNK_FRAMES = 100  # 1.2 s of sound
LEADING_CHUNK_FRAMES = 50  # the first CHUNK_FRAMES come in chunks of this size, so playback starts sooner
MARGIN_FRAMES = 12  # a frame affects the sound up to 10 frames away

Waveform = NDArray[np.float32]


class VoiceConfig(FrozenModel):
    """A voice in assets/voices.yaml."""

    path: str
    model_sha256: str
    config_sha256: str
    pace: float
    gain: float


class VitsModel:
    def __init__(self, voice_config: VoiceConfig) -> None:
        from piper import PiperConfig, PiperVoice

        model_directory = ensure_converted(
            LABEL, f"piper-{voice_config.model_sha256[:16]}", partial(_split_model, voice_config)
        )
        config_file = fetch_model_file(
            create_hub_file(LABEL, REPOSITORY, f"{voice_config.path}.json", voice_config.config_sha256)
        )
        config = PiperConfig.from_dict(json.loads(config_file.read_bytes()))
        config.length_scale = voice_config.pace
        self._encoder = PiperVoice(
            create_session(model_directory / "encoder.onnx", get_thread_count()), config
        )
        self._decoder = create_session(model_directory / "decoder.onnx", get_thread_count())
        self._gain = voice_config.gain

    def generate_waveforms(self, text: str) -> Iterator[Waveform]:
        """Yield `text` as chunks at `OUTPUT_SAMPLE_RATE`, computing each on demand."""
        resampler = soxr.ResampleStream(self._encoder.config.sample_rate, OUTPUT_SAMPLE_RATE, 1)
        # Piper reads double brackets as raw phonemes.
        for phonemes in filter(None, self._encoder.phonemize(text.replace("[", " "))):
            frames = np.asarray(self._encoder.phoneme_ids_to_audio(self._encoder.phonemes_to_ids(phonemes)))
            for start, stop in _list_chunk_ranges(frames.shape[1]):
                yield resampler.resample_chunk(self._decode_chunk(frames, start, stop) * self._gain)
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)

    def _decode_chunk(self, frames: Waveform, start: int, stop: int) -> Waveform:
        margin = min(start, MARGIN_FRAMES)
        window = frames[None, :, start - margin : stop + MARGIN_FRAMES]
        waveform: Waveform = self._decoder.run(None, {self._decoder.get_inputs()[0].name: window})[0].ravel()
        return waveform[margin * FRAME_SAMPLES :][: (stop - start) * FRAME_SAMPLES]


def _list_chunk_ranges(frame_count: int) -> list[tuple[int, int]]:
    starts = [*range(0, CHUNK_FRAMES, LEADING_CHUNK_FRAMES), *range(CHUNK_FRAMES, frame_count, CHUNK_FRAMES)]
    return list(pairwise([*(start for start in starts if start < frame_count), frame_count]))


def _split_model(voice_config: VoiceConfig, output_directory: Path) -> None:
    import onnx

    model = onnx.load(
        fetch_model_file(create_hub_file(LABEL, REPOSITORY, voice_config.path, voice_config.model_sha256))
    )
    frames = next(node.input[0] for node in model.graph.node if node.name == "/dec/conv_pre/Conv")
    model.graph.value_info.append(
        onnx.helper.make_tensor_value_info(frames, onnx.TensorProto.FLOAT, [1, None, None])
    )
    extract = onnx.utils.Extractor(model).extract_model
    output_directory.mkdir()
    onnx.save(
        extract([graph_input.name for graph_input in model.graph.input], [frames]),
        output_directory / "encoder.onnx",
    )
    onnx.save(extract([frames], [model.graph.output[0].name]), output_directory / "decoder.onnx")
