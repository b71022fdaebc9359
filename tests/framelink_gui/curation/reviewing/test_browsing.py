from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.lexicon.case_frame import CaseFrame
from engine.lexicon.edits import Discard
from engine.lexicon.link import Decision, Verdict
from engine.lexicon.standing import Status
from framelink_gui.curation.project import open_project
from framelink_gui.curation.reviewing import browsing
from framelink_gui.curation.reviewing.browsing import Query, Queue
from framelink_gui.curation.reviewing.deciding import decide, set_note
from framelink_gui.curation.reviewing.flags import Flag, set_flags
from framelink_gui.curation.senses.editing import edit
from framelink_gui.curation.senses.importing import create_project
from tests.projects import approval, ranked_project, starter_sample


@pytest.fixture(scope="module")
def mixed(tmp_path_factory):
    path = tmp_path_factory.mktemp("mixed") / "mixed.framelink"
    with ranked_project(path, starter_sample(120)) as project:
        ids = [case_frame.id for case_frame in starter_sample(120)]
        decide(project, [approval(id) for id in ids[::4]], "a")
        decide(project, [Decision(id, Verdict.UNSURE) for id in ids[1::8]], "b")
        decide(project, [Decision(id, Verdict.NO_FRAME) for id in ids[::6]], "b")
        edit(project, [Discard(id) for id in ids[5::9]], "a")
        set_flags(project, Flag.MIXED, dict.fromkeys(ids[::5], 0.5))
        yield project


def _searchable_fillers(case_frame):
    return {w for fillers in case_frame.cases.values() for w, _ in Counter(fillers).most_common(50)}


def _matches(item, review, query):
    standing, margin = review.standing, review.ranking.lambda_margin
    return (
        standing.status in query.statuses
        and query.frame in (None, item.frame)
        and query.annotator in {None, *standing.annotators}
        and query.min_confidence <= item.confidence <= query.max_confidence
        and (query.queue != Queue.SENSITIVE or margin < 0.26)
        and (query.queue not in browsing.STATUS_QUEUES or standing.status == query.queue)
        and (query.queue not in browsing.FLAG_QUEUES or query.queue in review.flags)
        and (
            standing.status != "discarded"
            or query.queue == "discarded"
            or query.statuses == {"discarded"}
        )
        and (not query.text or query.text in _searchable_fillers(review.case_frame))
    )


queries = st.builds(
    Query,
    queue=st.sampled_from(Queue),
    text=st.sampled_from(["", "", "自分"]),
    statuses=st.just(frozenset(Status)) | st.frozensets(st.sampled_from(Status), min_size=1),
    frame=st.sampled_from([None, None, "Cutting"]),
    annotator=st.sampled_from([None, None, "b"]),
    min_confidence=st.sampled_from([0.0, 0.0, 0.02]),
    max_confidence=st.sampled_from([1.0, 1.0, 0.05]),
)


@given(queries, st.integers(3, 30), st.booleans())
def test_paging_either_way_finds_what_a_full_scan_finds(mixed, query, size, backward):
    ids = [case_frame.id for case_frame in starter_sample(120)]
    items = browsing.items(mixed, ids, query)
    expected = [
        items[review.case_frame.id]
        for review in browsing.reviews_of(mixed, ids)
        if _matches(items[review.case_frame.id], review, query)
    ]
    found, start = [], None
    while page := browsing.page(mixed, query, start, size, backward=backward):
        found = page + found if backward else found + page
        start = page[0 if backward else -1].position
    assert found == sorted(expected, key=lambda item: item.position)


def test_queues_sort_by_what_they_name(mixed):
    def column(queue, name):
        return [getattr(item, name) for item in browsing.page(mixed, Query(queue), limit=200)]

    uses, confidences = column(Queue.FREQUENT, "uses"), column(Queue.CONFIDENT, "confidence")
    assert uses == sorted(uses, reverse=True)
    assert confidences == sorted(confidences, reverse=True)
    assert column(Queue.UNCERTAIN, "confidence") == confidences[::-1]


def test_next_undecided_skips_verdicts_and_wraps_round(mixed):
    items = browsing.page(mixed, limit=200)
    undecided = [item for item in items if item.status == Status.UNDECIDED]
    assert browsing.next_undecided(mixed, Query(), undecided[3].position) == undecided[4]
    assert browsing.next_undecided(mixed, Query(), items[-1].position) == undecided[0]


@pytest.fixture(scope="module")
def words(tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "words.framelink"
    case_frames = [
        CaseFrame("切る/きる:動1", "切る", {"wo": {"野菜": 3}}),
        CaseFrame("作る:1", "作る", {"wo": {"スープ": 2, "café": 1}}),
        CaseFrame("裏切る:1", "裏切る", {"wo": {"友": 1}}),
    ]
    create_project(path, case_frames, "ja")
    with open_project(path) as project:
        set_note(project, "作る:1", "Cooking? 100%_要確認", "a")
        yield project


@pytest.mark.parametrize(
    ("text", "verbs"),
    [
        ("切", "切る 裏切る"),
        ("きる", "切る"),
        ("キル", "切る"),
        ("KIRU", "切る"),
        ("tsuku", "作る"),
        ("tukuru", "作る"),
        ("betray", "裏切る"),
        ("野菜", "切る"),
        ("切る　野菜", "切る"),
        ("ｽｰﾌﾟ", "作る"),
        ("cafe", "作る"),
        ("確認", "作る"),
        ("%_", "作る"),
        ("切る/きる:動1", "切る"),
        ('" OR *', ""),
    ],
)
def test_search(words, text, verbs):
    assert [item.predicate for item in browsing.page(words, Query(text=text))] == verbs.split()


@given(st.text())
def test_any_text_is_a_valid_search(words, text):
    assert len(browsing.page(words, Query(text=text))) <= 3
