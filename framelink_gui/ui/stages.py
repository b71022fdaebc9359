"""The stages that the engine reports, in the window's language."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

# The engine knows no Qt, so its words are marked for translation here.
_STAGES = (
    QT_TRANSLATE_NOOP("Stages", "Checking decisions"),
    QT_TRANSLATE_NOOP("Stages", "Checking the copy"),
    QT_TRANSLATE_NOOP("Stages", "Collecting glosses"),
    QT_TRANSLATE_NOOP("Stages", "Collecting links"),
    QT_TRANSLATE_NOOP("Stages", "Comparing verdicts"),
    QT_TRANSLATE_NOOP("Stages", "Comparing words"),
    QT_TRANSLATE_NOOP("Stages", "Copying the project"),
    QT_TRANSLATE_NOOP("Stages", "Counting"),
    QT_TRANSLATE_NOOP("Stages", "Encoding new words"),
    QT_TRANSLATE_NOOP("Stages", "Finding case frames"),
    QT_TRANSLATE_NOOP("Stages", "Finding senses"),
    QT_TRANSLATE_NOOP("Stages", "Fitting on the other folds"),
    QT_TRANSLATE_NOOP("Stages", "Fitting the map"),
    QT_TRANSLATE_NOOP("Stages", "Fitting the role projection"),
    QT_TRANSLATE_NOOP("Stages", "Indexing for search"),
    QT_TRANSLATE_NOOP("Stages", "Learning from decisions"),
    QT_TRANSLATE_NOOP("Stages", "Loading the encoder"),
    QT_TRANSLATE_NOOP("Stages", "Ranking"),
    QT_TRANSLATE_NOOP("Stages", "Reading FrameNet's definitions and examples"),
    QT_TRANSLATE_NOOP("Stages", "Reading FrameNet's annotations"),
    QT_TRANSLATE_NOOP("Stages", "Reading FrameNet's frames"),
    QT_TRANSLATE_NOOP("Stages", "Reading the project"),
    QT_TRANSLATE_NOOP("Stages", "Recording decisions"),
    QT_TRANSLATE_NOOP("Stages", "Scoring verbs"),
    QT_TRANSLATE_NOOP("Stages", "Sorting uses by verb"),
    QT_TRANSLATE_NOOP("Stages", "Storing case frames"),
    QT_TRANSLATE_NOOP("Stages", "Testing on held-out words"),
    QT_TRANSLATE_NOOP("Stages", "Waiting for another installation to finish"),
    QT_TRANSLATE_NOOP("Stages", "Writing the export"),
    QT_TRANSLATE_NOOP("Stages", "Writing the mapped vectors"),
)


def stage_title(stage: str) -> str:
    return QCoreApplication.translate("Stages", stage) if stage in _STAGES else stage
