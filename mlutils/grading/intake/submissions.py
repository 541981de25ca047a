"""Account for every file among the paths that an instructor names: whose it is, or why not."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from .. import limits
from ..results import Student
from . import files
from .files import READ_ERRORS, UNDECODED, File
from .names import is_anyones, stem
from .platforms import MOODLE, students_in

NO_NOTEBOOK = "no notebook: no .ipynb file was handed in"
NO_ENCODING = (
    "the zip does not say how its names are encoded. Grade it again with, for example, "
    "--zip-encoding cp932 (Japanese), gbk (Chinese), cp949 (Korean) or cp850 (Western)"
)
TOO_MANY = (
    f"refused: over {limits.NOTEBOOKS_IN_A_ZIP} notebooks in one zip "
    "(name a class's zip on the command line)"
)
NOTEBOOKS = (".ipynb", ".zip")
#: A loose file with one of these is taken for a student's work, and not for the instructor's notes.
WORK = (".py", ".html", ".htm", ".pdf", ".doc", ".docx", ".zip", ".rar", ".7z", ".tar", ".gz")


@dataclass(frozen=True)
class Submission:
    student: Student
    #: Where it was found, with a zip written like a folder.
    file: str
    content: bytes = b""
    #: Why it cannot be graded, if that is plain before its content is looked at.
    problem: str = ""
    #: Those that its owner may have drawn their problems with.
    ids: Sequence[str] = ()


@dataclass(frozen=True)
class Ignored:
    file: str
    reason: str


@dataclass(frozen=True)
class Intake:
    paths: Sequence[Path]
    #: The grades folder, which may lie among the submissions.
    skip: Path | None = None
    #: Of the names in a zip, where they are not in UTF-8.
    encoding: str | None = None

    def submissions(self) -> Iterator[Submission]:
        return (found for found in self.find() if isinstance(found, Submission))

    def find(self, read: bool = True) -> Iterator[Submission | Ignored]:
        """Yield one notebook at a time, and then the files that are none."""
        for path in self.paths:
            if not path.exists():
                raise ValueError(f"There is no file or folder {path}.")
        listed: set[tuple[str, str]] = set()
        others: list[tuple[Student, str, File]] = []
        for path in {path.resolve(): path for path in self.paths}.values():
            for student, file in self._in_path(path):
                where = "/".join(file.parts)
                if file.is_clutter:
                    yield Ignored(where, "a hidden or system file")
                elif student is None:
                    yield Ignored(where, "not a notebook, and not named for a student")
                elif file.is_notebook or (file.is_zip and file.problem):
                    listed.add((student.name, student.id))
                    yield _submission(student, file, read)
                else:
                    others.append((student, where, replace(file, open=BytesIO)))
        for student, where, file in sorted(others, key=lambda other: other[2].is_folder):
            if (student.name, student.id) not in listed:
                listed.add((student.name, student.id))
                yield Submission(student, where, problem=file.problem or NO_NOTEBOOK)
            elif not file.is_folder:
                yield Ignored(where, file.problem or f"not a notebook; {student.name} has a row")

    def _in_path(self, path: Path) -> Iterator[tuple[Student | None, File]]:
        name = files.text(path.resolve().name)
        if path.is_dir():
            inside = _under((name,), files.in_folder(path, self.skip))
            yield from self._in_class(inside, 1, name)
            return
        file = files.on_disk(path, (name,))
        if file.is_zip and path.is_file():
            try:
                archive = ZipFile(path)
            except READ_ERRORS as error:
                file = replace(file, problem=files.unreadable(error))
            else:
                with archive:
                    inside = _under((name,), files.in_zip(archive, self.encoding))
                    yield from self._in_download(inside, name)
                return
        folder = files.text(path.resolve().parent.name)
        yield from self._in_class(_under((folder,), [file]), 1, folder)

    def _in_download(self, inside: list[File], name: str) -> Iterator[tuple[Student | None, File]]:
        """A zip on the command line: a class's, or one student's that was picked out of it."""
        wrappers: list[str] = []
        # Zipping a folder wraps everything in that folder.
        while len(tops := _names_at(len(wrappers) + 1, inside)) == 1 and not students_in(tops):
            if not _names_at(len(wrappers) + 2, inside):
                break
            wrappers += tops
        owner = students_in([name]).get(name)
        if _is_class(tops) or not (owner or wrappers):
            return self._in_class(inside, len(wrappers) + 1, stem(name))
        named = (folder for folder in wrappers if not is_anyones(folder))
        return self._of_student(owner or Student(next(named, stem(name))), inside)

    def _in_class(
        self, inside: list[File], depth: int, container: str
    ) -> Iterator[tuple[Student | None, File]]:
        """Each file or folder at `depth` is a student's, or holds a download of its own."""
        on_platform = students_in(_names_at(depth, inside))
        groups = defaultdict(list)
        for file in inside:
            if len(file.parts) > depth or not file.is_folder:
                groups[file.parts[: depth + 1]].append(file)
        for (*_, name), group in groups.items():
            if name in on_platform:
                yield from self._of_student(on_platform[name], group)
                continue
            first = group[0]
            is_file = len(group) == 1 and len(first.parts) <= depth + 1 and not first.is_folder
            if is_file and not (first.is_notebook or first.problem or name.lower().endswith(WORK)):
                yield None, first
                continue
            group = self._unpacked(first) if is_file else group
            if below := _depth_of_download(depth + 1, group):
                yield from self._in_class(group, below, stem(name))
                continue
            student = Student(stem(name) if is_file else name)
            if is_file and is_anyones(student.name):
                student = students_in([container]).get(container, Student(container))
            yield from self._of_student(student, group)

    def _of_student(self, student: Student, own: list[File]) -> Iterator[tuple[Student, File]]:
        if UNDECODED.search(student.name):
            student = replace(student, doubt=NO_ENCODING)
        for file in own:
            for leaf in self._unpacked(file):
                yield student, leaf

    def _unpacked(self, file: File, levels: int = limits.ZIP_DEPTH) -> list[File]:
        """What is in `file` if it is a zip that holds anything, or else the file itself."""
        file = file.unless(file.is_zip and not levels, "refused: zips nested too deep")
        if not file.is_zip or file.problem or file.is_clutter:
            return [file]
        try:
            archive = ZipFile(BytesIO(file.read()))
            entries = _under(file.parts, files.in_zip(archive, self.encoding))
        except READ_ERRORS as error:
            return [file.unless(True, files.unreadable(error))]
        if sum(entry.size for entry in entries if entry.is_zip) > limits.FILE_BYTES:
            return [file.unless(True, files.TOO_LARGE)]
        leaves = [leaf for entry in entries for leaf in self._unpacked(entry, levels - 1)]
        if sum(leaf.is_notebook for leaf in leaves) > limits.NOTEBOOKS_IN_A_ZIP:
            return [file.unless(True, TOO_MANY)]
        return leaves if _names_at(len(file.parts), leaves) else [file]


