import pytest

from engine.languages.scripts import as_normally_written


@pytest.mark.parametrize(
    ("marked", "plain"),
    [("اِشْتَرَى", "اشترى"), ("سَيّارَة", "سيارة"), ("أَكَل", "أكل"), ("סֵפֶר", "ספר"), ("чита́ть", "читать")],
)
def test_reading_aids_are_dropped(marked, plain):
    assert as_normally_written(marked) == plain


@pytest.mark.parametrize("word", ["café", "зайти", "ѓавол", "ēst", "がっこう", "किताब", "Việt"])
def test_marks_that_belong_to_the_spelling_stay(word):
    assert as_normally_written(word) == word
