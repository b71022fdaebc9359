"""Keeping the search index in step with the senses and the dictionary."""

from collections.abc import Callable
from functools import lru_cache

from engine.languages.registry import profile_for
from engine.lexicon.case_frame import CaseFrame
from engine.progress import SILENT, Progress
from framelink_gui.curation.library.sources import Sources
from framelink_gui.curation.project import Project
from framelink_gui.curation.ranking.dictionaries import glosses_for
from framelink_gui.store import case_frames as stored
from framelink_gui.store import properties, search_terms
from framelink_gui.store.batches import ROWS_PER_TRANSACTION
from framelink_gui.store.packing import unpack_case_frame


def update_search(project: Project, progress: Progress = SILENT) -> None:
    """Index every case frame anew if the project's dictionary, and so its glosses, changed."""
    dictionary = project.sources.dictionary
    if project.read("indexed_with") == dictionary:
        return
    terms_of, key = search_terms_for(project.language, project.sources), -1
    with project.database.writing() as connection:
        properties.write(connection, indexed_with=False)
        stored.forget_terms(connection)
    while True:
        progress.update("Indexing for search")
        with project.database.reading() as connection:
            senses = stored.after(connection, key, ROWS_PER_TRANSACTION, live=False)
        terms = {key: terms_of(unpack_case_frame(sense.body)) for key, sense in senses.items()}
        with project.database.writing() as connection:
            if not terms:
                properties.write(connection, indexed_with=dictionary)
                return
            stored.index_terms(connection, terms)
        key = max(terms)


def search_terms_for(language: str, sources: Sources) -> Callable[[CaseFrame], str]:
    glosses, profile = glosses_for(language, sources), profile_for(language)

    @lru_cache(maxsize=100_000)
    def of_verb(predicate: str, readings: tuple[str, ...]) -> str:
        return search_terms.verb_terms(predicate, readings, glosses(predicate))

    def terms(case_frame: CaseFrame) -> str:
        verb = of_verb(case_frame.predicate, tuple(profile.readings(case_frame)))
        if case_frame.base:
            verb += " " + search_terms.verb_terms(case_frame.base, (), ())
        return f"{verb} {search_terms.filler_terms(case_frame)}"

    return terms
