import asyncio
import json
import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256

import pytest
import sqlalchemy as sa

from interview.domain.errors import BadInput, Unavailable
from interview.domain.resume import Resume
from interview.isolation import IsolatedRunner
from interview.providers.pdf import html_to_pdf
from interview.services import job_handlers, job_scheduler, resume_cache
from interview.services.container import Services
from interview.session.manager import SessionManager
from interview.storage.store import open_store
from interview.storage.tables import uploads
from interview.storage.uploads import UploadStatus
from tests.hosting import RESUME, build_interview, dump_database, get_job_statuses, poll_until

FAKE_SCAN = b"\x89PNG\r\n\x1a\n stands for a scan"


@pytest.fixture
def sessions(store):
    sessions = SessionManager(Services(store))
    sessions.services.jobs.start()
    yield sessions
    sessions.services.jobs.stop()


@pytest.fixture
def parsed_filenames(monkeypatch):
    """The filename of each parse. The first parse of a scan fails, and later ones return the sample."""
    filenames = []
    read_resume = job_handlers.read_resume

    def record_and_read(data, filename, *rest):
        filenames.append(filename)
        if data == FAKE_SCAN and filenames.count(filename) == 1:
            raise Unavailable("Text recognition stopped.")
        return (
            read_resume(RESUME.encode(), "resume.md")
            if data == FAKE_SCAN
            else read_resume(data, filename, *rest)
        )

    for module in (job_handlers, job_scheduler):
        monkeypatch.setattr(module, "read_resume", record_and_read)
    return filenames


async def test_file_is_parsed_once_per_owner_without_launching_queue(parsed_filenames, home):
    jobs = Services(open_store()).jobs
    jobs.start()
    resumes = await asyncio.gather(
        *(jobs.read_resume(owner, RESUME.encode(), f"{owner}.md") for owner in ("ann", "ann", "bob"))
    )
    jobs.delete_jobs("ann")
    jobs.stop()
    assert resumes[0] == resumes[1] == resumes[2]
    assert sorted(parsed_filenames) == ["ann.md", "bob.md"]
    assert not list(home.glob("*jobs*"))


async def test_a_scan_is_one_job_that_can_be_retried_and_erased(sessions, store, parsed_filenames):
    def upload_resume():
        return sessions.services.jobs.read_resume("ann", FAKE_SCAN, "scan.png")

    with pytest.raises(BadInput, match="recognition stopped"):
        await upload_resume()
    first, second = await asyncio.gather(upload_resume(), upload_resume())
    assert first == second == await upload_resume()
    assert (len(parsed_filenames), len(get_job_statuses(store))) == (2, 1)
    assert b"stands for a scan" not in dump_database(store)
    assert first.name.encode() not in dump_database(store)

    await sessions.erase_owner("ann")
    assert get_job_statuses(store) == {}


async def test_a_scan_whose_decoder_crashes_gets_one_error_and_is_not_retried(sessions, store, monkeypatch):
    attempted_filenames = []

    def crash_decoder(data, filename, *rest):
        attempted_filenames.append(filename)
        IsolatedRunner(timeout=30, max_memory_bytes=1 << 30).run("image", os.abort)

    monkeypatch.setattr(job_handlers, "read_resume", crash_decoder)
    monkeypatch.setattr(job_scheduler, "needs_ocr", lambda *_: True)
    with pytest.raises(BadInput):
        await sessions.services.jobs.read_resume("ann", FAKE_SCAN, "scan.png")
    await asyncio.to_thread(sessions.services.jobs.wait_for_jobs, store.list_owned_ids("ann")[0])
    assert (attempted_filenames, list(get_job_statuses(store).values())) == (["scan.png"], ["SUCCESS"])
    assert b"stands for a scan" not in dump_database(store)


