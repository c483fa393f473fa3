import io
import signal
import subprocess
import sys
import wave
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from interview.domain.errors import BadInput, Unavailable
from interview.expression import files as files_module
from interview.expression import takes
from interview.expression.decoding import decode_frames
from interview.expression.face import BLENDSHAPES
from interview.expression.files import analyse, analyse_with_events, export_elan
from interview.expression.table import COLUMNS, NUMERIC_COLUMNS
from tests.browser.harness import ROOT
from tests.expression.clips import (
    add_webcam_noise,
    create_smile_frames,
    encode_jpeg,
    load_person,
    load_webcam_image,
    paste_into_1080p,
    read_wav,
    write_video,
)
from tests.expression.crash import crash_process


def run_face_command(*files):
    return subprocess.run([sys.executable, ROOT / "app.py", "face", *files], capture_output=True, text=True)


def save_image(image, path, **options):
    Image.fromarray(image).save(path, **options)
    return path


@pytest.fixture
def portrait(face_directory):
    return load_webcam_image(face_directory / "london/002_smiling.jpg")


def test_the_command_prints_what_the_python_call_returns(face_directory):
    files = [
        face_directory / "misc/business_person.png",
        face_directory / "misc/no_face_cat.png",
        face_directory / "video/head_turning.gif",
    ]
    result = run_face_command(*files)
    assert (result.returncode, result.stderr) == (0, "")
    printed, returned = pd.read_csv(io.StringIO(result.stdout)), analyse(*files)
    assert list(printed) == list(returned) == COLUMNS
    assert len(BLENDSHAPES) == 52
    assert len(printed) == 25
    pd.testing.assert_frame_equal(printed[["time", *NUMERIC_COLUMNS]], returned[["time", *NUMERIC_COLUMNS]])
    assert set(printed.reason.dropna()) == {"no face", "turned away"}
    assert printed[printed.status == "unavailable"][NUMERIC_COLUMNS].isna().all(axis=None)


def test_smile_is_higher_when_smiling_and_images_are_independent(face_directory):
    resting, smiling = (
        sorted(face_directory.glob(f"london/*_{expression}.jpg")) for expression in ("neutral", "smiling")
    )
    table = analyse(*resting, *smiling, resting[0])
    smile = table.smile.to_numpy()
    assert (smile[len(resting) : -1] > smile[: len(resting)]).mean() >= 0.9
    assert smile[0] == smile[-1]
    assert set(table.baseline) == {"absolute"}
    assert table.blink_rate.isna().all()


def test_a_still_face_has_zero_signals_despite_a_high_resting_blendshape(face_directory, tmp_path):
    resting, smiling = (
        load_webcam_image(face_directory / f"london/025_{expression}.jpg")
        for expression in ("neutral", "smiling")
    )
    table = analyse(write_video(tmp_path / "still.mkv", [*add_webcam_noise(resting, 30), *[smiling] * 5]))
    assert table.mouthSmileLeft[0] > 0.3
    assert (
        table[["smile", "brow_raise", "brow_furrow", "lip_press", "head_movement"]][:30].max(axis=None) == 0
    )
    assert table.smile.iloc[-1] > 0.4


