"""The README and the pages under docs/, as a Markdown reader finds them."""

import re
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt

from engine.files.places import shipped


class Example(NamedTuple):
    line: int
    language: str
    """As its fence names it; or 'indented', or 'inline'."""
    text: str
    output: str | None = None
    """A `text` block that comes next among the page's blocks."""


class Page:
    def __init__(self, path):
        self.path = path

    def __str__(self):
        return self.path.name

    @cached_property
    def _tokens(self):
        return MarkdownIt("commonmark").enable("table").parse(self.path.read_text("utf-8"))

    def _spans(self, *kinds):
        for token in self._tokens:
            yield from ((token.map[0] + 1, span) for span in token.children or () if span.type in kinds)

    def blocks(self):
        found = []
        for token in self._tokens:
            if token.type in ("fence", "code_block"):
                language = token.info.strip() if token.type == "fence" else "indented"
                if language == "text" and found and found[-1].output is None:
                    found[-1] = found[-1]._replace(output=token.content)
                else:
                    found.append(Example(token.map[0] + 1, language, token.content))
        return found

    def commands_in_prose(self):
        spans = self._spans("code_inline")
        return [Example(line, "inline", span.content) for line, span in spans if _is_command(span.content)]

    def files(self):
        """Each YAML example, by the name in its first line."""
        texts = (each.text for each in self.blocks() if each.language == "yaml")
        return {name: text for text in texts if (name := file_name(text))}

    def links(self):
        spans = self._spans("link_open", "image")
        return [(line, span.attrGet("href") or span.attrGet("src")) for line, span in spans]

    def anchors(self):
        """As GitHub makes them."""
        headings = (words.content for opening, words in pairwise(self._tokens) if opening.type == "heading_open")
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def file_name(yaml):
    found = re.match(r"# (\S+\.yaml)\n", yaml)
    return found and found[1]


def _is_command(text):
    return re.match(r"(jern|python3?|xvfb-run) ", text) is not None


PAGES = {path.name: Page(path) for path in (shipped("README.md"), *sorted(shipped("docs").glob("*.md")))}