def test_a_worker_reads_the_scan_and_finishes_it_after_sigterm(postgres, configure):
    import pymupdf

    configure(DATABASE_URL=postgres.create_database())
    page = "<h1>Ann Lee</h1><h2>Experience</h2><p>Nurse, Mercy Hospital, 2019 - 2023</p>"
    page += "<ul><li>Cut falls on the ward by a third with hourly rounds</li></ul>"
    scan = pymupdf.open(stream=html_to_pdf(page, ""))[0].get_pixmap(dpi=110).tobytes("png")
    store = open_store()
    sessions = SessionManager(Services(store))
    sessions.services.jobs.start(runs_jobs=False)
    sessions.services.jobs.launch_queue()
    resume_future = ThreadPoolExecutor().submit(
        asyncio.run, sessions.services.jobs.read_resume("ann", scan, "scan.png")
    )
    worker = subprocess.Popen([sys.executable, "-c", "from interview.cli.main import main; main(['worker'])"])
    try:
        poll_until(lambda: "PENDING" in get_job_statuses(store).values())
        worker.terminate()
        assert "Mercy" in resume_future.result().work[0].name
        assert worker.wait(60) == 0
    finally:
        worker.kill()
        sessions.services.jobs.stop()
    assert list(get_job_statuses(store).values()) == ["SUCCESS"]


def test_only_idle_anonymous_interviews_expire(store, configure):
    configure(HOTSEAT_KEEP_HOURS=0.01 / 3600)
    owners = ("visitor-1", "account-1", "local")
    for owner in owners:
        store.create(build_interview(), owner)
    time.sleep(0.02)
    Services(store).jobs.delete_expired()
    assert [len(store.list_summaries(owner)) for owner in owners] == [0, 1, 1]


async def test_a_parsed_resume_is_cached_only_in_memory_until_expiry_or_deletion(
    parsed_filenames, monkeypatch
):
    store = open_store()
    sessions = SessionManager(Services(store))

    def upload_resume():
        return sessions.services.jobs.read_resume("local", RESUME.encode(), "resume.md")

    assert (await upload_resume()).name.encode() not in dump_database(store)
    interview = build_interview()
    store.create(interview, "local")
    await sessions.delete_interview(interview.id, "local")
    await upload_resume()
    monkeypatch.setattr(resume_cache, "TTL_SECONDS", 0)
    sessions.services.jobs.delete_expired()
    await upload_resume()
    assert len(parsed_filenames) == 3


def test_an_uncollected_result_expires(store, monkeypatch):
    monkeypatch.setattr("interview.storage.uploads.RESULT_TTL_SECONDS", -1)
    store.uploads.save_upload("upload", "local", UploadStatus(filename="scan.png"), FAKE_SCAN)
    assert store.delete_expired(10) == []
    store.uploads.update_status("upload", UploadStatus(resume=Resume(name="Quillfeather")))
    Services(store).jobs.delete_expired()
    assert b"Quillfeather" not in dump_database(store)


def test_audit_sampling_rate_follows_setting(configure):
    digests = [sha256(bytes(number)).hexdigest() for number in range(2000)]
    assert not any(map(job_scheduler.should_audit, digests))
    configure(HOTSEAT_AUDIT_PERCENT=5)
    assert 70 < sum(map(job_scheduler.should_audit, digests)) < 130


async def test_audit_result_is_stored_in_upload_row(configure):
    configure(HOTSEAT_AUDIT_PERCENT=100)
    store = open_store()
    sessions = SessionManager(Services(store))
    sessions.services.jobs.start()

    def load_audit():
        with store.database.read() as connection:
            return connection.scalar(sa.select(uploads.c.audit))

    try:
        await sessions.services.jobs.read_resume("ann", RESUME.encode(), "resume.md")
        assert "faults" in json.loads(await asyncio.to_thread(poll_until, load_audit))
        assert store.uploads.load_status(store.list_owned_ids("ann")[0]).resume is None
    finally:
        await asyncio.to_thread(sessions.services.jobs.stop)
