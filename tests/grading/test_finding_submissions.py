"""Whose notebook is whose, in folders and in the downloads of Canvas and Moodle."""

import os
import struct
from zipfile import ZIP_BZIP2, ZipFile

import pytest
from classroom import hand_in, zipped
from hypothesis import given
from hypothesis import strategies as st

from mlutils.grading import limits
from mlutils.grading.results import Student
from mlutils.grading.students import identify
from mlutils.grading.submissions import find

OWN_ZIP = zipped({"work/hw_1_2_final.ipynb": b"{}", "work/notes.txt": b""})
MOODLE = "Zoë O'Neil_41_assignsubmission_file"
OWNERS = {
    "smithann_1234_56789_02_cost_derivation.ipynb": Student("smithann", "1234"),
    "smithann_LATE_1234_56789_10_irls-1.ipynb": Student("smithann", "1234", late=True),
    "smithann_1234_56789_20270102_314_hw.ipynb": Student("smithann", "1234"),
    "山田_太郎_7_1001_10_irls.ipynb": Student("山田_太郎", "7"),
    "user_2_1234_56789_work.ipynb": Student("user_2", "1234"),
    "anon_77_901_work.ipynb": Student("anon_77", "77"),
    "LATE_anon_x7Kp2_901_work.ipynb": Student("anon_x7Kp2", "x7Kp2", late=True),
    "smithann_1234_56789_work.zip": Student("smithann", "1234"),
    f"{MOODLE}/work.ipynb": Student("Zoë O'Neil", "41"),
    f"{MOODLE}_/week 2/work.ipynb": Student("Zoë O'Neil", "41"),
    f"{MOODLE}_hw_100_200_final.ipynb": Student("Zoë O'Neil", "41"),
    f"{MOODLE}/work.zip": Student("Zoë O'Neil", "41"),
    "Participant_93_assignsubmission_file/work.ipynb": Student("Participant", "93"),
    "ann/week 2/hw_1_2_final.ipynb": Student("ann"),
    "ann/work.zip": Student("ann"),
    "ann.ipynb": Student("ann"),
    "ann.zip": Student("ann"),
    "Jose\u0301/work.ipynb": Student("José"),
}


def in_zip(folder, files, name="download.zip"):
    return hand_in(folder, {name: zipped(files)}) / name


def students(*paths):
    return [submission.student for submission in find(paths)]


def problems(*paths):
    return {submission.student.name: submission.problem for submission in find(paths)}


@pytest.mark.parametrize("name", OWNERS)
def test_the_owner_is_read_from_a_folder_and_a_zip_alike(tmp_path, name):
    files = {name: OWN_ZIP if name.endswith(".zip") else b"{}"}
    for path in (hand_in(tmp_path / "class", files), in_zip(tmp_path, files)):
        (submission,) = find([path])
        assert (submission.student, submission.content) == (OWNERS[name], b"{}")


@given(
    st.from_regex(r"[a-zé山]{1,8}(_[a-z0-9]{1,2}){0,2}", fullmatch=True),
    st.booleans(),
    st.integers(100, 10**7),
    st.integers(100, 10**9),
    st.from_regex(r"([0-9]{1,8}_){0,3}[a-z (]{1,5}(-1)?\.ipynb", fullmatch=True),
)
def test_any_canvas_name_is_taken_apart(name, late, user, attachment, file):
    download = f"x{name}{'_LATE' * late}_{user}_{attachment}_{file}"
    assert identify([download], "") == Student(f"x{name}", str(user), late)


def test_a_folder_that_wraps_the_class_is_no_student(tmp_path):
    plain = {"class/ann/a.ipynb": b"", "class/bo/b.ipynb": b""}
    canvas = {"class/ann_11_21_a.ipynb": b"", "class/bo_12_22_b.ipynb": b""}
    for files in (plain, canvas):
        download = in_zip(tmp_path, files, "cs_229_2027_week2.zip")
        assert [student.name for student in students(download)] == ["ann", "bo"]


def test_a_download_inside_a_folder_keeps_its_students(tmp_path):
    in_zip(tmp_path, {"ann_11_21_a.ipynb": b"", "bo_12_22_b.ipynb": b""})
    assert students(tmp_path) == [Student("ann", "11"), Student("bo", "12")]


