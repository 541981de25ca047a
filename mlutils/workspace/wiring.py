"""Keep the learner's code and the course's working side by side, when variables have changed."""

from collections.abc import Iterable

from .draft import Entry, Role


def rewire(entries: list[Entry], exercises: set[str], old_names: set[str]) -> None:
    """Decide which cells run, and note what may still go wrong. Answers come before demos."""
    for entry in entries:
        if entry.role is Role.SET_ASIDE and _should_run(entry, entries, exercises):
            entry.role = Role.LEARNER
    _keep_order(entries, exercises)

    own = [entry for entry in entries if entry.role is Role.LEARNER]
    supplied: set[Entry] = set()
    for answer in (entry for entry in own if entry.names.sets & exercises):
        _supply(answer, entries, supplied, at_any_price=True)
    for entry in own:
        _supply(entry, entries, supplied, at_any_price=False)
    for entry in entries:
        if entry.is_new:
            _restore_for(entry, entries)
    _note_clashes(entries, old_names)
    _note_dependence(entries, exercises)


def _should_run(entry: Entry, entries: list[Entry], exercises: set[str]) -> bool:
    """An answer must. So does a cell that stands alone, such as the one with the imports."""
    if entry.names.sets & exercises or not entry.names.complete:
        return True
    stands_alone = not any(_setters(name, entry, entries) for name in entry.names.needs)
    return stands_alone and not _disturbs(entry, entries)


def _keep_order(entries: list[Entry], exercises: set[str]) -> None:
    """Of several answers to one exercise the last counts, wherever the course has moved them."""
    answers = [e for e in entries if e.runs and e.place is not None and e.names.sets & exercises]
    answers.sort(key=lambda entry: entry.place or 0)
    for i, answer in reversed(list(enumerate(answers))):
        rivals = [e for e in answers[i:] if e.names.sets & answer.names.sets & exercises]
        first = min(map(entries.index, rivals))
        entries.insert(first, entries.pop(entries.index(answer)))


def _supply(reader: Entry, entries: list[Entry], supplied: set[Entry], at_any_price: bool) -> None:
    """Bring back the old cells that set what one of the learner's cells needs."""
    if reader in supplied:
        return
    supplied.add(reader)
    reader.may_fail = True
    doubtful = []
    for name in sorted(reader.names.needs):
        setters = [e for e in _setters(name, reader, entries) if e.role is not Role.DECLINED]
        if not setters:
            continue
        source = setters[0]
        if source.role is Role.COURSE:
            # A new cell may have come between two of the learner's.
            before = next((entry for entry in setters if not entry.is_new), source)
            if before.role is Role.LEARNER and name not in source.names.imports:
                doubtful.append(name)
            continue
        if not source.runs:
            indispensable = at_any_price and not any(entry.runs for entry in setters)
            if _disturbs(source, entries) and not indispensable:
                doubtful.append(name)
                continue
            source.notes.append(
                f"The next cell is from the earlier edition. Your code needs its `{name}`."
                if source.role is Role.OUTDATED
                else f"Yours runs too, since your code needs its `{name}`."
            )
            source.role = Role.LEARNER
            _expect_failures(_disturbs(source, entries), entries)
        _supply(source, entries, supplied, at_any_price)
    if doubtful:
        reader.notes.append(
            f"The next cell uses {_listed(doubtful)}, which the course has renamed or now sets "
            "elsewhere. If the cell fails or its result has changed, see the cells above it."
        )


def _restore_for(reader: Entry, entries: list[Entry]) -> None:
    """Bring back the cells that the learner took out, where a new one cannot do without them."""
    for name in sorted(reader.names.needs):
        setters = [e for e in entries[: entries.index(reader)] if name in e.names.sets]
        declined = [entry for entry in setters if entry.role is Role.DECLINED]
        if declined and not any(entry.runs for entry in setters):
            declined[-1].role = Role.COURSE
            declined[-1].notes.append(f"The next cell is back, since a new one needs its `{name}`.")
            _restore_for(declined[-1], entries)


def _note_clashes(entries: list[Entry], old_names: set[str]) -> None:
    """The course may have begun to use a name that the learner had chosen for something else."""
    running = [entry for entry in entries if entry.runs]
    taken = {name for entry in running if entry.is_new for name in entry.names.sets} - old_names
    shared = {name for entry in running for name in entry.names.needs}
    for entry in running:
        clashes = (entry.names.sets - entry.names.imports) & taken & shared
        if entry.role is Role.LEARNER and clashes:
            entry.notes.append(f"The course now uses {_listed(clashes)} too. Rename yours.")
            _expect_failures(clashes, entries)


def _note_dependence(entries: list[Entry], exercises: set[str]) -> None:
    """A variable may have kept its name and changed its meaning. Say so once."""
    changed = {name for e in entries if e.is_new for name in e.names.sets - e.names.imports}
    for entry in entries:
        if entry.role is Role.LEARNER and (entry.names.needs & changed) - exercises:
            entry.notes.append(
                "From here on, some of your cells use variables from cells that the course has "
                "changed. If one fails or gives another result, compare with your file in "
                "`backups/`. Run All goes on past such a failure."
            )
            return


def _expect_failures(names: set[str], entries: list[Entry]) -> None:
    for entry in entries:
        entry.may_fail |= bool(entry.names.needs & names)


def _setters(name: str, reader: Entry, entries: list[Entry]) -> list[Entry]:
    """The cells above that set `name`, nearest first; or, as a function may need, those below."""
    row = entries.index(reader)
    above = [entry for entry in reversed(entries[:row]) if name in entry.names.sets]
    return above or [entry for entry in entries[row + 1 :] if name in entry.names.sets]


def _disturbs(entry: Entry, entries: list[Entry]) -> set[str]:
    """The variables that running this cell would change under the course's later cells."""
    exposed, disturbed = set(entry.names.sets), set()
    for later in entries[entries.index(entry) + 1 :]:
        if later.role is Role.COURSE:
            disturbed |= exposed & later.names.needs
        if later.runs:
            exposed -= later.names.sets
    return disturbed


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"`{name}`" for name in sorted(names))
