"""Scripted candidates, the audit, and audio replay on virtual time."""