def test_a_file_with_the_courses_name_belongs_to_what_holds_it(tmp_path):
    hand_in(tmp_path, {"ann/00_start.ipynb": b"", "bo/Week 2 (1).ipynb": b""})
    own = in_zip(tmp_path, {"00_start.ipynb": b""}, "cy.zip")
    picked = in_zip(tmp_path, {"work/a.ipynb": b""}, "di_123_456_work.zip")
    found = students(tmp_path / "ann/00_start.ipynb", tmp_path / "bo", own, picked)
    assert [student.name for student in found] == ["ann", "bo", "cy", "di"]


def test_a_name_in_utf8_without_the_flag_is_read_as_macos_means_it(tmp_path):
    content = zipped({"XXXXXX/a.ipynb": b""}).replace(b"XXXXXX", "山田".encode())
    assert students(hand_in(tmp_path, {"a.zip": content}) / "a.zip") == [Student("山田")]


def test_clutter_and_the_output_folder_are_ignored(tmp_path):
    clutter = ("__MACOSX/ann/._a.ipynb", "ann/.ipynb_checkpoints/a.ipynb", ".DS_Store", "notes.txt")
    files = dict.fromkeys(("ann/a.ipynb", "ann/a.pdf", *clutter), b"")
    folder = hand_in(tmp_path / "class", files | {"out/grades.csv": b""})
    assert len(list(find([folder, folder], skip=folder / "out"))) == 1
    assert students(in_zip(tmp_path, files)) == [Student("ann")]


@pytest.mark.parametrize(
    "name", ["../x.ipynb", "bo/../../x.txt", "/x.ipynb", "bo\\..\\..\\x.ipynb"]
)
def test_an_entry_that_leads_out_of_its_zip_is_refused(tmp_path, name):
    files = {"ann/a.ipynb": b"{}", name: b"{}", "cy/own.zip": zipped({name: b"{}"})}
    fine, *refused = find([in_zip(tmp_path, files)])
    assert (fine.problem, fine.content) == ("", b"{}")
    assert [("leads out" in s.problem, s.content) for s in refused] == [(True, b"")] * 2


def claiming(size, content):
    """A zip of one entry, whose directory gives this size for it."""
    archive = bytearray(zipped({"ann/a.ipynb": content}))
    struct.pack_into("<I", archive, archive.index(b"PK\1\2") + 24, size)
    return archive


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    hand_in(tmp_path, {"big.zip": claiming(limits.FILE_BYTES + 1, b""), "class/bo/a.ipynb": b""})
    os.truncate(tmp_path / "class/bo/a.ipynb", limits.FILE_BYTES + 1)
    refusal = "refused: larger than the limit of 100 MB"
    assert problems(tmp_path / "big.zip", tmp_path / "class") == {"ann": refusal, "bo": refusal}


def test_a_bad_zip_costs_only_its_owner(tmp_path):
    files = {
        "fine/a.ipynb": b"",
        "cut/a.zip": OWN_ZIP[:40],
        "lying/a.zip": claiming(10, b"x" * 10**6),
        "deep/a.zip": zipped({"b.zip": zipped({"c.zip": OWN_ZIP})}),
        "many/a.zip": zipped({f"{i}.ipynb": b"" for i in range(limits.NOTEBOOKS_IN_A_ZIP + 1)}),
        "none/a.zip": zipped({"essay.pdf": b""}),
        "bzip/a.zip": b"",
    }
    with ZipFile(hand_in(tmp_path, files) / "bzip/a.zip", "w", ZIP_BZIP2) as archive:
        archive.writestr("a.ipynb", "{}")
    causes = {
        "cut": "not a zip",
        "lying": "Bad CRC",
        "deep": "nested too deep",
        "many": "over 100 notebooks",
        "none": "no notebook",
        "bzip": "other than Deflate",
    }
    found = problems(tmp_path)
    assert found.pop("fine") == ""
    assert {name: causes[name] in problem for name, problem in found.items()} == dict.fromkeys(
        causes, True
    )


@pytest.mark.skipif(os.name == "nt", reason="needs symbolic links and named pipes")
def test_links_and_pipes_are_not_followed(tmp_path):
    hand_in(tmp_path, {"answers.ipynb": b"{}", "class/ann/.keep": b"", "class/bo/.keep": b""})
    (tmp_path / "class/ann/a.ipynb").symlink_to(tmp_path / "answers.ipynb")
    os.mkfifo(tmp_path / "class/bo/a.ipynb")
    assert problems(tmp_path / "class") == {
        "ann": "refused: a symbolic link",
        "bo": "refused: not a regular file",
    }
