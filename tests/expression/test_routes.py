import json
from http.client import HTTPConnection
from xml.etree import ElementTree

import numpy as np
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from interview.expression.table import COLUMNS, HEADER
from tests.expression.clips import encode_jpeg, load_webcam_image, write_video
from tests.hosting import PROXY_HEADERS, poll_until, post_interview

GREY_JPEG = encode_jpeg(np.full((48, 64, 3), 128, np.uint8))


def connect_camera(http_server, client, interview_id):
    address = f"{http_server.url.replace('http', 'ws')}/hotseat/cameras/one?interview={interview_id}"
    cookie = {"Cookie": f"hotseat={client.cookies['hotseat']}"}
    return connect(address, additional_headers=PROXY_HEADERS | cookie, proxy=None)


def test_only_its_owner_can_send_frames_to_an_interview_or_download_its_table(
    http_server, create_client, landmarker
):
    owner, other_owner = create_client(), create_client()
    interview_id = post_interview(owner).rsplit("/", 1)[1]
    post_interview(other_owner)
    table_path = f"/hotseat/signals/{interview_id}.csv"
    assert other_owner.get(table_path).status_code == 404
    assert (
        other_owner.post(f"/hotseat/cameras/one?interview={interview_id}", content=GREY_JPEG).status_code
        == 404
    )
    with pytest.raises(InvalidStatus):
        connect_camera(http_server, other_owner, interview_id)
    assert owner.get(table_path).text == HEADER

    with connect_camera(http_server, owner, interview_id) as camera:

        def send_frame(frame):
            camera.send(frame)
            return json.loads(camera.recv())

        poll_until(lambda: send_frame(GREY_JPEG).get("reason") == "no face")
        assert "not a complete color JPEG" in send_frame(b"words")["detail"]
    poll_until(lambda: "camera off" in owner.get(table_path).text)
    assert "no face" in owner.get(table_path).text


def test_a_video_upload_may_exceed_the_default_body_limit(create_client, face_directory, tmp_path):
    video = write_video(
        tmp_path / "a.mov", [load_webcam_image(face_directory / "london/002_neutral.jpg")] * 5
    ).read_bytes()
    padded = video + (8 + (30 << 20)).to_bytes(4) + b"free" + bytes(30 << 20)
    *updates, last = map(
        json.loads, create_client().post("/hotseat/signals/file?name=a.mov", content=padded).iter_lines()
    )
    assert last == {"finished": True}
    assert "".join(update["lines"] for update in updates).count(",ok,") == 5


def test_an_invalid_file_returns_an_error_and_releases_its_semaphore(create_client, landmarker):
    client = create_client()
    for _ in range(4):
        reply = client.post("/hotseat/signals/file?name=notes.txt", content=b"Not a picture.")
        assert reply.json()["detail"].startswith("notes.txt is not an image or a video")


def test_one_client_cannot_hold_both_upload_slots(http_server, create_client, landmarker):
    first, second = create_client(), create_client()
    first.get("/")
    path = "/hotseat/signals/file?name=grey.jpg"
    stalled_upload = HTTPConnection(http_server.url.removeprefix("http://"))
    cookie = {"Cookie": f"hotseat={first.cookies['hotseat']}", "Content-Length": "1000"}
    stalled_upload.request("POST", path, b"the start", PROXY_HEADERS | cookie)
    poll_until(lambda: "Another file of yours" in first.post(path, content=GREY_JPEG).text)
    assert "no face" in second.post(path, content=GREY_JPEG).text
    stalled_upload.close()
    assert "no face" in first.post(path, content=GREY_JPEG).text


def test_a_lossless_jpeg_upload_does_not_crash_the_server(create_client, data, landmarker):
    client = create_client()
    content = (data / "faults/lossless_grey.jpg").read_bytes()
    *updates, last = map(
        json.loads, client.post("/hotseat/signals/file?name=a.jpg", content=content).iter_lines()
    )
    assert last == {"finished": True}
    assert updates[0]["isImage"]
    assert client.get("/healthz").status_code == 200


def test_annotations_become_an_elan_document_with_text_escaped(create_client):
    annotation = {"tier": "speech", "start": 1, "end": 2.5, "text": "<b> & \x00"}
    response = create_client().post(
        "/hotseat/signals/elan", json={"media_name": "a b.mp4", "annotations": [annotation]}
    )
    document = ElementTree.fromstring(response.json()["document"])
    assert document.findtext("TIER[@TIER_ID='speech']//ANNOTATION_VALUE") == "<b> & "
    assert document.find("HEADER/MEDIA_DESCRIPTOR").get("RELATIVE_MEDIA_URL") == "./a%20b.mp4"
    assert (
        create_client()
        .post("/hotseat/signals/elan", json={"annotations": [annotation | {"tier": "x"}]})
        .status_code
        == 422
    )


def test_an_abandoned_upload_has_a_stop_row_and_releases_its_semaphore(create_client, landmarker, tmp_path):
    video = write_video(tmp_path / "long.mkv", [np.full((48, 64, 3), 128, np.uint8)] * 5000).read_bytes()
    client = create_client()
    client.get("/")
    with client.stream("POST", "/hotseat/signals/file?name=long.mkv&take=7", content=video) as response:
        update = json.loads(next(response.iter_lines()))
    stop_row = dict(zip(COLUMNS, update["stopLine"].split(","), strict=True))
    assert (stop_row["reason"], stop_row["take"]) == ("partial: stopped", "7")
    assert 0 < update["progress"] < 1
    assert "no face" in client.post("/hotseat/signals/file?name=grey.jpg", content=GREY_JPEG).text
