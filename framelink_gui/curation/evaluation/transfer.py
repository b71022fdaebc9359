"""The role-transfer experiment, from files to scores."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.errors import FrameLinkError, InputError
from engine.formats.corpora.alignments import read_alignments, read_parallel
from engine.formats.corpora.propbank import read_propbank
from engine.formats.corpora.propbank_predictions import write_predictions
from engine.lexicon.role_trees import Tree, TreePair
from engine.progress import SILENT, Progress
from engine.transfer.aligner import align_words
from engine.transfer.experiment import Corpora, Experiment
from engine.transfer.on_tokens import TokenExperiment
from engine.transfer.pairing import likely_arguments
from engine.transfer.tokens import TokenVectors
from engine.vectors.cache import VectorCache
from engine.vectors.vec_files import read_vec
from framelink_gui.curation.exports.outputs import refuse_to_overwrite
from framelink_gui.curation.library.encoder import LABSE, EncoderNeeded
from framelink_gui.curation.library.folders import cache_folder
from framelink_gui.curation.library.reader import open_reader
from framelink_gui.curation.library.sources import Sources

PAIR_COUNTS = (2_000, 5_000, 10_000, 20_000, 50_000)
"""The points of the paper's figures."""

_NO_ROLES = "no verb in it has a labelled argument"


@dataclass(frozen=True)
class TransferFiles:
    train: Path
    parallel_english: Path
    parallel_target: Path
    tests: tuple[Path, ...]
    alignments: Path | None = None
    english_vectors: Path | None = None
    target_vectors: Path | None = None
    tokens: bool = False
    """Represent an instance by the encoder's token vectors, in place of word vectors."""


@dataclass(frozen=True)
class Score:
    correct: int
    instances: int

    @property
    def accuracy(self) -> float | None:
        return self.correct / self.instances if self.instances else None


@dataclass(frozen=True)
class Outcome:
    """How one method did."""

    pairs: int
    by_file: tuple[Score, ...]

    @property
    def score(self) -> Score:
        return Score(
            sum(score.correct for score in self.by_file),
            sum(score.instances for score in self.by_file),
        )


@dataclass(frozen=True)
class Comparison:
    """Every method on one test set; FRP and AP at each number of pairs."""

    pairs_found: int
    frp: tuple[Outcome, ...]
    ap: tuple[Outcome, ...]
    dt: Outcome
    dt_without_relations: Outcome
    majority: Outcome
    subject_rule: Outcome


def transfer_roles(
    files: TransferFiles,
    method: str,
    pairs: int | None = None,
    *,
    relations: bool = True,
    output: Path | None = None,
    progress: Progress = SILENT,
) -> Outcome:
    """Label the test files by ``frp``, ``ap`` or ``dt``. With ``output`` they need no roles."""
    if output is not None:
        _check_output(output, files)
    tests = [_read_test(path, progress, may_lack_roles=bool(output)) for path in files.tests]
    corpora, experiment = _prepare(files, tests, progress)
    if method == "dt":
        used, roles = 0, experiment.direct_transfer(relations=relations)
    else:
        found = len(experiment.pairs)
        used = min(pairs or found, found)
        if pairs and found < pairs:
            progress.note(f"The parallel corpus gives only {found:,} pairs; using them all.")
        label = {"frp": experiment.feature_projection, "ap": experiment.annotation_projection}
        roles = label[method](used)
    if output is not None:
        write_predictions(output, corpora.test, roles)
    return _outcome(tests, roles, used)


def compare_methods(files: TransferFiles, progress: Progress = SILENT) -> Comparison:
    tests = [_read_test(path, progress, may_lack_roles=False) for path in files.tests]
    corpora, experiment = _prepare(files, tests, progress)
    found = len(experiment.pairs)
    counts = sorted({min(count, found) for count in PAIR_COUNTS})
    gold = _roles(corpora.test)
    return Comparison(
        pairs_found=found,
        frp=tuple(_outcome(tests, experiment.feature_projection(n), n) for n in counts),
        ap=tuple(_outcome(tests, experiment.annotation_projection(n), n) for n in counts),
        dt=_outcome(tests, experiment.direct_transfer(relations=True)),
        dt_without_relations=_outcome(tests, experiment.direct_transfer(relations=False)),
        majority=_outcome(tests, [Counter(gold).most_common(1)[0][0]] * len(gold)),
        subject_rule=_outcome(tests, experiment.subject_rule()),
    )


