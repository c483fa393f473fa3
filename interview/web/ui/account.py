"""The footer of the set-up screen: the retention notice, sign-in and Delete my data."""

import json

import gradio as gr

from interview.domain.errors import Conflict
from interview.domain.owners import ACCOUNT_PREFIX, LOCAL_OWNER
from interview.report.templates import render_template
from interview.settings import get_settings
from interview.web.owners import get_cookie_session, get_owner, has_valid_cookie
from interview.web.routes import signin
from interview.web.ui.events import REPEATABLE, UNQUEUED, get_session_manager, show_errors
from interview.web.ui.keys import build_key_panel

CONFIRMATION_LABEL = "Yes, delete all my interviews"
# The set-up form and unsent drafts are saved in the tab. A cross-site frame may be refused storage.
CLEAR_STORAGE_SCRIPT = "try { sessionStorage.clear() } catch {}"


def build_account_footer(recipients: gr.HTML) -> None:
    """`recipients` is where the page says which vendors receive the user's data."""
    with gr.Column(elem_id="hs-account"):
        notices = gr.HTML(padding=False)
        with gr.Column():  # one cell of the grid
            build_key_panel(recipients)
        _build_deletion_controls()
    gr.on(None, render_notices, None, notices, **UNQUEUED)


async def render_notices(request: gr.Request) -> str:
    store, owner = get_session_manager(request).services.store, get_owner(request)
    retention_seconds = store.get_retention_seconds(owner)
    return render_template(
        "page/account.html",
        owner_type=_get_owner_type(owner),
        name=get_cookie_session(request).get("name"),
        cookies_refused=owner != LOCAL_OWNER and not has_valid_cookie(request),
        retention=_format_duration(retention_seconds / 3600) if retention_seconds else None,
        is_disk_temporary=is_disk_temporary(store.database.is_sqlite),
        clear_storage_script=CLEAR_STORAGE_SCRIPT,
        offers_sign_in=signin.is_offered(),
    )


def _build_deletion_controls() -> None:
    # By these classes, client/confirmation.js ignores the second tap of a double tap.
    with gr.Row(elem_classes="hs-actions"):
        delete_button = gr.Button(
            "Delete my data", size="sm", elem_classes=["hs-fit", "hs-confirmation-trigger"]
        )
        confirm_button = gr.Button(
            CONFIRMATION_LABEL,
            variant="stop",
            size="sm",
            elem_classes=["hs-fit", "hs-confirmation"],
            visible=False,
        )
        cancel_button = gr.Button("Keep them", size="sm", elem_classes="hs-fit", visible=False)

    buttons = [delete_button, confirm_button, cancel_button]
    for button, is_confirming in ((delete_button, True), (cancel_button, False)):
        visibilities = (not is_confirming, is_confirming, is_confirming)
        updates = [gr.update(visible=is_visible) for is_visible in visibilities]
        button.click(None, None, buttons, js=f"() => {json.dumps(updates)}", show_api=False)
    # The form and History still show the deleted data, so the page is replaced.
    confirm_button.click(erase_data, confirm_button, **REPEATABLE).success(
        None, js=f"() => {{ {CLEAR_STORAGE_SCRIPT} location.replace('/deleted') }}", show_api=False
    )


@show_errors
async def erase_data(button_label: str, request: gr.Request) -> None:
    # Gradio identifies events by index, so a tab left open through an upgrade may send another event here.
    if button_label != CONFIRMATION_LABEL:
        raise Conflict("This page is out of date. Reload it.")
    await get_session_manager(request).erase_owner(get_owner(request))


def is_disk_temporary(is_sqlite: bool) -> bool:
    """Return whether a restart erases the database. A Space's disk is ephemeral, /data included."""
    if (configured := get_settings().hotseat_temporary_disk) is not None:
        return configured
    return bool(get_settings().space_id) and is_sqlite


def _get_owner_type(owner: str) -> str:
    if owner == LOCAL_OWNER:
        return "local"
    return "account" if owner.startswith(ACCOUNT_PREFIX) else "visitor"


def _format_duration(hours: float) -> str:
    if hours >= 48:
        count, unit = hours / 24, "day"
    elif hours >= 1:
        count, unit = hours, "hour"
    else:
        count, unit = hours * 60, "minute"
    return f"{round(count, 1):g} {unit}{'' if count == 1 else 's'}"
