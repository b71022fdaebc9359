"""Train the reader's heads on English FrameNet, and write ``resources/reader.npz``.

    python packaging/train_reader.py ~/nltk_data/corpora/framenet_v17 --cache /tmp/reader

It needs the encoder and no GPU. Encoding takes about half an hour of one core and is resumed
from the cache folder; fitting takes a few minutes. Then run ``fit_ranker.py`` and
``build_starter.py``, since weights and shipped readings belong to one pair of heads.
"""

from pathlib import Path

import click
from reader.material import REACH, cached_sample, encode, shards
from reader.training import Material, Recipe, train

from engine.formats.framenet.release import open_release
from engine.linking.reader.heads import HEADS_FILE, write_heads
from engine.vectors.token_encoder import TokenEncoder
from framelink_gui.cli.options import OUTPUT_FILE
from framelink_gui.cli.terminal import terminal_progress
from framelink_gui.curation.library.encoder import LABSE
from framelink_gui.curation.library.reader import lower_layers
from framelink_gui.curation.library.sources import load_framenet


@click.command(help=__doc__)
@click.argument("framenet", type=click.Path(exists=True, path_type=Path))
@click.option("--cache", required=True, type=click.Path(file_okay=False, path_type=Path))
@click.option("--output", type=OUTPUT_FILE, default=HEADS_FILE)
def main(framenet: Path, cache: Path, output: Path) -> None:
    cache.mkdir(parents=True, exist_ok=True)
    with terminal_progress() as progress, open_release(framenet) as release:
        progress.update("Reading FrameNet's annotations")
        parts = list(shards(cached_sample(release, cache), cache))
        encoder = TokenEncoder(lower_layers(LABSE, progress, may_download=True), reach=REACH)
        for done, (items, path) in enumerate(parts):
            progress.update("Encoding sentences", done, len(parts))
            if not path.exists():
                encode(items, encoder, path)
        progress.update("Fitting the heads")
        write_heads(output, train(Material.read(parts), load_framenet(), Recipe()))


if __name__ == "__main__":
    main()
