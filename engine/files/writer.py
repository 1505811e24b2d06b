"""Keys and values as YAML that a person would write: a line for each piece, unit or trait."""

from collections.abc import Mapping
from typing import Any

import yaml

WIDTH = 100_000
"""PyYAML would break a line in the middle of a point."""


class _Line(dict[str, Any]):
    pass


class _Dumper(yaml.CSafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(_Line, lambda dumper, keys: dumper.represent_mapping("tag:yaml.org,2002:map", keys, True))


def simple(value: Any) -> Any:
    """Only dicts, lists and scalars, with 3.0 as 3."""
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if isinstance(value, list | tuple):
        return [simple(each) for each in value]
    return {key: simple(each) for key, each in value.items()} if isinstance(value, dict) else value


def fits_a_line(item: Mapping[str, Any]) -> bool:
    """Of an item in a list. A whole unit, or a side with its units, does not."""
    return not {"stats", "units", "traits", "skills", "weapons"} & item.keys()


def dumped(keys: Mapping[str, Any]) -> bytes:
    def lined(value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return [_Line(each) if isinstance(each, dict) and fits_a_line(each) else each for each in value]

    tree = {key: lined(value) for key, value in simple(dict(keys)).items()}
    flow = None if any(isinstance(value, dict | list) for value in tree.values()) else False
    text: bytes = yaml.dump(
        tree, None, _Dumper, sort_keys=False, default_flow_style=flow, allow_unicode=True, width=WIDTH, encoding="utf-8"
    )
    return text
