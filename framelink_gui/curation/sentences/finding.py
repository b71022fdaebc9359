"""Finding, for a verb's use in some corpus, its sense in a project. It needs no vectors."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from engine.induction.choosing import Chooser, triples_of
from engine.induction.similarity import Similarity
from engine.lexicon.case_frame import CaseFrame, Example
from engine.lexicon.standing import Status
from engine.lexicon.uses import Argument, Use, Word
from engine.progress import SILENT, Progress
from framelink_gui.curation.project import Project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.sentences.labelling import OPEN

_VERBS_IN_MEMORY = 500
_WORDS_IN_MEMORY = 50_000


class Senses:
    """Those of one verb, in all its spellings."""

    def __init__(self, project: Project, reviews: list[Review], similarity: Similarity) -> None:
        profile = project.profile
        self.holders: dict[str, CaseFrame] = {}
        """By ``Example.id``, the sense that has the use."""
        self.misparsed: dict[str, CaseFrame] = {}
        for sense in (review.case_frame for review in reviews):
            uses, misparsed = browsing.sentences_of(project, sense.id)
            self.holders |= {use.id: sense for use in uses}
            self.misparsed |= {use.id: sense for use in misparsed}
        self.reviews = {review.case_frame.id: review for review in reviews}
        case_frames = [review.case_frame for review in reviews]
        self._in_active_voice = profile.active_voice(case_frames=case_frames)
        statuses = {id: review.standing.status for id, review in self.reviews.items()}
        self._chooser = Chooser(
            case_frames,
            partial(similarity.compare, case_frames[0].verb if case_frames else ""),
            profile.subject,
            approved={id for id, status in statuses.items() if status == Status.APPROVED},
            decided={id for id, status in statuses.items() if status not in OPEN},
            discarded={id for id, status in statuses.items() if status == Status.DISCARDED},
        )

    def assign(self, uses: Sequence[tuple[Use, str]]) -> list[tuple[Use, Review | None]]:
        """Takes uses with their sentences. They come back with the cases of an active clause."""
        active = [replace(use, arguments=self._in_active_voice(use)) for use, _ in uses]
        if len(active) > 1:
            self._chooser.expect(argument for use in active for argument in use.arguments)
        chosen = map(self._choose, active, (text for _, text in uses))
        return [
            (_as_counted_in(sense, use), self.reviews[sense.id]) if sense else (use, None)
            for use, sense in zip(active, chosen, strict=True)
        ]

    def _choose(self, use: Use, text: str) -> CaseFrame | None:
        id = Example(text, use.target).id
        return (
            None if id in self.misparsed else self._chooser.choose(use, text, self.holders.get(id))
        )


class SenseFinder:
    def __init__(self, project: Project, progress: Progress = SILENT) -> None:
        self._project = project
        progress.update("Reading the project")
        self._groups: dict[str, str] = {}
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for verb in browsing.verbs(project, progress):
            progress.check()
            group = project.profile.standard_spelling(project.profile.respelt(verb))
            self._groups[verb] = group
            self._spellings[group].append(verb)
        self._similarity = Similarity(
            triples_of(browsing.all_case_frames(project, progress, with_sentences=False))
        )
        self.verb_of = lru_cache(_WORDS_IN_MEMORY)(self._verb_of)
        self.senses = lru_cache(_VERBS_IN_MEMORY)(self.read_senses)

    def _verb_of(self, word: Word) -> str | None:
        """The name that all the project's spellings of the verb share, if it has any."""
        if group := self._groups.get(word.lemma) or self._groups.get(word.standard):
            return group
        standards = (word.standard, self._project.profile.standard_spelling(word.lemma))
        return next((each for each in standards if each in self._spellings), None)

    def read_senses(self, verb: str | None) -> Senses:
        """Takes what ``verb_of`` gave. ``senses`` does the same, and keeps the result."""
        reviews = {
            review.case_frame.id: review
            for spelling in self._spellings.get(verb or "", ())
            for review in browsing.senses_of_verb(self._project, spelling)
        }
        return Senses(self._project, list(reviews.values()), self._similarity)


def _as_counted_in(sense: CaseFrame, use: Use) -> Use:
    def spelt(argument: Argument) -> Argument:
        word, counted = argument.filler, sense.cases.get(argument.case, {})
        is_known = word.standard in counted or word.standard == sense.fixed.get(argument.case)
        if word.lemma in counted or not is_known:
            return argument
        return replace(argument, filler=replace(word, lemma=word.standard))

    if sense.predicate == use.reflexive and not sense.fixed:
        use = use.as_reflexive()
    return replace(use, arguments=tuple(map(spelt, use.arguments)))