def test_each_reason_is_distinguished(face_directory, portrait, tmp_path):
    dark_images = [save_image(portrait // divisor, tmp_path / f"dark{divisor}.png") for divisor in (8, 255)]
    two_faces = save_image(np.hstack([portrait[:, 160:480]] * 2), tmp_path / "two.png")
    assert list(analyse(*dark_images, two_faces).reason) == ["too dark", "too dark", "more than one face"]
    dim_dark_skin = save_image(
        load_webcam_image(face_directory / "london/042_neutral.jpg") // 2, tmp_path / "dim.png"
    )
    assert set(analyse(dim_dark_skin, *face_directory.glob("misc/dim_light*")).status) == {"ok"}


def test_left_is_the_persons_own(face_directory, landmarker):
    """In an unmirrored image, the person's left is at higher x."""
    image = load_webcam_image(face_directory / "london/002_neutral.jpg")
    landmarks = landmarker.detect_face(image).landmarks
    corner = max(landmarks[[61, 291]], key=lambda point: point[0]) + np.array([4, -7])
    y, x = np.mgrid[:480, :640]
    pull = np.exp(-((x - corner[0]) ** 2 + (y - corner[1]) ** 2) / 400)
    blendshapes = landmarker.detect_face(
        image[(y + 10 * pull).astype(int), (x - 6 * pull).round().astype(int)]
    ).face.blendshapes
    assert blendshapes["mouthSmileLeft"] > blendshapes["mouthSmileRight"] + 0.1
    clockwise = np.asarray(Image.fromarray(image).rotate(-20))
    assert landmarker.detect_face(clockwise).face.pose.roll == pytest.approx(20, abs=4)


def test_exif_rotation_color_mode_and_bit_depth_do_not_change_the_result(portrait, tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6  # orientation: rotate 90 degrees clockwise
    files = [
        save_image(np.rot90(portrait), tmp_path / "phone.jpg", exif=exif),
        save_image(portrait[:477, :635], tmp_path / "odd.webp"),
        save_image(portrait, tmp_path / "wrong suffix.mp4", format="PNG"),
        save_image(portrait[..., 1].astype(np.uint16) * 257, tmp_path / "16-bit.png"),
    ]
    for mode, name in [("CMYK", "cmyk.jpg"), ("RGBA", "alpha.png"), ("P", "palette.gif")]:
        Image.fromarray(portrait).convert(mode).save(tmp_path / name)
        files.append(tmp_path / name)
    table = analyse(*files)
    assert list(table.baseline) == ["absolute"] * len(files)
    assert table.smile.min() > 0.5
    assert table.roll.abs().max() < 5


def test_a_phone_video_is_rotated_upright(portrait, tmp_path):
    sideways = [np.rot90(portrait)] * 4
    table = analyse(
        write_video(tmp_path / "phone.mp4", sideways, codec="libx264", pixel_format="yuv420p", rotation=-90)
    )
    assert table.roll.abs().max() < 5


def test_uneven_and_repeated_timestamps_are_kept(data, face_directory, tmp_path):
    timestamps = [5000, 5033, 5033, 5033, 5400, 5410, 6900, 7000, 7100, 7600, 7700]
    odd_sized_images = [
        image[:479, :637] for image in create_smile_frames(data, resting_count=9, smiling_count=2)
    ]
    table = analyse(write_video(tmp_path / "uneven.mkv", odd_sized_images, timestamps_ms=timestamps))
    assert list(table.time) == [(timestamp - 5000) / 1000 for timestamp in timestamps]
    assert (table.smile[0], table.smile[10] > 0.5) == (0, True)


def test_a_file_name_is_escaped_for_spreadsheets(portrait, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_image(portrait, tmp_path / "=1+1, too.png")
    assert analyse("=1+1, too.png").file[0] == "./=1+1, too.png"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.mp4", b"", "is empty"),
        ("notes.txt", b"Not a picture.\n" * 500, "not an image or a video"),
        ("list.m3u8", b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.ts\n", "not an image or a video"),
        (
            "truncated.jpg",
            encode_jpeg(np.random.default_rng(0).integers(0, 255, (99, 99, 3), np.uint8))[:2000],
            "damaged",
        ),
        ("truncated.png", b"\x89PNG\r\n\x1a\n", "damaged"),
    ],
)
def test_an_invalid_file_raises_an_error_with_its_name_and_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BadInput, match=f"{name}.*{cause}"):
        analyse(tmp_path / name)


def test_the_command_can_start_its_child_before_it_imports_numpy():
    code = "import sys, interview.cli.face; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_the_command_prints_one_error_line_before_any_row(tmp_path):
    with wave.open(str(tmp_path / "sound.wav"), "wb") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
        sound.writeframes(bytes(3200))
    result = run_face_command(
        save_image(np.zeros((9, 9, 3), np.uint8), tmp_path / "valid.png"), tmp_path / "sound.wav"
    )
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert "sound.wav is not an image or a video" in result.stderr


@pytest.fixture(scope="module")
def valid_files(tmp_path_factory):
    directory = tmp_path_factory.mktemp("valid")
    images = list(np.random.default_rng(0).integers(0, 255, (3, 16, 16, 3), np.uint8))
    first, *others = map(Image.fromarray, images)
    for suffix in ("gif", "png", "webp", "tiff"):
        first.save(directory / f"a.{suffix}", save_all=True, append_images=others)
    for suffix in ("mkv", "mov", "avi"):
        write_video(directory / f"a.{suffix}", images)
    return [file.read_bytes() for file in sorted(directory.iterdir())] + [encode_jpeg(images[0])]


@pytest.mark.filterwarnings("ignore::UserWarning", "ignore:Generating overly large repr")
@given(st.data())
def test_a_damaged_file_gives_frames_or_a_clear_error(valid_files, data_strategy):
    for content in valid_files:
        offset = data_strategy.draw(st.integers(0, len(content)))
        random_bytes = data_strategy.draw(st.binary(min_size=4, max_size=4))
        tail = content[offset + 4 :] if data_strategy.draw(st.booleans()) else b""
        damaged_file = io.BytesIO(content[:offset] + random_bytes + tail)
        try:
            frames = list(decode_frames(damaged_file, "upload"))
        except BadInput as error:
            assert str(error).startswith(("upload ", "This image "))
        else:
            assert {frame.image.shape[2] for frame in frames} == {3}


def test_animations_and_less_common_formats_are_read(portrait, tmp_path):
    images = [Image.fromarray(np.roll(portrait, shift, axis=1)) for shift in range(4)]
    for suffix in ("gif", "png", "webp"):
        images[0].save(tmp_path / f"a.{suffix}", save_all=True, append_images=images[1:], duration=50)
        table = analyse(tmp_path / f"a.{suffix}")
        assert (list(table.time), set(table.status)) == ([0, 0.05, 0.1, 0.15], {"ok"})
    stills = [save_image(portrait, tmp_path / f"b.{suffix}") for suffix in ("avif", "ppm", "bmp", "tiff")]
    assert list(analyse(*stills).baseline) == ["absolute"] * 4


def test_a_lossless_jpeg_is_read(data, landmarker):
    assert list(analyse(data / "faults/lossless_grey.jpg").status) == ["unavailable"]


def test_a_decoder_crash_is_one_error_that_names_the_file(portrait, tmp_path, monkeypatch):
    path = save_image(portrait, tmp_path / "a.png")
    with monkeypatch.context() as patch:
        patch.setattr(takes, "probe_media", crash_process)
        with pytest.raises(BadInput, match=r"a\.png: This file cannot be read: its decoder crashed"):
            analyse(path)
    assert list(analyse(path).status) == ["ok"]


@pytest.mark.parametrize("person", ["005", "024", "042"])
def test_a_smile_that_the_blendshape_misses_is_measured(data, face_directory, tmp_path, person):
    resting, smiling = load_person(data, person)
    images = [*add_webcam_noise(resting, 22, seed=1), *add_webcam_noise(smiling, 5, seed=2)]
    table = analyse(write_video(tmp_path / "a.mkv", images))
    assert table.mouthSmileLeft.max() < 0.1
    assert table.smile[:22].max() == 0
    assert table.smile.iloc[-1] >= 0.15


def test_a_turning_head_looks_away_and_does_not_smile(face_directory):
    frames, events = analyse_with_events(face_directory / "video/head_turning.gif")
    assert frames.smile.max() < 0.15
    assert set(events.event) == {"look_away"}


def test_a_small_face_is_found_and_tracked(face_directory, tmp_path):
    small = load_webcam_image(face_directory / "london/002_smiling.jpg", (300, 300))  # a 120 px face
    moving = [paste_into_1080p(small, (1100 + 40 * index, 700)) for index in range(10)]
    video = write_video(tmp_path / "moving.mkv", moving)
    corner = save_image(paste_into_1080p(small, (0, 0)), tmp_path / "corner.jpg")
    two_faces = save_image(paste_into_1080p(small, (200, 400), (1400, 300)), tmp_path / "two.jpg")
    table = analyse(video, corner, two_faces)
    assert table.mouthSmileLeft[:11].min() > 0.5
    assert list(table.status[:11]) == ["ok"] * 11
    assert table.reason[11] == "more than one face"


def test_a_second_face_is_reported_in_exactly_the_frames_that_have_it(portrait, tmp_path):
    face = portrait[:, 160:480]
    one_face, two_faces = np.hstack([face, np.full_like(face, 200)]), np.hstack([face, face])
    table = analyse(write_video(tmp_path / "a.mkv", [one_face] * 5 + [two_faces] * 2 + [one_face] * 3))
    assert list(table.reason.dropna().items()) == [(5, "more than one face"), (6, "more than one face")]


def test_a_frames_blendshapes_do_not_depend_on_its_index_in_a_batch(portrait, tmp_path):
    table = analyse(write_video(tmp_path / "a.mkv", [portrait] * 10, codec="ffv1", pixel_format="yuv444p"))
    assert len(table[BLENDSHAPES].dropna().drop_duplicates()) == 1


def test_the_number_of_cores_does_not_change_the_table(face_directory, monkeypatch):
    tables = []
    for core_count in (1, 3):
        monkeypatch.setattr(takes, "get_core_count", lambda count=core_count: count)
        tables.append(analyse(face_directory / "video/head_turning.gif"))
    pd.testing.assert_frame_equal(*tables)


def test_gaze_follows_the_irises(face_directory, landmarker):
    image = load_webcam_image(face_directory / "london/002_neutral.jpg", (960, 960))
    detection = landmarker.detect_face(image)
    y, x = np.mgrid[:960, :960]
    weight = sum(
        np.exp(-((x - iris_x) ** 2 + (y - iris_y) ** 2) / 500)
        for iris_x, iris_y in detection.landmarks[[468, 473]]
    )
    shifted = landmarker.detect_face(image[y, (x - 9 * weight).round().astype(int)]).face
    assert max(map(abs, detection.face.gaze)) < 8
    assert shifted.gaze.yaw > detection.face.gaze.yaw + 8
    assert shifted.pose.yaw == pytest.approx(detection.face.pose.yaw, abs=2)


def test_the_landmarker_reads_the_same_values_as_mediapipes_python_api(portrait, landmarker):
    import mediapipe

    expected = landmarker._task.detect(mediapipe.Image(mediapipe.ImageFormat.SRGB, portrait.copy()))
    detection = landmarker.detect_face(portrait)
    assert detection.face.blendshapes == {
        item.category_name: item.score for item in expected.face_blendshapes[0]
    }
    assert np.allclose(
        detection.landmarks, [(item.x * 640, item.y * 480) for item in expected.face_landmarks[0]]
    )


def test_a_file_read_twice_is_two_takes(face_directory):
    table = analyse(*[face_directory / "misc/business_person.png"] * 2)
    assert list(table["take"]) == [1, 2]
    assert table.AU12_r[0] == pytest.approx(
        2.5 * (table.mouthSmileLeft[0] + table.mouthSmileRight[0]), abs=0.01
    )


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.webm", {"codec": "libvpx", "pixel_format": "yuv420p"}),
        ("live.webm", {"codec": "libvpx", "pixel_format": "yuv420p", "muxer_options": {"live": "1"}}),
        ("a.gif", {"codec": "gif", "pixel_format": "rgb8"}),
        ("a.mov", {"muxer_options": {"movflags": "faststart"}}),
    ],
)
def test_a_truncated_video_is_marked_partial(landmarker, tmp_path, name, options):
    noise = np.random.default_rng(0).integers(0, 255, (30, 48, 64, 3), np.uint8)
    path = write_video(tmp_path / name, noise, **options)
    assert set(analyse(path).reason) == {"no face"}
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.warns(UserWarning, match=f"{name} is truncated after"):
        *frame_reasons, last_reason = analyse(path).reason
    assert 5 < len(frame_reasons) < 30
    assert last_reason == "partial: truncated"


