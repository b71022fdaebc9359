"""Working on many rows at once."""

import json
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, bindparam, func, select

T = TypeVar("T")

ROWS_PER_TRANSACTION = 250
"""Few enough that a decision never waits long behind a job."""
VERBS_PER_TRANSACTION = 50


def batched(items: Iterable[T], size: int = ROWS_PER_TRANSACTION) -> Iterator[list[T]]:
    iterator = iter(items)
    while batch := list(islice(iterator, size)):
        yield batch


def among(column: ColumnElement[Any], values: Iterable[str | int]) -> ColumnElement[bool]:
    """``column IN values`` through one parameter, since SQLite limits their number."""
    each = func.json_each(json.dumps(list(values))).table_valued("value")
    return column.in_(select(each.c.value))


LISTED = select(func.json_each(bindparam("listed")).table_valued("value").c.value)
"""For ``in_``, in a statement that is built once since building takes longer than running."""


def listed(values: Iterable[str | int]) -> dict[str, Any]:
    """The parameter of ``LISTED``."""
    return {"listed": json.dumps(list(values))}
