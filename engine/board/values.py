"""The base of all that a record stores. It is built in C, since a long record makes hundreds of thousands."""

import dataclasses
from typing import TYPE_CHECKING

from msgspec import Struct, structs

__all__ = ["Value", "replace"]


class Value(Struct, frozen=True, gc=False):
    pass


if TYPE_CHECKING:
    # mypy checks the keywords of this one alone.
    from dataclasses import replace
else:

    def replace(value, /, **changes):
        return (structs.replace if isinstance(value, Struct) else dataclasses.replace)(value, **changes)
