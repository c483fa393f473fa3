"""The Gradio theme. Its components take their colours from the variables in page.css."""

import gradio as gr

# Each theme variable, and the `--hs-` variable that it reads.
COLOUR_VARIABLES = {
    "body_background_fill": "page",
    "body_text_color": "text",
    "body_text_color_subdued": "muted",
    "background_fill_primary": "surface",
    "background_fill_secondary": "raised",
    "block_background_fill": "surface",
    "block_border_color": "line",
    "block_info_text_color": "muted",
    "block_label_text_color": "muted",
    "block_title_text_color": "text",
    "border_color_primary": "line",
    "color_accent_soft": "accent-soft",
    "input_background_fill": "surface",
    "input_border_color": "edge",
    "input_border_color_focus": "accent",
    "input_placeholder_color": "muted",
    "button_primary_background_fill": "accent",
    "button_primary_background_fill_hover": "accent-strong",
    "button_primary_border_color": "accent",
    "button_primary_text_color": "on-accent",
    "button_primary_text_color_hover": "on-accent",
    "button_secondary_background_fill": "surface",
    "button_secondary_background_fill_hover": "raised",
    "button_secondary_border_color": "edge",
    "button_secondary_text_color": "text",
    "checkbox_background_color_selected": "accent",
    "checkbox_border_color": "edge",
    "checkbox_label_background_fill": "surface",
    "checkbox_label_background_fill_selected": "accent-soft",
    "slider_color": "accent",
}


def create_theme() -> gr.themes.Base:
    colours = {
        f"{name}{suffix}": f"var(--hs-{variable})"
        for name, variable in COLOUR_VARIABLES.items()
        for suffix in ("", "_dark")
    }
    return gr.themes.Base(
        primary_hue="orange",
        neutral_hue="stone",
        radius_size="lg",
        font=["Inter", "system-ui", "sans-serif"],
        font_mono=["ui-monospace", "Menlo", "Consolas", "monospace"],
    ).set(
        **colours,
        color_accent="var(--hs-accent)",
        input_border_width="1px",
        button_border_width="1px",
        checkbox_label_border_width="1px",
        block_title_text_weight="600",
        block_title_text_size="13px",
    )
