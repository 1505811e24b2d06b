"""Writes YAML into the user's folder."""

import itertools
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from engine.battle.complaint import Complaint
from engine.files.places import saved
from engine.files.saves import file_name


def save_new(folder: str, name: str, keys: Mapping[str, Any]) -> Path:
    """Never over another file, and only once however often it is asked."""
    name = re.sub(r" \(\d+\)$", "", name)[:54]
    try:
        saved(folder).mkdir(parents=True, exist_ok=True)
        for copy in itertools.count(1):
            title = name if copy == 1 else f"{name} ({copy})"
            path = saved(folder, f"{file_name(name)}{f'-{copy}' * (copy > 1)}.yaml")
            text = yaml.safe_dump(
                {"name": title, **keys} | {"name": title},
                None,
                sort_keys=False,
                default_flow_style=None,
                allow_unicode=True,
                width=120,
                encoding="utf-8",
            )
            if not path.exists():
                with path.open("xb") as file:
                    file.write(text)
            if path.read_bytes() == text:
                break
    except OSError as error:
        raise Complaint(f"Could not save {name} in {saved(folder)}: {error.strerror}") from error
    return path
