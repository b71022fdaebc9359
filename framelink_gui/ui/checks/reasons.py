"""Each check's name, and each finding's reason, in the window's language."""

from PySide6.QtCore import QCoreApplication

from engine.linking.checks.findings import Check, Finding


def check_titles() -> dict[Check, str]:
    return {
        Check.TWINS: QCoreApplication.translate("Checks", "Alike, with another frame"),
        Check.SWAP: QCoreApplication.translate("Checks", "FEs look swapped"),
        Check.ROLE: QCoreApplication.translate("Checks", "Unusual FE"),
        Check.MISSING: QCoreApplication.translate("Checks", "Core FE missing"),
        Check.REQUIRES: QCoreApplication.translate("Checks", "Breaks Requires"),
        Check.EXCLUDES: QCoreApplication.translate("Checks", "Breaks Excludes"),
        Check.BULK: QCoreApplication.translate("Checks", "Bulk approval in doubt"),
        Check.NEIGHBOUR: QCoreApplication.translate("Checks", "A related frame fits better"),
        Check.MIXED: QCoreApplication.translate("Checks", "Still looks mixed"),
    }


def reason_for(finding: Finding) -> str:
    link = finding.link
    case, second_case, *_ = *finding.cases, "", ""
    return _template(finding).format(
        frame=link.frame,
        case=case,
        element=link.roles.get(case),
        second_case=second_case,
        second_element=link.roles.get(second_case),
        instead=finding.instead,
        other=finding.other and finding.other.case_frame.id,
        count=finding.count,
        share=finding.share,
    )


def _template(finding: Finding) -> str:
    match finding.check:
        case Check.TWINS:
            return QCoreApplication.translate(
                "Checks", "Its fillers are {share:.0%} like those of {other}, which has {instead}."
            )
        case Check.SWAP:
            return QCoreApplication.translate(
                "Checks",
                "{case} is {element} and {second_case} is {second_element}. "
                "Their fillers and other links suggest the reverse.",
            )
        case Check.ROLE if finding.other:
            return QCoreApplication.translate(
                "Checks",
                "{case} is {element} here, but {instead} in {count:,} of the frame's other links, "
                "such as {other}.",
            )
        case Check.ROLE:
            return QCoreApplication.translate(
                "Checks",
                "{case} is {element} here, but its fillers suggest {instead}.",
            )
        case Check.MISSING if finding.cases:
            return QCoreApplication.translate(
                "Checks",
                "No case takes {instead}, yet {case} is in {share:.0%} of the uses and has no FE.",
            )
        case Check.MISSING:
            return QCoreApplication.translate(
                "Checks", "No case takes {instead}, yet {count:,} of the checked sentences show it."
            )
        case Check.REQUIRES:
            return QCoreApplication.translate(
                "Checks", "{element} ({case}) requires {instead}, which no case takes."
            )
        case Check.EXCLUDES:
            return QCoreApplication.translate(
                "Checks",
                "{element} ({case}) excludes {second_element} ({second_case}), "
                "yet the two cases occur together.",
            )
        case Check.BULK:
            return QCoreApplication.translate(
                "Checks", "It was approved in bulk, and the ranker now puts {instead} first."
            )
        case Check.NEIGHBOUR:
            return QCoreApplication.translate(
                "Checks", "The ranker finds {instead}, a close relative of {frame}, far likelier."
            )
        case Check.MIXED:
            return QCoreApplication.translate(
                "Checks", "Its fillers point to several frames. Review offers a split."
            )
