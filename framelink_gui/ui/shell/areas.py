"""The areas that add to the shell, in the order of their menu entries and tabs."""

from framelink_gui.ui.evaluation.contribution import EVALUATION
from framelink_gui.ui.frames.contribution import FRAMES
from framelink_gui.ui.overviews.contribution import OVERVIEWS
from framelink_gui.ui.project.contribution import PROJECT
from framelink_gui.ui.project.importing.contribution import IMPORTING
from framelink_gui.ui.project.lexicons.contribution import LEXICONS
from framelink_gui.ui.project.publishing.contribution import PUBLISHING
from framelink_gui.ui.sentences.contribution import SENTENCES
from framelink_gui.ui.team.contribution import TEAM

AREAS = (IMPORTING, SENTENCES, LEXICONS, PUBLISHING, FRAMES, OVERVIEWS, TEAM, EVALUATION, PROJECT)
COMMANDS = {command.action.id: command for area in AREAS for command in area.commands}
