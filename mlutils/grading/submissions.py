"""Find each student's notebooks among the paths that an instructor names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import ZipFile

from .files import READ_ERRORS, File, in_folder, in_zip, on_disk, text, unpacked, unreadable
from .results import Student
from .students import identify, is_class, on_platform

NO_NOTEBOOK = "no notebook: no .ipynb file was handed in"


@dataclass(frozen=True)
class Submission:
    student: Student
    #: Where it was found, with a zip written like a folder.
    file: str
    content: bytes = b""
    #: Why it cannot be graded, if that is plain before its content is looked at.
    problem: str = ""


def find(
    paths: Sequence[Path], skip: Path | None = None, read: bool = True
) -> Iterator[Submission]:
    """Yield one notebook at a time, then a row for each student who handed in something else."""
    for path in paths:
        if not path.exists():
            raise ValueError(f"There is no file or folder {path}.")
    listed: set[Student] = set()
    others: dict[Student, Submission] = {}
    for path in {path.resolve(): path for path in paths}.values():
        for student, file in _owned_files(path, skip):
            submission = Submission(student, "/".join(file.parts), problem=file.problem)
            if file.is_notebook or file.problem:
                listed.add(replace(student, late=False))
                yield _with_content(submission, file) if read and not file.problem else submission
            else:
                others.setdefault(replace(student, late=False), submission)
    for student, submission in others.items():
        if student not in listed:
            yield replace(submission, problem=NO_NOTEBOOK)


def _with_content(submission: Submission, file: File) -> Submission:
    try:
        return replace(submission, content=file.read())
    except READ_ERRORS as error:
        return replace(submission, problem=unreadable(error))


def _owned_files(path: Path, skip: Path | None) -> Iterator[tuple[Student, File]]:
    if path.is_dir():
        name = text(path.resolve().name)
        yield from _owners(in_folder(path, skip), (name,), name)
        return
    file = on_disk(path, (text(path.name),))
    if file.is_zip and path.is_file():
        try:
            archive = ZipFile(path)
        except READ_ERRORS as error:
            file = replace(file, problem=unreadable(error))
        else:
            with archive:
                yield from _in_download(list(in_zip(archive)), path)
            return
    folder = text(path.resolve().parent.name)
    yield identify(file.parts, folder), replace(file, parts=(folder, *file.parts))


def _in_download(files: list[File], path: Path) -> Iterator[tuple[Student, File]]:
    inner = [file.parts[1:] for file in files if file.matters]
    one_top = len({file.parts[0] for file in files}) == 1
    # Zipping a class's folder wraps everything in that folder.
    wrapped = (
        one_top
        and all(len(file.parts) > 1 for file in files)
        and not on_platform(files[0].parts[:1])
        and is_class(inner)
    )
    location = (text(path.name), files[0].parts[0]) if wrapped else (text(path.name),)
    unwrapped = (replace(file, parts=file.parts[wrapped:]) for file in files)
    # One student's own zip, picked out of a download.
    owner = on_platform([text(path.name)]) if one_top and len(inner) == 1 else None
    for student, file in _owners(unwrapped, location, text(path.stem)):
        yield owner if owner and not student.id else student, file


def _owners(
    files: Iterable[File], location: tuple[str, ...], name: str
) -> Iterator[tuple[Student, File]]:
    """The files of a folder or zip at `location`, which is called `name`."""
    for top in files:
        if len(top.parts) == 1 and not top.matters and not on_platform(top.parts):
            continue  # Such as the instructor's own notes.
        leaves = unpacked(top)
        # A zip that holds several students' work is a download in its own right.
        inner = [on_platform(leaf.parts[len(top.parts) :]) for leaf in leaves]
        is_download = len(top.parts) == 1 and not on_platform(top.parts) and len({*inner}) > 1
        for leaf, student in zip(leaves, inner, strict=True):
            owner = student if student and is_download else identify(leaf.parts, name)
            yield owner, replace(leaf, parts=(*location, *leaf.parts))
