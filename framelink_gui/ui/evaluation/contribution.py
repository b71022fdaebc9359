"""The Evaluation and Transfer tabs."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QT_TRANSLATE_NOOP
from PySide6.QtWidgets import QWidget

from framelink_gui.ui.shell.contributions import Contribution, Tab

if TYPE_CHECKING:
    from framelink_gui.ui.shell.project_tabs import ProjectTabs


def _evaluation(host: "ProjectTabs") -> QWidget:
    from framelink_gui.ui.evaluation.accuracy_view import EvaluationView

    return EvaluationView(host.project)


def _transfer(_host: "ProjectTabs") -> QWidget:
    from framelink_gui.ui.evaluation.transfer_view import TransferView

    return TransferView()


EVALUATION = Contribution(
    tabs=(
        Tab(QT_TRANSLATE_NOOP("Views", "Evaluation"), _evaluation),
        Tab(QT_TRANSLATE_NOOP("Views", "Transfer"), _transfer),
    )
)
