"""Text to speech: one module a vendor."""
