"""The project that ``screenshots.py`` photographs.

It is the starter set, with made-up verdicts drawn from the ranker's own candidates, and with
sentences that were written for the pictures.
"""

import random
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.link import Decision, Origin, Verdict
from framelink_gui.curation.project import Project, open_project
from framelink_gui.curation.ranking import ranker
from framelink_gui.curation.reviewing import browsing, deciding
from framelink_gui.curation.reviewing.browsing import Review
from framelink_gui.curation.senses import importing
from framelink_gui.curation.sentences.corpus import attach_corpus

# Each sense is named by its verb and an object, since a rebuilt starter set has other ids.
PLAIN = "置く", "石"
"""One sense, with cases that each have a plain FE."""
SEVERAL_SENSES = "着る", "着物"
MIXED = "切る", "スイッチ"
DRIFTED = "飲む", "酒"
NO_FRAME = "かぶる", "帽子"
QUOTED = "書く", "手紙"
SENTENCES = (
    "祖母が筆で長い手紙を書いた。",
    "姉は毎晩、寝る前に日記を書く。",
    "その作家は三年かけて最初の小説を書いた。",
    "先生が黒板に大きな字を書いた。",
    "旅先から友人に短い手紙を書こうと思う。",
    "彼は鉛筆でノートに詩を書いていた。",
    "記者が町の祭りの記事を書くそうだ。",
    "子供が紙に自分の名前を書いた。",
    "締め切りの前の晩に、私は原稿を書いた。",
    "父は万年筆で返事を書いている。",
    "弟が英語で作文を書いたらしい。",
    "退職してから、叔父は料理の本を書いた。",
)
_DECIDED, _SHARED, _IN_BULK = 300, 90, 4
_FIRST_DAY = datetime(2026, 4, 6, 9, tzinfo=UTC)


def sense_of(project: Project, verb: str, word: str) -> CaseFrame:
    senses = browsing.case_frames_of_verbs(project, [verb])
    return max(senses, key=lambda sense: sense.cases.get("wo", {}).get(word, 0))


def stage(path: Path) -> None:
    """The starter project after some days' work by two annotators."""
    importing.create_project(path, importing.starter_case_frames(), "ja")
    with open_project(path) as project:
        ranker.rank_project(project, may_download=False)
        shown = {verb for verb, _ in (PLAIN, SEVERAL_SENSES, MIXED, DRIFTED, NO_FRAME, QUOTED)}
        items = [i for i in browsing.page(project, limit=_DECIDED) if i.predicate not in shown]
        reviews = browsing.reviews_of(project, [item.id for item in items])
        chance, (single, bulk) = random.Random(0), (reviews[:-_IN_BULK], reviews[-_IN_BULK:])
        for annotator, theirs in (("annotator-a", single), ("annotator-b", single[:_SHARED])):
            deciding.decide(project, _verdicts(theirs, chance), annotator)
        deciding.decide(project, [_approval(each, 1) for each in bulk], "annotator-a", Origin.BULK)
        _let_drift(project, sense_of(project, *DRIFTED))
        corpus = path.with_name("letters.txt")
        corpus.write_text("\n".join(SENTENCES), "utf-8")
        attach_corpus(project, [corpus])
        ranker.refit(project, may_download=False)
        ranker.rank_project(project, may_download=False)


def _approval(review: Review, place: int) -> Decision:
    assert review.ranking is not None
    chosen = review.ranking.candidates[place]
    return Decision(review.case_frame.id, Verdict.APPROVED, chosen.frame, chosen.roles)


def _verdicts(reviews: list[Review], chance: random.Random) -> Iterator[Decision]:
    for position, review in enumerate(reviews):
        assert review.ranking is not None
        day, place = divmod(position, 60)
        time = (_FIRST_DAY + timedelta(days=day, minutes=6 * place)).isoformat()
        if chance.random() * (1 - review.ranking.confidence) > 0.7:
            yield Decision(review.case_frame.id, Verdict.NO_FRAME, time=time)
            continue
        approval = _approval(review, chance.random() < 0.1)
        roles = dict(approval.roles)
        if chance.random() < 0.02 and {"ga", "wo"} <= roles.keys():  # a slip for the checks
            roles["ga"], roles["wo"] = roles["wo"], roles["ga"]
        yield replace(approval, roles=roles, time=time)


def _let_drift(project: Project, sense: CaseFrame) -> None:
    """Approve a sense, and import it again with an idiom's objects swamping its own."""
    deciding.decide(project, [_approval(browsing.review_of(project, sense.id), 0)], "annotator-a")
    total = sense.case_total("wo")
    objects = {word: round(0.4 * count) for word, count in sense.cases["wo"].items() if count > 1}
    objects |= {"条件": round(0.6 * total), "要求": round(0.4 * total)}
    importing.add_case_frames(project, [replace(sense, cases={**sense.cases, "wo": objects})])
