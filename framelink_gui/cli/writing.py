"""Commands that write a result to a file."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click


class WritingCommand(click.Command):
    """Refuses, before any work, an ``output`` that is a project or one of the command's inputs."""

    def invoke(self, ctx: click.Context) -> Any:
        output = ctx.params["output"]
        if output and output.exists():
            # Imported late: SQLAlchemy would double the start-up time of `convert`.
            from framelink_gui.curation.exports.outputs import refuse_to_overwrite

            refuse_to_overwrite(output, self._inputs(ctx))
        return super().invoke(ctx)

    def _inputs(self, ctx: click.Context) -> Iterator[Path]:
        for parameter in self.params:
            given = ctx.params.get(parameter.name or "")
            if given and isinstance(parameter.type, click.Path) and parameter.type.exists:
                yield from map(Path, given if isinstance(given, tuple) else [given])
