"""Say why an answer failed. A diagnosis speaks only when it explains every draw."""

from dataclasses import replace

from ..attempt import Attempt
from . import experiments, faults, known, patterns, relations, repair, shapes
from .finding import Finding, smallest_case

#: The first to speak is heard, so causes come before their symptoms.
DIAGNOSES = (
    faults.changed_signature,
    faults.not_started,
    faults.exhausts_python,
    faults.never_returns,
    faults.stray_symbols,
    faults.only_changes_arguments,
    faults.unrepeatable,
    faults.only_ignores_generator,
    faults.loop_runs_once,
    experiments.outer_variable,
    known.known_mistake,
    experiments.needs_floats,
    experiments.scalars_only,
    experiments.needs_columns,
    experiments.one_size_only,
    faults.raises,
    faults.no_numbers,
    known.swapped_arguments,
    shapes.wrong_shape,
    patterns.not_finite,
    relations.simple_relation,
    known.slip_in_a_step,
    known.two_faults,
    patterns.ignored_argument,
    patterns.wrong_entries,
    patterns.wrong_part,
)

#: These say what is wrong but not where, which is worth a search of the code.
VAGUE = {
    *(None, "raises", "shape-mismatch", "index-out-of-range", "wrong-shape", "not-finite"),
    *("ignores-argument", "one-size-only", "square-only", "wrong-entries", "wrong-part"),
    *("constant-result", "returns-argument", "constant-offset", "singular-matrix"),
    *("number-for-array", "too-many-axes", "float-for-integer", "array-in-condition"),
    *("not-numbers", "none-for-value"),
}
UNEXPLAINED = "The result is wrong, and not in a way I recognize. Work this case out by hand."


def diagnose(attempt: Attempt) -> Finding:
    findings = (finding for diagnosis in DIAGNOSES if (finding := diagnosis(attempt)))
    finding = next(findings, Finding(None, UNEXPLAINED))
    if finding.id in VAGUE and (slip := repair.single_slip(attempt)):
        message = f"{finding.message} {slip.message}"
        finding = replace(finding, message=message) if finding.id else slip
    if finding.show_case:
        return replace(finding, evidence=smallest_case(attempt))
    return finding
