"""Converting and running the encoder, the vector cache, and loading what ships.

    python -m tests.benchmarks.vectors ../shared

Works in an empty temporary cache, so it needs LaBSE in the model hub's cache or downloads it.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from engine.formats.case_frames.reading import read_case_frames
from engine.formats.framenet.digest import read_digest
from engine.vectors.cache import VectorCache
from engine.vectors.encoder_space import EncoderSpace
from framelink_gui.curation.library import sources
from framelink_gui.curation.library.encoder import LABSE
from framelink_gui.curation.library.folders import size_on_disk

CACHED_WORDS = 1_000_000
WORDS_AT_ONCE = 50_000


def processor_seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def conversion():
    subprocess.run(
        [sys.executable, "-m", "framelink_gui", "resources", "install", "encoder"], check=True
    )
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"conversion: peak {used.ru_maxrss * 1024 / 1e9:.2f} GB (limit 3), "
        f"{used.ru_utime + used.ru_stime:.0f} s, {size_on_disk(LABSE.folder) / 1e6:.0f} MB on disk"
    )


def encoding(shared):
    space = sources.encoder_space(LABSE, {}, may_download=False)
    print(f"loading the encoder: {processor_seconds(space.embed, ['first']):.1f} s")
    case_frames = read_case_frames(shared / "data/linking/ja/case-frames.jsonl", "ja")
    fillers = {word for each in case_frames for case in each.cases.values() for word in case}
    words = sorted(fillers)[::20]
    rate = len(words) / processor_seconds(space.embed, words)
    with np.load(Path(__file__).parents[1] / "engine/vectors/labse-reference.npz") as reference:
        cosines = (space.embed(reference["words"].tolist()) * reference["vectors"]).sum(axis=1)
    print(
        f"encoding: {rate:.0f} words/s; cosine to float32: mean {cosines.mean():.3f}, "
        f"least {cosines.min():.3f} (limit .98)"
    )
    return rate


def look_up(folder, encoding_rate):
    random = np.random.default_rng(0)
    cache = VectorCache(folder / "large.sqlite")
    words = np.arange(CACHED_WORDS).astype(str)
    for some in random.permutation(words).reshape(-1, WORDS_AT_ONCE).tolist():
        cache.write({word: random.bytes(LABSE.dimension) for word in some})
    space = EncoderSpace("large", LABSE.dimension, {}, cache, load_encoder=None)
    batches = random.permutation(words).reshape(-1, WORDS_AT_ONCE).tolist()
    rate = CACHED_WORDS / sum(processor_seconds(space.embed, some) for some in batches)
    print(
        f"cache of {CACHED_WORDS:,} words: {rate:,.0f} words/s, {rate / encoding_rate:.0f} times "
        f"the encoder; {size_on_disk(cache.path) / CACHED_WORDS:.0f} bytes a word"
    )


if __name__ == "__main__":
    print("All times are processor time.")
    print(f"loading the FrameNet digest: {processor_seconds(read_digest, sources.DIGEST):.2f} s")
    with tempfile.TemporaryDirectory() as scratch:
        from huggingface_hub.constants import HF_HUB_CACHE

        os.environ |= {"HF_HUB_CACHE": HF_HUB_CACHE, "XDG_CACHE_HOME": scratch}
        conversion()
        look_up(Path(scratch), encoding(Path(sys.argv[1])))
