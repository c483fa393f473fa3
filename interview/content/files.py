"""Reading a YAML file of `assets`."""

from pathlib import Path
from typing import Any

import yaml

from interview.settings import ASSETS

# What parsing a malformed pack or case can raise.
CONTENT_ERRORS = (yaml.YAMLError, ValueError, KeyError, TypeError, AttributeError)


def read_asset(path: str | Path) -> Any:
    return yaml.load((ASSETS / path).read_bytes(), yaml.CSafeLoader)


def read_text_mapping(path: Path) -> Any:
    """Return the YAML at `path` with every scalar as text, so that an alias such as "no" stays a word."""
    return yaml.load(path.read_bytes(), yaml.CBaseLoader) or {}
