"""The key panel: sign-ins and keys for a visitor, and the local user's unused keys and local models."""

import asyncio
from typing import Any

import gradio as gr

from interview.domain.errors import Unavailable
from interview.domain.owners import LOCAL_OWNER
from interview.providers.cloud_voices import VOICE_VENDORS
from interview.providers.llm.presets import PRESETS
from interview.providers.unused_keys import find_unused_keys
from interview.report.templates import render_template
from interview.services.credentials import KEY_IDLE_TIMEOUT_HOURS, CredentialManager
from interview.settings import get_settings
from interview.web.owners import get_owner
from interview.web.routes import signin
from interview.web.ui.events import REPEATABLE, UNQUEUED, get_session_manager, show_errors

Updates = dict[Any, Any]  # by component


def _get_credentials(request: gr.Request) -> CredentialManager:
    return get_session_manager(request).services.credentials


def build_key_panel(recipients: gr.HTML) -> None:
    """`recipients` is updated with who receives the user's data, on load and whenever a key changes."""
    status = gr.HTML(padding=False, elem_id="hs-llm-status")
    with gr.Row(elem_id="hs-available-keys"):
        # The page's configuration is public, so these get their labels only in the local user's response.
        key_buttons = {
            key.provider: gr.Button("", size="sm", elem_classes="hs-fit", visible=False)
            for key in find_unused_keys()
        }
        find_models_button = gr.Button(
            "Look for Ollama or llama.cpp", size="sm", elem_classes="hs-fit", visible=False
        )
        forget_button = gr.Button("Forget my key or model", size="sm", elem_classes="hs-fit", visible=False)
    # The choices differ by request, so `enable_local_model` validates the value, and not Gradio.
    with gr.Row(elem_id="hs-local-models", elem_classes="hs-actions", visible=False) as model_row:
        model_field = gr.Dropdown([], label="Local model", allow_custom_value=True, interactive=True)
        use_model_button = gr.Button("Use this model", size="sm", elem_classes="hs-fit")
    with gr.Accordion("Use your own language model key", open=False, elem_id="hs-own-key"):
        with gr.Row():
            provider_field = gr.Dropdown(
                [(preset.label, name) for name, preset in PRESETS.items() if preset.is_hosted],
                value=None,
                label="Provider",
                filterable=False,
            )
            key_field = gr.Textbox(label="API key", type="password", scale=2)
        with gr.Row(elem_classes="hs-actions"):
            use_button = gr.Button("Use this key", size="sm", elem_classes="hs-fit")

    async def render_keys(request: gr.Request) -> Updates:
        credentials, owner = _get_credentials(request), get_owner(request)
        wording = await asyncio.to_thread(credentials.describe_wording, owner)
        has_own_llm = credentials.has_own_llm(owner)
        updates: Updates = {
            status: render_template(
                "page/own_key.html",
                wording=wording,
                idle_hours=KEY_IDLE_TIMEOUT_HOURS,
                has_own_llm=has_own_llm,
                offers_hugging_face=owner != LOCAL_OWNER and signin.is_inference_offered(),
                is_framed=bool(get_settings().space_id),
            ),
            find_models_button: gr.update(visible=owner == LOCAL_OWNER and not has_own_llm),
            model_row: gr.update(visible=False),
            recipients: render_template(
                "page/recipients.html", sentence=credentials.describe_recipients(owner)
            ),
            key_field: "",
            forget_button: gr.update(visible=credentials.has_removable_credentials(owner)),
        }
        updates |= {button: gr.update(visible=False) for button in key_buttons.values()}
        for key in credentials.list_available_keys(owner):
            sent_data = "speech" if key.provider in VOICE_VENDORS else "resume and answers"
            label = f"Use your {key.key_name}: {key.label} receives your {sent_data}"
            updates[key_buttons[key.provider]] = gr.update(value=label, visible=True)
        return updates

    async def use_key(provider: str | None, secret: str | None, request: gr.Request) -> Updates:
        await _get_credentials(request).add_key(get_owner(request), provider or "", secret or "")
        return await render_keys(request)

    def bind_key_button(provider: str, button: gr.Button) -> None:
        async def enable_key(request: gr.Request) -> Updates:
            await _get_credentials(request).enable_available_key(get_owner(request), provider)
            return await render_keys(request)

        button.click(show_errors(enable_key), None, outputs, **REPEATABLE)

    async def find_models(request: gr.Request) -> Updates:
        models = await _get_credentials(request).list_local_models(get_owner(request))
        labels = [model.label for model in models]
        if not labels:
            raise Unavailable("No model is served by Ollama on port 11434 or llama.cpp on port 8080.")
        return {model_row: gr.update(visible=True), model_field: gr.update(choices=labels, value=labels[0])}

    async def use_model(label: str | None, request: gr.Request) -> Updates:
        await _get_credentials(request).enable_local_model(get_owner(request), label or "")
        return await render_keys(request)

    async def forget_key(request: gr.Request) -> Updates:
        _get_credentials(request).remove_credentials(get_owner(request))
        return await render_keys(request)

    outputs = [
        status,
        recipients,
        key_field,
        forget_button,
        find_models_button,
        model_row,
        *key_buttons.values(),
    ]
    key_inputs = [provider_field, key_field]
    gr.on(None, show_errors(render_keys), None, outputs, **UNQUEUED)
    gr.on([use_button.click, key_field.submit], show_errors(use_key), key_inputs, outputs, **REPEATABLE)
    find_models_button.click(show_errors(find_models), None, [model_row, model_field], **REPEATABLE)
    use_model_button.click(show_errors(use_model), model_field, outputs, **REPEATABLE)
    forget_button.click(show_errors(forget_key), None, outputs, **REPEATABLE)
    for provider, button in key_buttons.items():
        bind_key_button(provider, button)
