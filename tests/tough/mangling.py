"""Seeded damage: to a file's bytes, to its words and lines, and to the values that it holds."""

import copy
import re

NUMBERS = (0, 0, 1, 1, -1, 2, 3, 7, 12, 20, -20, 24, 50, 100, -100, 240, 1000, 0.1, 0.5, 0.001, 1e-300, 10**5, 2**63)
WORDS = ("", "No", "Nobody", "\0", "Å" * 24, "<b>&", "{0}", "%s", "../x.yaml", "C:\\x.yaml", "²", "٣", "x" * 300)
VALUES = (*NUMBERS, *WORDS, 1e300, None, True, False, [], {}, [[]], [0, 0], [[0, 0]] * 3, {"name": "x"}, "50d6+999")
MARKS = (
    *"[]{}:,-&*!|>?#%@'\"\\\n\r\t \0\x85\u2028\ufeff😀",
    *("", "nan", "1e999", "9" * 5000, "&a ", "*a", "<<: ", "? ", "---\n", "!!set ", "\\ud800", "~", "- ", ": "),
)
TOKEN = re.compile(r"-?[\d.]+|[^\W\d][\w ]*")


def places_in(node):
    for key, value in enumerate(node) if isinstance(node, list) else node.items():
        yield node, key
        if isinstance(value, list | dict):
            yield from places_in(value)


def mangle_tree(tree, chance):
    """Half of the changes keep a value's type, since those are the ones that get past a schema."""
    if not (places := list(places_in(tree))):
        return
    node, key = chance.choice(places)
    old, roll = node[key], chance.random()
    if roll < 0.15:
        del node[key]
    elif roll < 0.35:
        node[key] = copy.deepcopy(chance.choice(VALUES))
    elif roll < 0.45:
        other, name = chance.choice(places)
        if isinstance(node, list):
            node.insert(key, copy.deepcopy(old))
        else:
            node[str(name)] = copy.deepcopy(other[name])
    elif type(old) in (int, float):
        node[key] = chance.choice(NUMBERS)
    elif isinstance(old, bool):
        node[key] = not old
    else:
        alike = [each[name] for each, name in places if type(each[name]) is type(old)]
        node[key] = copy.deepcopy(chance.choice([*alike, *WORDS] if isinstance(old, str) else alike))


def mangled_text(text, chance):
    at, roll, lines = chance.randint(0, len(text)), chance.random(), text.splitlines(keepends=True)
    if roll < 0.4 or not (tokens := list(TOKEN.finditer(text))):
        return text[:at] + chance.choice(MARKS) + text[at + chance.choice((0, 0, 1, 9)) :]
    if roll < 0.7:
        token = chance.choice(tokens)
        new = chance.choice((chance.choice(tokens)[0], str(chance.choice(NUMBERS)), chance.choice(MARKS)))
        return text[: token.start()] + new + text[token.end() :]
    if roll < 0.75:
        return text[:at]
    line = lines.pop(chance.randrange(len(lines)))
    for _ in range(chance.randint(0, 2)):
        lines.insert(chance.randint(0, len(lines)), chance.choice((line, "  " + line, line.lstrip())))
    return "".join(lines)


def mangled_bytes(text, chance):
    data = bytearray(text.encode(chance.choice(("utf-8", "utf-8", "utf-8-sig", "utf-16"))))
    at = chance.randint(0, len(data))
    data[at : at + chance.randint(0, 3)] = chance.randbytes(chance.randint(0, 3))
    return bytes(data)


def mangled(text, chance, load, dump):
    """As bytes. `load` and `dump` turn the text into a tree and back."""
    roll, times = chance.random(), chance.choice((1, 1, 1, 2, 3))
    if roll < 0.08:
        return mangled_bytes(text, chance)
    if roll < 0.35:
        for _ in range(times):
            text = mangled_text(text, chance)
        return text.encode()
    tree = load(text)
    for _ in range(times):
        mangle_tree(tree, chance)
    return dump(tree).encode()
