"""Verb uses from raw Japanese text: phrases are attached to predicates by rule, with no parser."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from engine.languages.japanese import grammar
from engine.languages.japanese.analyser import morphemes
from engine.languages.japanese.phrases import Phrase, Role, phrases
from engine.languages.japanese.ruby import BRACKETED_READING
from engine.lexicon.case_frame import Span
from engine.lexicon.uses import GAP, TOPIC, AnalysedSentence, Argument, Use, one_for_each_case

LONGEST_SENTENCE = 2_000
_LONGEST_QUOTATION = 200
_SENTENCE = re.compile(
    rf"(?:「[^「」]{{0,{_LONGEST_QUOTATION}}}」|[^。．！？!?]|．(?=\d)){{1,{LONGEST_SENTENCE}}}"
    r"[。．！？!?」』）]*"
)


def analyse_line(line: str, number: int = 0) -> Iterator[AnalysedSentence]:
    for found in _SENTENCE.finditer(line):
        for start in range(0, len(found[0]), LONGEST_SENTENCE):
            if text := found[0][start : start + LONGEST_SENTENCE].strip():
                yield AnalysedSentence(text, _uses_past_readings(text), number)


def _uses_past_readings(text: str) -> tuple[Use, ...]:
    hidden = {at for found in BRACKETED_READING.finditer(text) for at in range(*found.span())}
    if not hidden:
        return _uses(text)
    places = [at for at in range(len(text)) if at not in hidden]

    def placed(span: Span) -> Span:
        return places[span[0]], places[span[1] - 1] + 1

    return tuple(
        replace(
            use,
            target=placed(use.target),
            arguments=tuple(
                replace(a, span=placed(a.span), head=placed(a.head)) for a in use.arguments
            ),
        )
        for use in _uses("".join(text[at] for at in places))
    )


@dataclass
class _Level:
    """The sentence, or a stretch of it in brackets."""

    start: int
    waiting: list[Phrase] = field(default_factory=list)
    """Phrases with a case that no predicate has taken yet."""
    modifier_start: int | None = None
    """Where the modifiers of the coming noun begin."""
    last: Phrase | None = None
    relative: int | None = None
    """Which use is a relative clause that waits for its noun."""
    subject: Phrase | None = None
    """Of the clause before, if that is chained to the coming one."""


def _uses(text: str) -> tuple[Use, ...]:
    uses: list[Use] = []
    levels = [_Level(0)]
    for phrase in phrases(text, morphemes(text)):
        if phrase.role == Role.OPEN:
            levels.append(_Level(phrase.span[0]))
            continue
        if phrase.role == Role.CLOSE:
            phrase = _bracketed(phrase, levels.pop() if len(levels) > 1 else _Level(0))
        level = levels[-1]
        start = phrase.span[0]
        # In 焼いたパンの香り and 焼いた肉・魚 the clause may go with either noun.
        is_last_noun = not phrase.modifies_noun and not text.startswith("・", phrase.span[1])
        if level.relative is not None and phrase.role == Role.NOUN and is_last_noun:
            uses[level.relative] = _with_gap(uses[level.relative], phrase)
        if phrase.role in (Role.NOUN, Role.VERB) or not phrase.modifies_noun:
            level.relative = None
        if phrase.role == Role.NOUN:
            _drop_conjunct(level, phrase)
        if phrase.role != Role.ADVERB and level.modifier_start is not None:
            start = level.modifier_start
        if phrase.role in (Role.VERB, Role.STATE):
            taken = _take_arguments(level, phrase)
            start = min([start, *(argument.span[0] for argument in taken)])
            taken = _with_shared_subject(level, phrase, taken)
            if phrase.role == Role.VERB and not _is_range(phrase, taken):
                level.relative = len(uses) if phrase.is_relative else None
                uses.append(_use(phrase, taken))
            phrase = replace(phrase, word=grammar.CLAUSE)
        if phrase.case:
            level.waiting.append(replace(phrase, span=(start, phrase.span[1])))
        if phrase.modifies_noun:
            level.modifier_start = min(start, level.modifier_start or start)
        elif phrase.role != Role.ADVERB:
            level.modifier_start = None
        level.last = phrase
    return tuple(uses)


def _bracketed(close: Phrase, inside: _Level) -> Phrase:
    """A bracketed stretch as one phrase: the noun that ends it, or else a quoted clause."""
    span = (inside.start, close.span[1])
    last = inside.last
    if last and last.role == Role.NOUN and not last.case and close.case != "to":
        return replace(close, role=Role.NOUN, span=span, head=last.head, word=last.word)
    return replace(close, span=span, head=span)


def _drop_conjunct(level: _Level, noun: Phrase) -> None:
    """In 肉と野菜を切る the と joins two nouns; in 友達と映画を見る it marks a companion."""
    last = level.last
    if not (last and last.role == Role.NOUN and last.case == "to"):
        return
    if not grammar.is_person(last.word) or grammar.is_person(noun.word):
        level.modifier_start = level.waiting.pop().span[0]


def _take_arguments(level: _Level, predicate: Phrase) -> list[Phrase]:
    """The waiting phrases that belong to a predicate, closest first.

    A clause that modifies a noun or fills a case is embedded: topics, and phrases set off by a
    comma, pass over it to a later predicate.
    """
    embedded = predicate.modifies_noun or predicate.case is not None
    taken: list[Phrase] = []
    while level.waiting:
        phrase = level.waiting[-1]
        if any(other.case == phrase.case for other in taken):
            break
        is_topic = phrase.case == TOPIC
        if embedded and (phrase.comma or is_topic):
            break
        if predicate.role == Role.STATE and embedded and (taken or not _suits_state(phrase, level)):
            break
        if predicate.role == Role.STATE and phrase.case == "wo":
            break
        taken.append(level.waiting.pop())
    if not embedded:
        # What is left is too far from any later verb to be trusted, a topic aside.
        level.waiting[:] = [phrase for phrase in level.waiting if phrase.case == TOPIC][-1:]
    return taken


def _with_shared_subject(level: _Level, predicate: Phrase, taken: list[Phrase]) -> list[Phrase]:
    """In 母が野菜を切って鍋に入れた, 母 does both. A thing often does not: 雨が降って、休んだ."""
    if predicate.modifies_noun or predicate.case is not None:
        return taken
    own = [phrase for phrase in taken if phrase.case in ("ga", TOPIC)]
    subject = own[-1] if own else level.subject
    is_shared = predicate.is_chained and subject is not None and grammar.is_person(subject.word)
    level.subject = subject if is_shared else None
    return taken if own or subject is None else [*taken, subject]


def _suits_state(phrase: Phrase, level: _Level) -> bool:
    """Whether a phrase goes with the adjective after it: 背が高い人, but not 母が赤い花を買う."""
    is_adjacent = level.last is not None and level.last.head == phrase.head
    return is_adjacent and phrase.case in ("ga", "yori") and not grammar.is_person(phrase.word)


def _is_range(verb: Phrase, taken: list[Phrase]) -> bool:
    """春から夏にかけて has the form of a verb with two cases."""
    return verb.word.lemma == "かける" and [phrase.case for phrase in taken[:2]] == ["ni", "kara"]


def _with_gap(clause: Use, noun: Phrase) -> Use:
    if not grammar.can_fill_gap(noun.word) or not (settled := grammar.settle(GAP, noun.word)):
        return clause
    return replace(clause, arguments=(*clause.arguments, Argument(*settled, noun.span, noun.head)))


def _use(verb: Phrase, taken: list[Phrase]) -> Use:
    arguments = (
        Argument(*settled, phrase.span, phrase.head)
        for phrase in taken
        if phrase.case and (settled := grammar.settle(phrase.case, phrase.word))
    )
    return Use(verb.word, verb.head, one_for_each_case(list(arguments)), verb.voice)
