"""Changes a hand-written file only where its meaning has changed, and keeps its comments."""

import copy
import difflib
import io
import json
from collections.abc import Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.constructor import RoundTripConstructor
from ruamel.yaml.util import load_yaml_guess_indent

from engine.files.layout import laid_out_like
from engine.files.reader import key_of
from engine.files.writer import fits_a_line, simple


class _AsText(RoundTripConstructor):
    """A unit may be called 2024-13-45, which is no date."""


_AsText.add_constructor("tag:yaml.org,2002:timestamp", RoundTripConstructor.construct_scalar)


def rewritten(data: bytes, before: Mapping[str, Any], after: Mapping[str, Any]) -> bytes:
    """`before` is what the file means, in the same terms as `after`."""
    encoding = json.detect_encoding(data)
    text = data.decode(encoding).replace("\r\n", "\n")
    yaml = YAML()
    yaml.Constructor, yaml.preserve_quotes, yaml.width = _AsText, True, 100_000
    _, indent, offset = load_yaml_guess_indent(text, yaml=_Unread())
    if offset is not None:
        yaml.indent(mapping=offset or 2, sequence=indent, offset=offset)
    tree = yaml.load(text)
    yaml.dump(_patched(tree, simple(dict(before)), simple(dict(after))), output := io.StringIO())
    end = "\r\n" if "\r\n" in data.decode(encoding) else "\n"
    return laid_out_like(text, output.getvalue()).replace("\n", end).encode(encoding)


class _Unread(YAML):
    """For guessing the indentation without parsing the file a second time."""

    def load(self, stream: Any) -> None:
        return None


def _patched(node: Any, before: Any, after: Any) -> Any:
    if before == after:
        return node
    if isinstance(node, CommentedMap | CommentedSeq) and node.anchor.value:
        # Its aliases must stay as they were.
        node = copy.deepcopy(node)
        node.yaml_set_anchor(None)
    if isinstance(node, CommentedMap) and isinstance(before, dict) and isinstance(after, dict):
        written = {key_of(str(key)): key for key in node}
        for key in {**before, **after}:
            place = written.get(key_of(key))
            if key not in after:
                # What is left out has its default, which a key that the file spells out must not hide.
                node.pop(place, None)
            elif place is not None:
                node[place] = _patched(node[place], before.get(key, {}), after[key])
            elif after[key] != before.get(key):
                node[key] = _fresh(after[key], True)
        return node
    if isinstance(node, CommentedSeq) and isinstance(before, list) and isinstance(after, list):
        places = [index for index, item in enumerate(node) if item is not None]
        if len(places) == len(before):
            _patch_items(node, places, before, after)
            return node
    return _fresh(after, True)


def _patch_items(node: CommentedSeq, places: list[int], before: list[Any], after: list[Any]) -> None:
    matcher = difflib.SequenceMatcher(None, list(map(repr, before)), list(map(repr, after)), autojunk=False)
    # From the end, so that the places of the earlier ones hold.
    for change, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        shared = min(end - start, new_end - new_start)
        for index in reversed(range(start + shared, end)):
            del node[places[index]]
        at = places[start + shared - 1] + 1 if start + shared else 0
        for item in reversed(after[new_start + shared : new_end]):
            node.insert(at, _fresh(item, False))
        for step in range(shared if change != "equal" else 0):
            place = places[start + step]
            node[place] = _patched(node[place], before[start + step], after[new_start + step])
    if not node:
        node.fa.set_flow_style()


def _fresh(value: Any, keyed: bool) -> Any:
    node: CommentedMap | CommentedSeq
    if isinstance(value, dict):
        node, flow = CommentedMap((key, _fresh(each, True)) for key, each in value.items()), keyed or fits_a_line(value)
    elif isinstance(value, list):
        node, flow = CommentedSeq(_fresh(each, False) for each in value), not any(type(each) is dict for each in value)
    else:
        return value
    if flow:
        node.fa.set_flow_style()
    return node
