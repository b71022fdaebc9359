"""The ``assisted`` ranker's features: each scores every frame for every case frame."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Bools, Floats, Ints, unit_rows
from engine.languages.profile import Profile
from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.dictionary import Dictionary, Sense
from engine.linking.assisted.features import Features, Product
from engine.linking.assisted.glosses import Evoked, summary
from engine.linking.assisted.model import Model
from engine.linking.assisted.phrases import Phrase, typical_phrases
from engine.linking.assisted.siblings import Sketch, likeness
from engine.linking.assisted.weights import COLUMNS, READ
from engine.linking.cases import CaseTable
from engine.linking.inventory import Inventory
from engine.linking.paper import distinct_verbs
from engine.linking.reader.fitting import FittedHeads
from engine.linking.reader.reading import Reading
from engine.linking.roles.english import OBJECT
from engine.linking.similarity import VERBS_AT_ONCE, best_three, mean_of_best
from engine.priority import giving_way
from engine.progress import Progress
from engine.vectors.space import VectorSpace

_SHARPNESS, _PROJECTED_SHARPNESS = 40, 18
_MOST_IDIOMATIC = 0.8
_TELLING_PHRASE = 1.6
"""The weight of an object that was seen twice, or of another filler seen three times."""
_OF_VERBS = ("nearest three LUs", "nearest LU", "translations", "projected translations")


@dataclass(frozen=True, eq=False)
class Batch:
    """Some case frames, with what a dictionary says and the texts that stand for them."""

    case_frames: Sequence[CaseFrame]
    profile: Profile
    dictionary: Dictionary
    with_phrases: bool
    readings: Sequence[Reading | None]

    @cached_property
    def read(self) -> dict[int, Reading]:
        """By the case frame's place."""
        return {row: reading for row, reading in enumerate(self.readings) if reading}

    @cached_property
    def kinds(self) -> Ints:
        """(case frames,): which set of weights applies."""
        return self.glossed + READ * np.array([each is not None for each in self.readings], int)

    @cached_property
    def verbs(self) -> tuple[list[str], Ints]:
        return distinct_verbs(self.case_frames)

    @cached_property
    def phrases(self) -> list[list[Phrase]]:
        return [typical_phrases(each, self.profile) for each in giving_way(self.case_frames)]

    @cached_property
    def senses(self) -> Mapping[str, Sequence[Sense]]:
        """Of the verbs, and of those phrases that are idioms."""
        idioms = [phrase.text for own in self.phrases for phrase in own]
        return self.dictionary.look_up([*self.verbs[0], *idioms])

    @cached_property
    def glossed(self) -> Ints:
        """(case frames,): 1 where the dictionary has the verb."""
        return np.array([each.predicate in self.senses for each in self.case_frames], int)

    @cached_property
    def embedded_phrases(self) -> list[list[Phrase]]:
        """Beside a dictionary, rare fillers' phrases add little and are most of the work."""
        return [
            [phrase for phrase in own if not glossed or phrase.weight >= _TELLING_PHRASE]
            for own, glossed in zip(self.phrases, self.glossed.tolist(), strict=True)
        ]

    @property
    def phrase_texts(self) -> list[str]:
        phrases = self.embedded_phrases if self.with_phrases else []
        return [phrase.text for own in phrases for phrase in own]

    @property
    def summaries(self) -> list[str]:
        """For each verb; empty if it is not in the dictionary."""
        return [summary(self.senses.get(verb, ())) for verb in self.verbs[0]]

    def idiomatic_share(self, row: int, beside: Sketch) -> float:
        """Of a case frame's uses, those in idioms that another sense of its verb lacks."""
        idioms = [phrase for phrase in self.phrases[row] if phrase.text in self.senses]
        verb, cases = self.case_frames[row].predicate, beside.cases if idioms else {}
        shared = {self.profile.phrase(verb, case, word) for case in cases for word in cases[case]}
        return min(sum(idiom.share for idiom in idioms if idiom.text not in shared), 1)

    def contexts(self, space: VectorSpace, verbs: Floats, progress: Progress) -> Floats:
        """(case frames, d): the mean of its phrases, or else its verb, one of (verbs, d)."""
        alone = verbs[self.verbs[1]]
        if not (texts := self.phrase_texts):
            return alone
        phrases = self.embedded_phrases
        weights = np.array([phrase.weight for own in phrases for phrase in own], np.float32)
        rows = weights, np.arange(len(texts)), np.cumsum([0, *map(len, phrases)])
        means = unit_rows(csr_array(rows) @ space.embed(texts, progress))
        return np.where(means.any(axis=1, keepdims=True), means, alone)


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
