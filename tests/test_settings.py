import re
from pathlib import Path

import pytest

from interview.domain.errors import BadInput
from interview.settings import Settings, get_settings
from tests.isolation import SETTING_VARIABLES

ENV_EXAMPLE = (Path(__file__).parents[1] / ".env.example").read_text()
COMMENTED_VARIABLE = re.compile(r"^#([A-Z_]+)=", re.MULTILINE)


def test_the_example_lists_every_setting_once_and_no_other():
    assert sorted(COMMENTED_VARIABLE.findall(ENV_EXAMPLE)) == sorted(SETTING_VARIABLES)


def test_the_example_loads_with_every_line_uncommented(tmp_path):
    (tmp_path / ".env").write_text(COMMENTED_VARIABLE.sub(r"\1=", ENV_EXAMPLE))
    loaded, defaults = Settings(_env_file=tmp_path / ".env"), Settings()
    numeric_fields = {name for name, value in defaults if isinstance(value, int | float)}
    assert loaded.model_dump(include=numeric_fields) == defaults.model_dump(include=numeric_fields)
    assert loaded.hotseat_ice_servers[0].username == "name"


@pytest.fixture
def dot_env(tmp_path, monkeypatch):
    monkeypatch.setitem(Settings.model_config, "env_file", tmp_path / ".env")
    return tmp_path / ".env"


def test_dot_env_with_bom_is_read_and_environment_overrides_it(dot_env, monkeypatch):
    dot_env.write_bytes("A_KEY=first\r\nB_KEY=second\r\nHOTSEAT_MODELS=~/models\r\n".encode("utf-8-sig"))
    monkeypatch.setenv("B_KEY", "other")
    monkeypatch.delenv("HOTSEAT_MODELS", raising=False)
    assert [get_settings().get_key(name) for name in ("A_KEY", "B_KEY", "C_KEY")] == ["first", "other", ""]
    assert get_settings().hotseat_models == Path.home() / "models"
    assert "first" not in repr(get_settings())


def test_non_utf8_dot_env_is_rejected(dot_env):
    dot_env.write_text("A_KEY=first\n", "utf-16")
    with pytest.raises(BadInput, match="not UTF-8"):
        get_settings()
