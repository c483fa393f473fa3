import csv
from itertools import accumulate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from interview.domain.expression import Reason, Signals
from interview.expression.strain import StrainDetector
from interview.expression.table import COLUMNS, Row
from interview.settings import ASSETS
from tests.expression.factories import create_face, measure_faces

RESTING_FACES = [create_face()] * 25


def get_last_signals(faces, times=None):
    return measure_faces(faces, times)[-1].signals


def test_nothing_is_reported_until_there_is_a_baseline():
    measurements = measure_faces(RESTING_FACES)
    assert set(measurements[:19]) == {Reason.NO_BASELINE}
    assert measurements[-1].signals == Signals(
        smile=0, brow_raise=0, brow_furrow=0, lip_press=0, facing=1, head_movement=0
    )


@pytest.mark.parametrize(
    ("signal", "blendshape"),
    [
        ("smile", "mouthSmile"),
        ("brow_raise", "browInnerUp"),
        ("brow_furrow", "browDown"),
        ("lip_press", "mouthPress"),
    ],
)
def test_a_signal_is_a_sustained_change_from_the_baseline(signal, blendshape):
    resting, moved = create_face(**{blendshape: 0.5}), create_face(**{blendshape: 0.95})
    levels = [
        getattr(measurement.signals, signal)
        for measurement in measure_faces([resting] * 30 + [moved] + [resting] * 9 + [moved] * 5)[25:]
    ]
    assert set(levels[:15]) == {0}
    assert levels[-1] > 0.15


def test_a_baseline_taken_during_a_smile_is_capped_and_then_replaced():
    broad_smile, slight_smile = create_face(mouthSmile=0.95), create_face(mouthSmile=0.4)
    measurements = measure_faces([broad_smile] * 25 + [create_face()] * 45 + [slight_smile] * 5)
    assert (measurements[24].baseline, measurements[-1].baseline) == ("capped", "own")
    assert measurements[24].signals.smile > 0.5
    assert measurements[-1].signals.smile == get_last_signals([*RESTING_FACES, *[slight_smile] * 5]).smile


def test_a_smile_is_scaled_in_log_odds_from_a_low_baseline():
    def measure_smile(resting, smiling):
        return get_last_signals(
            [create_face(mouthSmile=resting)] * 25 + [create_face(mouthSmile=smiling)] * 5
        ).smile

    assert measure_smile(0.0005, 0.1) == pytest.approx(measure_smile(0.02, 0.45), abs=0.1)
    assert (measure_smile(0.0005, 0.002), measure_smile(0.02, 1)) == (0, 1)


def test_a_gap_resets_the_smoothing_window():
    measurements = measure_faces(
        [*RESTING_FACES, *[create_face(mouthSmile=0.9, yaw=30)] * 9, Reason.NO_FACE, create_face()]
    )
    assert measurements[-2] is Reason.NO_FACE
    assert (measurements[-1].signals.smile, measurements[-1].signals.head_movement) == (0, None)


def test_blinks_are_counted_but_a_look_down_is_not():
    eyes_closed = create_face(eyeBlink=0.7)
    three_seconds = [eyes_closed] * 2 + [create_face()] * 28
    assert get_last_signals(RESTING_FACES + three_seconds * 2).blink_rate is None
    assert get_last_signals(RESTING_FACES + three_seconds * 15).blink_rate == pytest.approx(20, abs=2)
    assert get_last_signals(RESTING_FACES + ([eyes_closed] * 15 + [create_face()] * 15) * 15).blink_rate == 0


def test_a_low_frame_rate_gives_no_blink_rate():
    assert (
        get_last_signals([create_face()] * 100, times=[index / 2 for index in range(100)]).blink_rate is None
    )


def test_head_rotation_raises_head_movement_and_lowers_facing():
    last = get_last_signals(RESTING_FACES + [create_face(yaw=2 * step) for step in range(16)])
    assert (last.facing, last.head_movement) == (0, pytest.approx(20))


levels, angles = st.floats(0, 1), st.floats(-35, 35)
any_face = st.builds(
    create_face, angles, angles, mouthSmile=levels, browDown=levels, mouthPress=levels, eyeBlink=levels
)


@given(
    st.lists(
        st.tuples(st.sampled_from([0, 0.001, 0.1, 0.5, 9]), any_face | st.sampled_from(Reason)), min_size=12
    )
)
def test_any_frame_sequence_gives_complete_rows_in_range(frames):
    intervals, faces = zip(*frames, strict=True)
    for face, measurement in zip(faces, measure_faces(faces, list(accumulate(intervals))), strict=True):
        row = dict(zip(COLUMNS, next(csv.reader([Row(0, measurement).format_csv()])), strict=True))
        if isinstance(face, Reason) or row["status"] != "ok":
            assert row["reason"]
            assert [name for name in COLUMNS[COLUMNS.index("reason") + 1 :] if row[name]] == ["take"]
        else:
            assert all(0 <= float(row[name]) <= 1 for name in ("smile", "brow_furrow", "lip_press", "facing"))


def is_strained(*answers, is_speaking=False):
    detector = StrainDetector()
    return [
        detector.add_frame(number, signals, is_speaking) for number, signals in answers for _ in range(30)
    ][-1]


def test_strain_requires_two_consecutive_answers():
    furrowed, relaxed, pressed = Signals(brow_furrow=0.5), Signals(brow_furrow=0.1), Signals(lip_press=0.5)
    assert is_strained((1, furrowed), (2, pressed))
    assert not is_strained((1, furrowed))
    assert not is_strained((1, furrowed), (2, relaxed))
    assert not is_strained((1, furrowed), (2, None))
    assert not is_strained((1, furrowed), (3, furrowed))
    assert not is_strained((1, pressed), (2, pressed), is_speaking=True)


def test_the_data_dictionary_lists_every_column():
    with (ASSETS / "web/expression/dictionary.csv").open() as file:
        assert [row["column"] for row in csv.DictReader(file)] == COLUMNS


def measure_pull(pull, smile=0.0003, yaw=0, resting_faces=None):
    resting_faces = resting_faces or [create_face(mouthSmile=0.0001)] * 25
    smiling = create_face(yaw, mouthSmile=smile, lip_corner_pull=0.3 + pull)
    return get_last_signals([*resting_faces, *[smiling] * 5]).smile


def test_lip_corner_geometry_shows_a_smile_that_the_blendshape_misses():
    assert 0 == measure_pull(0.01) < 0.15 < measure_pull(0.035) < measure_pull(0.1) < measure_pull(0.4) == 1


def test_geometry_is_ignored_without_blendshape_gain_or_with_rotation_or_jitter():
    assert measure_pull(0.05, smile=0.0001) == 0
    assert measure_pull(0.05, yaw=25) == 0
    jittering = [create_face(mouthSmile=0.0001, lip_corner_pull=0.29 + index % 2 / 50) for index in range(25)]
    assert measure_pull(0.04, resting_faces=jittering) == 0