def _under(parts: tuple[str, ...], inside: Iterable[File]) -> list[File]:
    return [replace(file, parts=(*parts, *file.parts)) for file in inside]


def _names_at(depth: int, inside: list[File]) -> set[str]:
    names = {file.parts[depth] for file in inside if len(file.parts) > depth}
    return {name for name in names if not files.CLUTTER.match(name)}


def _is_class(names: Collection[str]) -> bool:
    """Whether these files and folders are several students', and not the parts of one's work."""
    people = {stem(name) for name in names if "." not in name or name.lower().endswith(NOTEBOOKS)}
    named = [name for name in people if not is_anyones(name)]
    return bool(students_in(names)) or (len(named) > 1 and 2 * len(named) > len(people))


def _depth_of_download(depth: int, inside: list[File]) -> int | None:
    """Where Canvas's or Moodle's names stand. A student's own file may look like Canvas's."""
    while len(names := _names_at(depth, inside)) == 1 and not any(map(MOODLE.match, names)):
        depth += 1
    owners = {student.name for student in students_in(names).values()}
    return depth if len(owners) > 1 or any(map(MOODLE.match, names)) else None


def _submission(student: Student, file: File, read: bool) -> Submission:
    submission = Submission(student, "/".join(file.parts), problem=file.problem)
    try:
        return replace(submission, content=file.read()) if read else submission
    except READ_ERRORS as error:
        return replace(submission, problem=files.unreadable(error))