@pytest.mark.skipif(sys.platform == "win32", reason="SIGINT cannot be sent to one process")
def test_an_interrupted_command_marks_its_take_partial(landmarker, tmp_path):
    path = write_video(tmp_path / "long.mkv", [np.full((48, 64, 3), 128, np.uint8)] * 2000)
    command = [sys.executable, ROOT / "app.py", "face", path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline().startswith("file,")
        assert "no face" in process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert "partial: stopped" in process.stdout.read().splitlines()[-1]
    assert process.returncode == 130


@pytest.fixture
def talking_video(data, face_directory, tmp_path):
    """A sentence is spoken from about 3.5 s to 7 s, during a smile. The sound track starts at 1 s."""
    speech = read_wav(data / "read_speech/accented_020020032.wav")
    audio = np.concatenate([np.zeros(32_000, np.int16), speech, np.zeros(32_000, np.int16)])
    resting, smiling = load_person(data, "002", (320, 240))
    images = [resting] * 20 + [smiling] * 10 + [resting] * 14
    return write_video(tmp_path / "talk.mkv", images, frame_rate=5, audio=audio, audio_start_seconds=1)


def test_speech_is_aligned_with_frames_and_events(talking_video, tmp_path):
    try:
        files_module._get_cached_stt()
    except Unavailable:
        pytest.skip("the speech model is absent: run `hotseat doctor --fetch`")
    frames, events = analyse_with_events(talking_video)
    assert frames.mouth_in_speech[frames.time < 0.5].isna().all()
    assert not frames.mouth_in_speech[frames.time.between(1, 3) | (frames.time > 7.5)].any()
    speaking = frames[frames.time.between(4, 6)]
    assert speaking.mouth_in_speech.all()
    assert speaking.phrase.str.contains("classroom").all()
    (smile,) = events[events.event == "smile"].itertuples()
    assert (smile.onset, smile.offset) == (pytest.approx(4, abs=0.21), pytest.approx(6, abs=0.21))
    assert "classroom" in smile.words

    export_elan(talking_video, tmp_path / "talk.eaf")
    document = ElementTree.parse(tmp_path / "talk.eaf")
    assert "classroom" in document.findtext("TIER[@TIER_ID='speech']//ANNOTATION_VALUE")
    assert document.findtext("TIER[@TIER_ID='smile']//ANNOTATION_VALUE").startswith("smile 0.")


def test_without_the_stt_model_speech_is_still_marked(talking_video, monkeypatch):
    def raise_unavailable():
        raise Unavailable("The model is not downloaded.")

    monkeypatch.setattr(files_module, "_get_cached_stt", raise_unavailable)
    with pytest.warns(UserWarning, match="not transcribed. The model is not downloaded"):
        table = analyse(talking_video)
    assert table.mouth_in_speech.any()
    assert table.phrase.isna().all()


def test_the_command_prints_events_without_reading_speech(talking_video):
    result = run_face_command("--events", "--no-speech", talking_video)
    assert (result.returncode, result.stderr) == (0, "")
    events = pd.read_csv(io.StringIO(result.stdout))
    assert list(events.event).count("smile") == 1
    assert events.words.isna().all()
