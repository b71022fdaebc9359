"""The stages that the engine reports, in the window's language."""

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication

# The engine knows no Qt, so its words are marked for translation here.
STAGES = (
    QT_TRANSLATE_NOOP("Stages", "Aligning words"),
    QT_TRANSLATE_NOOP("Stages", "Checking links"),
    QT_TRANSLATE_NOOP("Stages", "Checking the project"),
    QT_TRANSLATE_NOOP("Stages", "Collecting glosses"),
    QT_TRANSLATE_NOOP("Stages", "Collecting links"),
    QT_TRANSLATE_NOOP("Stages", "Collecting sentences"),
    QT_TRANSLATE_NOOP("Stages", "Comparing verdicts"),
    QT_TRANSLATE_NOOP("Stages", "Comparing words"),
    QT_TRANSLATE_NOOP("Stages", "Converting the encoder"),
    QT_TRANSLATE_NOOP("Stages", "Copying the project"),
    QT_TRANSLATE_NOOP("Stages", "Counting"),
    QT_TRANSLATE_NOOP("Stages", "Describing arguments"),
    QT_TRANSLATE_NOOP("Stages", "Downloading FrameNet (MB)"),
    QT_TRANSLATE_NOOP("Stages", "Downloading the encoder (MB)"),
    QT_TRANSLATE_NOOP("Stages", "Downloading the parser (MB)"),
    QT_TRANSLATE_NOOP("Stages", "Downloading the sentences (MB)"),
    QT_TRANSLATE_NOOP("Stages", "Encoding new words"),
    QT_TRANSLATE_NOOP("Stages", "Encoding sentences"),
    QT_TRANSLATE_NOOP("Stages", "Finding case frames"),
    QT_TRANSLATE_NOOP("Stages", "Finding each sentence's sense"),
    QT_TRANSLATE_NOOP("Stages", "Finding senses"),
    QT_TRANSLATE_NOOP("Stages", "Fitting on the other folds"),
    QT_TRANSLATE_NOOP("Stages", "Fitting the map"),
    QT_TRANSLATE_NOOP("Stages", "Fitting the role projection"),
    QT_TRANSLATE_NOOP("Stages", "Indexing for search"),
    QT_TRANSLATE_NOOP("Stages", "Indexing word pairs"),
    QT_TRANSLATE_NOOP("Stages", "Installing the parser"),
    QT_TRANSLATE_NOOP("Stages", "Learning from decisions"),
    QT_TRANSLATE_NOOP("Stages", "Loading the encoder"),
    QT_TRANSLATE_NOOP("Stages", "Pairing arguments"),
    QT_TRANSLATE_NOOP("Stages", "Ranking"),
    QT_TRANSLATE_NOOP("Stages", "Reading"),
    QT_TRANSLATE_NOOP("Stages", "Reading FrameNet's annotations"),
    QT_TRANSLATE_NOOP("Stages", "Reading FrameNet's definitions and examples"),
    QT_TRANSLATE_NOOP("Stages", "Reading FrameNet's frames"),
    QT_TRANSLATE_NOOP("Stages", "Reading case frames"),
    QT_TRANSLATE_NOOP("Stages", "Reading sentences"),
    QT_TRANSLATE_NOOP("Stages", "Reading the lexicon"),
    QT_TRANSLATE_NOOP("Stages", "Reading the project"),
    QT_TRANSLATE_NOOP("Stages", "Reading the sentences of approved senses"),
    QT_TRANSLATE_NOOP("Stages", "Reading what is sound"),
    QT_TRANSLATE_NOOP("Stages", "Rebuilding the project"),
    QT_TRANSLATE_NOOP("Stages", "Recording decisions"),
    QT_TRANSLATE_NOOP("Stages", "Refining"),
    QT_TRANSLATE_NOOP("Stages", "Scoring verbs"),
    QT_TRANSLATE_NOOP("Stages", "Sorting uses by verb"),
    QT_TRANSLATE_NOOP("Stages", "Storing case frames"),
    QT_TRANSLATE_NOOP("Stages", "Testing on held-out words"),
    QT_TRANSLATE_NOOP("Stages", "Training a classifier"),
    QT_TRANSLATE_NOOP("Stages", "Training word vectors"),
    QT_TRANSLATE_NOOP("Stages", "Waiting for another installation to finish"),
    QT_TRANSLATE_NOOP("Stages", "Writing the export"),
    QT_TRANSLATE_NOOP("Stages", "Writing the mapped vectors"),
)
_STAGES_OF_A_FILE = (
    QT_TRANSLATE_NOOP("Stages", "Merging {name}"),
    QT_TRANSLATE_NOOP("Stages", "Opening {name}"),
    QT_TRANSLATE_NOOP("Stages", "Reading {name} (documents)"),
    QT_TRANSLATE_NOOP("Stages", "Reading {name} (kB)"),
    QT_TRANSLATE_NOOP("Stages", "Reading {name} (rows)"),
)


def stage_title(stage: str) -> str:
    if stage in STAGES:
        return QCoreApplication.translate("Stages", stage)
    for template in map(str, _STAGES_OF_A_FILE):
        before, after = template.split("{name}")
        if stage.startswith(before) and stage.endswith(after):
            name = stage.removeprefix(before).removesuffix(after)
            return QCoreApplication.translate("Stages", template).format(name=name)
    return stage
