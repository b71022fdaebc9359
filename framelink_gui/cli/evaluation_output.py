"""An evaluation report as text for people and as JSON for programs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from typing import Any

from engine.evaluation.measures import BULK_PRECISION, RANKS, Mistake, RoleScores, Share
from engine.evaluation.report import Report, Scores


def as_record(report: Report, *, errors: bool) -> dict[str, Any]:
    settings = report.settings
    record: dict[str, Any] = {
        "method": settings.method,
        "elements": settings.elements,
        "lambda": settings.lambda_,
        "candidates": settings.candidates,
        "occurrences": report.occurrences,
        "verbs": report.verbs,
        "skipped": report.skipped,
        "folds": report.folds,
        "may_have_seen_gold": report.may_have_seen_gold,
        **_scores_record(report.scores),
        "polysemous": {
            "occurrences": report.polysemous_recall[1].total,
            "recall": {k: share.value for k, share in report.polysemous_recall.items()},
        },
        "expected_calibration_error": report.calibration and report.calibration.error,
        "approvable_in_bulk": report.calibration and report.calibration.approvable,
        "calibration": report.calibration and list(map(asdict, report.calibration.bins)),
    }
    if report.tuned:
        record["lambda_curve"] = [
            {"lambda": p.lambda_, "recall_at_1": p.recall_at_1, "role_accuracy": p.role_accuracy}
            for p in report.lambda_curve
        ]
        record["tables"] = {
            row.name: {"lambdas": row.lambdas, **_scores_record(row.scores)} for row in report.tuned
        }
        record["mcnemar"] = [asdict(c) | {"significant": c.significant} for c in report.comparisons]
    if errors:
        record["errors"] = list(map(asdict, report.mistakes))
    return record


def _scores_record(scores: Scores) -> dict[str, Any]:
    def by_case(roles: RoleScores) -> dict[str, Any]:
        return {
            case: {"accuracy": share.value, "correct": share.correct, "total": share.total}
            for case, share in roles.by_case.items()
        }

    return {
        "recall": {k: share.value for k, share in scores.recall.items()},
        "role_accuracy": scores.roles.overall.value,
        "role_accuracy_frame_given": scores.roles_frame_given.overall.value,
        "roles_by_case": by_case(scores.roles),
        "roles_by_case_frame_given": by_case(scores.roles_frame_given),
        "intervals": {
            "recall": {k: share.interval for k, share in scores.recall.items()},
            "role_accuracy": scores.roles.overall.interval,
            "role_accuracy_frame_given": scores.roles_frame_given.overall.interval,
        },
    }


def as_text(report: Report, *, errors: bool) -> str:
    sections = [_heading(report), _recall(report), _roles(report)]
    if report.calibration:
        sections.append(
            f"Expected calibration error: {report.calibration.error:.3f}\n"
            f"Case frames that can be approved in bulk at {BULK_PRECISION:.0%} precision: "
            f"{report.calibration.approvable:.3f}"
        )
    if report.tuned:
        sections += _tables(report)
    if errors:
        sections.append("\n".join(["Errors, most frequent first", *map(_error, report.mistakes)]))
    return "\n\n".join(sections)


def _heading(report: Report) -> str:
    settings = report.settings
    lines = [
        f"{report.occurrences:,} gold occurrences of {report.verbs:,} verbs. "
        f"Method {settings.method}, elements {settings.elements}, λ {settings.lambda_:g}, "
        f"{settings.candidates} candidates."
    ]
    if report.skipped:
        lines.append(f"{report.skipped:,} more were left out: their case frames are unknown.")
    if report.folds:
        lines.append(f"Cross-validated by verb in {report.folds} folds.")
    else:
        lines.append("No gold label was used for fitting in this run.")
    if report.may_have_seen_gold:
        lines.append(
            "The shipped weights were fitted on gold links of this language and may have seen "
            "these verbs. For held-out figures, add --cross-validate."
        )
    return "\n".join(lines)


def _recall(report: Report) -> str:
    rows = [["Recall", "All verbs", "95% interval", "Verbs with several frames"]]
    rows += [
        [f"@{k}", _counted(share), _interval(share), _counted(report.polysemous_recall[k])]
        for k, share in report.scores.recall.items()
    ]
    return _columns(rows)


def _roles(report: Report) -> str:
    first, given = report.scores.roles, report.scores.roles_frame_given
    rows = [["Role accuracy", "Frame ranked first", "95% interval", "Frame given", "95% interval"]]
    shares = [(case, first.by_case.get(case), given.by_case.get(case)) for case in report.cases]
    for name, left, right in [*shares, ("total", first.overall, given.overall)]:
        rows.append([name, _counted(left), _interval(left), _counted(right), _interval(right)])
    return _columns(rows)


def _tables(report: Report) -> Iterator[str]:
    ranking = [["Setting", "λ", *(f"@{k}" for k in RANKS), "95% interval @1"]]
    roles: dict[str, RoleScores] = {}
    for row in report.tuned:
        recall = row.scores.recall
        lambdas = ", ".join(f"{lambda_:g}" for lambda_ in row.lambdas) or "-"
        figures = [_figure(share.value) for share in recall.values()]
        ranking.append([row.name, lambdas, *figures, _interval(recall[1])])
        if row.lambdas:
            roles[row.name] = row.scores.roles
            roles[f"{row.name}, frame given"] = row.scores.roles_frame_given
    yield "Frame ranking, with λ tuned on the other half of the verbs\n" + _columns(ranking)
    yield "Role accuracy at those λ\n" + _role_table(roles, report.cases)
    tests = [["Settings", "Only first right", "Only second right", "p", "Corrected", "Significant"]]
    tests += [
        [
            f"{c.first} / {c.second}",
            *(str(c.only_first), str(c.only_second), f"{c.p:.2g}", f"{c.corrected_p:.2g}"),
            "yes" if c.significant else "no",
        ]
        for c in report.comparisons
    ]
    yield "McNemar's test at rank 1, with Bonferroni's correction\n" + _columns(tests)
    curve = report.lambda_curve
    yield _columns(
        [
            ["λ", *(f"{point.lambda_:g}" for point in curve)],
            ["Recall @1", *(_figure(point.recall_at_1) for point in curve)],
            ["Role accuracy", *(_figure(point.role_accuracy) for point in curve)],
        ]
    )


def _role_table(rows: Mapping[str, RoleScores], cases: Sequence[str]) -> str:
    body = [
        [name, *(_counted(roles.by_case.get(case)) for case in cases), _counted(roles.overall)]
        for name, roles in rows.items()
    ]
    return _columns([["Setting", *cases, "total"], *body])


def _error(mistake: Mistake) -> str:
    if mistake.roles:
        cause = "; ".join(
            f"{case} is {gold}, not {chosen or 'unaligned'}" for case, gold, chosen in mistake.roles
        )
    else:
        place = f"rank {mistake.rank}" if mistake.rank else "no candidate"
        cause = f"{place}; first was {mistake.first_frame or 'none'}"
    return f"{mistake.occurrences:>5}  {mistake.case_frame}  {mistake.gold_frame}: {cause}"


def _figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.3f}"


def _counted(share: Share | None) -> str:
    return f"{share.value:.3f} ({share.correct}/{share.total})" if share and share.total else "-"


def _interval(share: Share | None) -> str:
    return "{:.3f} to {:.3f}".format(*share.interval) if share and share.interval else "-"


def _columns(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
