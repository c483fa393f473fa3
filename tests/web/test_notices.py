import pytest

from interview.report.templates import render_template
from interview.web.ui.account import is_disk_temporary
from interview.web.ui.report import describe_share_link


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ("127.0.0.1:7860", "only on this computer"),
        ("localhost", "only on this computer"),
        ("[::1]:7860", "only on this computer"),
        ("192.168.1.5:7860", "only on your network"),
        ("hotseat.test", "Anyone with this link"),
    ],
)
def test_the_share_notice_names_its_audience_and_the_facial_timeline(host, expected):
    notice = describe_share_link(f"http://{host}/shared/token")
    assert expected in notice and "facial signals" in notice


def test_sqlite_on_a_space_is_temporary_even_under_data(configure):
    assert not is_disk_temporary(is_sqlite=True)
    configure(SPACE_ID="someone/hotseat", HOTSEAT_HOME="/data")
    assert is_disk_temporary(is_sqlite=True) and not is_disk_temporary(is_sqlite=False)
    configure(HOTSEAT_TEMPORARY_DISK=0)
    assert not is_disk_temporary(is_sqlite=True)


@pytest.mark.parametrize(
    ("owner_type", "expected_text"), [("visitor", "keep your history"), ("account", "keeps your")]
)
@pytest.mark.parametrize("is_temporary", [True, False])
def test_a_temporary_disk_promises_no_lasting_history(owner_type, expected_text, is_temporary):
    values = {"name": "", "cookies_refused": False, "retention": "24 hours", "offers_sign_in": True}
    html = render_template(
        "page/account.html",
        owner_type=owner_type,
        clear_storage_script="",
        is_disk_temporary=is_temporary,
        **values,
    )
    assert (expected_text in html) != is_temporary
