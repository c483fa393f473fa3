"""The Gradio page: one module a screen."""
