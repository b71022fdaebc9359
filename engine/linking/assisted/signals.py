"""The ``assisted`` ranker's features: each scores every frame for every case frame."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Bools, Floats, Ints
from engine.linking.assisted.batch import Batch
from engine.linking.assisted.features import Features, Product
from engine.linking.assisted.glosses import Evoked
from engine.linking.assisted.model import Model
from engine.linking.assisted.phrases import Phrase
from engine.linking.assisted.siblings import Sketch, likeness
from engine.linking.assisted.weights import COLUMNS
from engine.linking.cases import CaseTable
from engine.linking.inventory import Inventory
from engine.linking.reader.fitting import FittedHeads
from engine.linking.roles.english import OBJECT
from engine.linking.similarity import VERBS_AT_ONCE, best_three, mean_of_best
from engine.priority import giving_way
from engine.progress import Progress
from engine.vectors.space import VectorSpace

_SHARPNESS, _PROJECTED_SHARPNESS = 40, 18
_MOST_IDIOMATIC = 0.8
_OF_VERBS = ("nearest three LUs", "nearest LU", "translations", "projected translations")


@dataclass(frozen=True)
class Signals:
    inventory: Inventory
    space: VectorSpace
    model: Model

    def features(
        self, batch: Batch, cases: CaseTable, progress: Progress, *, weightless: bool
    ) -> Features:
        """Without ``weightless``, a costly feature may be left at 0 where it has no weight."""
        facts = self.inventory.facts
        verbs = self.space.embed(batch.verbs[0], progress)
        counting = self.model.weights.features[:, [COLUMNS[name] for name in _OF_VERBS]] != 0
        wanted = np.zeros((len(verbs), len(_OF_VERBS)), bool)
        np.logical_or.at(wanted, batch.verbs[1], counting[batch.kinds] | weightless)
        for name, values in zip(_OF_VERBS, self._of_verbs(verbs, wanted), strict=True):
            yield name, values[batch.verbs[1]]
        centre = self.model.phrase_centre if batch.with_phrases else self.model.verb_centre
        contexts = facts.project(batch.contexts(self.space, verbs, progress), centre)
        yield "phrases", Product(10 * contexts, facts.prototypes)
        if batch.senses:
            yield from self._of_dictionary(batch, progress)
        yield "frame in running text", facts.in_running_text
        yield "verbs of the frame", facts.verbs
        yield "frame in any running text", facts.in_any_running_text
        yield "frames below it", facts.children
        yield from self._of_cases(cases)
        if self.model.approved:
            yield "approved for the verb", self._approved_for_siblings(batch)

    def _of_verbs(self, verbs: Floats, wanted: Bools) -> Floats:
        """(features, verbs, frames), at least where (verbs, features) ``wanted`` says."""
        units, facts = self.inventory.units, self.inventory.facts
        values = np.zeros((len(_OF_VERBS), len(verbs), len(facts.verbs)), np.float32)
        translated = wanted[:, 2]
        for part in giving_way([*_parts(translated), *_parts(~translated)]):
            cosines = units.lemmas @ verbs[part].T
            best = best_three(units, cosines)
            values[0, part] = 10 * mean_of_best(units, best).T
            values[1, part] = 10 * best[0].clip(0).T
            if translated[part[0]]:
                values[2, part] = self._translations(cosines, _SHARPNESS)
        for part in giving_way(_parts(wanted[:, 3])):
            projected = facts.project(verbs[part], self.model.verb_centre)
            values[3, part] = self._translations(facts.lemmas @ projected.T, _PROJECTED_SHARPNESS)
        return values

    def _translations(self, cosines: Floats, sharpness: float) -> Floats:
        """(verbs, frames): log Σ P(lemma | verb) P(frame | lemma). Overwrites ``cosines``."""
        cosines -= cosines.max(axis=0)
        cosines *= sharpness
        evoked = self.inventory.facts.evoked @ np.exp(cosines, out=cosines)
        return np.log(evoked / evoked.sum(axis=0) + np.float32(1e-4)).T

    def _of_dictionary(self, batch: Batch, progress: Progress) -> Features:
        facts, matcher = self.inventory.facts, self.inventory.gloss_matcher
        evoked = {word: matcher.frames(senses) for word, senses in giving_way(batch.senses.items())}
        mixtures = [
            _with_idioms(evoked.get(case_frame.predicate, {}), phrases, evoked)
            for case_frame, phrases in zip(batch.case_frames, batch.phrases, strict=True)
        ]
        shares = _as_rows(mixtures, len(facts.verbs))
        yield "glosses that are LUs", (100 * shares).log1p()
        yield "frames above those", (100 * shares @ facts.parents).log1p()
        if self.space.reads_phrases:
            glosses = facts.project(self.space.embed(batch.summaries, progress), facts.centre)
            yield "meaning of the glosses", Product(10 * glosses[batch.verbs[1]], facts.prototypes)

    def _of_cases(self, cases: CaseTable) -> Features:
        facts, roles = self.inventory.facts, self.model.roles
        fillers, realisations = roles.in_english(cases)
        is_subject, owners = roles.is_subject(cases.names), cases.owners
        count = len(cases.has_subject)

        def summed(weights: Floats, rows: Floats) -> Floats:
            cells = weights.astype(np.float32), np.arange(len(owners)), cases.starts
            return csr_array(cells, shape=(count, len(owners))) @ rows.astype(np.float32)

        # A case that was seen once or twice says little.
        trusted = cases.weight_shares * cases.totals / (cases.totals + 2)
        yield "subjects", Product(8 * summed(trusted * is_subject, fillers), facts.subjects)
        yield "other fillers", Product(5 * summed(trusted * ~is_subject, fillers), facts.others)
        totals = np.bincount(owners, cases.totals, count)
        trust = (totals / (totals + 5)).astype(np.float32)[:, None]
        mixture = summed(cases.totals / totals[owners], realisations)
        yield "realisations", Product(5 * trust * np.sqrt(mixture), facts.realisations)
        objects = mixture[:, OBJECT, None] - 0.25
        yield "transitivity", Product(6 * trust * objects, facts.transitivity[:, None])

    def _approved_for_siblings(self, batch: Batch) -> Floats:
        positions = self.inventory.framenet.positions
        cells, pairs, literal = [], [], []
        for row, case_frame in enumerate(batch.case_frames):
            if siblings := self.model.approved.get(case_frame.predicate):
                sketch = Sketch.of(case_frame, batch.profile, batch.readings[row])
                for approval in (each for id_, each in siblings.items() if id_ != case_frame.id):
                    cells.append((row, positions[approval.frame]))
                    pairs.append((sketch, approval.sketch))
                    literal.append(1 - batch.idiomatic_share(row, beside=approval.sketch))
        squares = np.zeros((len(batch.case_frames), len(positions)), np.float32)
        if pairs:
            # The reader takes an idiom literally, and so finds it too like the plain verb.
            alike = likeness(pairs, self.model.roles, self.space) * np.square(literal)
            np.add.at(squares, tuple(np.transpose(cells)), alike**2)
        return np.sqrt(squares)


def of_reader(batch: Batch, heads: FittedHeads) -> Features:
    """For a batch of which some are read. The more sentences there are, the less phrases count."""
    rows, readings = list(batch.read), batch.read.values()
    counts = np.array([each.sentences.count for each in readings], np.float32)
    trust = counts / (counts + 1)

    def scaled(evidence: csr_array, scales: Floats) -> csr_array:
        cells = scales, (rows, np.arange(len(rows)))
        return csr_array(cells, shape=(len(batch.case_frames), len(rows))) @ evidence

    phrases = heads.listed_evidence([each.phrases for each in readings])
    sentences = heads.listed_evidence([each.sentences for each in readings])
    # Apart, or a project in which every sense has sentences would forget how to do without.
    yield "phrases, read", scaled(phrases, (1 - trust / 2) * (counts == 0))
    yield "phrases, read with sentences", scaled(phrases, (1 - trust / 2) * (counts > 0))
    yield "sentences, read", scaled(sentences, trust)


def _parts(chosen: Bools) -> list[Ints]:
    rows = np.flatnonzero(chosen)
    return [rows[start : start + VERBS_AT_ONCE] for start in range(0, len(rows), VERBS_AT_ONCE)]


def _with_idioms(of_verb: Evoked, phrases: list[Phrase], evoked: Mapping[str, Evoked]) -> Evoked:
    """An idiom such as 電源を切る takes over as much as its filler has of its case."""
    idioms = [phrase for phrase in phrases if evoked.get(phrase.text)]
    if not idioms:
        return of_verb
    total = sum(idiom.share for idiom in idioms)
    idiomatic = min(total, _MOST_IDIOMATIC)
    mixture = {frame: (1 - idiomatic) * share for frame, share in of_verb.items()}
    for idiom in idioms:
        for frame, share in evoked[idiom.text].items():
            mixture[frame] = mixture.get(frame, 0) + idiomatic * idiom.share / total * share
    return mixture


def _as_rows(mixtures: list[Evoked], frames: int) -> csr_array:
    shares = np.array([share for each in mixtures for share in each.values()], np.float32)
    columns = np.array([frame for each in mixtures for frame in each], int)
    starts = np.cumsum([0, *map(len, mixtures)])
    return csr_array((shares, columns, starts), shape=(len(mixtures), frames))
