"""Text as Windows saves it."""

import codecs


def in_utf8(data: bytes) -> bytes:
    """Without a BOM. Notepad's "Unicode", and PowerShell's >, are UTF-16 with one."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8)


def line_at(data: bytes, offset: int) -> int:
    before = in_utf8(data[:offset])
    return 1 + max(before.count(b"\n"), before.count(b"\r"))