def _check_output(output: Path, files: TransferFiles) -> None:
    """Before the long run, not after it."""
    if not output.parent.is_dir():
        raise InputError(output, "cannot be written: its folder does not exist")
    inputs = [*files.tests, *(path for path in vars(files).values() if isinstance(path, Path))]
    refuse_to_overwrite(output, inputs)


def _read_test(path: Path, progress: Progress, *, may_lack_roles: bool) -> list[Tree]:
    trees = read_propbank(path, progress)
    if _roles(trees):
        return trees
    if not may_lack_roles:
        raise InputError(path, f"{_NO_ROLES}, so there is nothing to score")
    return [replace(tree, arguments=tuple(likely_arguments(tree))) for tree in trees]


def _prepare(
    files: TransferFiles, tests: list[list[Tree]], progress: Progress
) -> tuple[Corpora, Experiment]:
    if files.tokens and (files.english_vectors or files.target_vectors):
        raise FrameLinkError("choose either the encoder's token vectors or .vec files, not both")
    corpora = _load(files, tests, progress)
    if files.tokens:
        return corpora, TokenExperiment(corpora, _token_vectors(progress), progress)
    return corpora, Experiment(corpora, progress)


def _token_vectors(progress: Progress) -> TokenVectors:
    if (reader := open_reader(Sources())) is None:
        raise EncoderNeeded
    cache = VectorCache(cache_folder() / "vectors" / f"{LABSE.name}-tokens.sqlite")
    return TokenVectors(reader.encoder(progress).words, cache)


def _load(files: TransferFiles, tests: list[list[Tree]], progress: Progress) -> Corpora:
    train = read_propbank(files.train, progress)
    if not _roles(train):
        raise InputError(files.train, f"{_NO_ROLES}, so there is nothing to learn from")
    test = [tree for trees in tests for tree in trees]
    parallel = read_parallel(files.parallel_english, files.parallel_target, progress)
    _check_languages(files, train, parallel, test, progress)
    english_vectors, target_vectors = (
        read_vec(path, progress) if path else None
        for path in (files.english_vectors, files.target_vectors)
    )
    if files.alignments:
        alignments = read_alignments(files.alignments, parallel, progress)
    else:
        alignments = align_words(parallel, progress)
    return Corpora(train, parallel, alignments, test, english_vectors, target_vectors)


def _check_languages(
    files: TransferFiles,
    train: Sequence[Tree],
    parallel: Sequence[TreePair],
    test: Sequence[Tree],
    progress: Progress,
) -> None:
    """Files in the wrong order would still give a figure, and a meaningless one."""
    english, target = (_common_words(pair[side] for pair in parallel) for side in (0, 1))
    trained, tested = _common_words(train), _common_words(test)
    if len(trained & target) > 2 * len(trained & english) + 5:
        cause = "is not in the training file's language; give the English side of the pair first"
        raise InputError(files.parallel_english, cause)
    if len(tested & target) < 0.2 * min(len(tested), len(target)):
        progress.note(
            f"The test files share few words with {files.parallel_target.name}. "
            "Are they in the same language?"
        )


def _common_words(trees: Iterable[Tree]) -> set[str]:
    counts = Counter(form for tree in trees for form in tree.forms)
    return {form.lower() for form, _ in counts.most_common(100) if form.isalpha()}


def _roles(trees: Iterable[Tree]) -> list[str]:
    return [argument.role for tree in trees for argument in tree.arguments]


def _outcome(tests: list[list[Tree]], predicted: Iterable[str], pairs: int = 0) -> Outcome:
    remaining = iter(predicted)
    scores = []
    for trees in tests:
        hits = [gold == role for gold, role in zip(_roles(trees), remaining, strict=False) if gold]
        scores.append(Score(sum(hits), len(hits)))
    return Outcome(pairs, tuple(scores))
