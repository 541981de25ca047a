"""Whose notebook is whose, in folders and in the downloads of Canvas and Moodle."""

import os
import struct
import zlib
from zipfile import ZIP_BZIP2, ZipFile, ZipInfo

import pytest
from classroom import hand_in, zipped
from hypothesis import given
from hypothesis import strategies as st

from mlutils.grading import limits
from mlutils.grading.intake.platforms import students_in
from mlutils.grading.intake.submissions import Ignored, Intake
from mlutils.grading.results import Student

OWN_ZIP = zipped({"work/hw_1_2_final.ipynb": b"{}", "work/notes.txt": b""})
MOODLE = "Zoë O'Neil_41_assignsubmission_file"
OWNERS = {
    "smithann_1234_56789_02_cost_derivation.ipynb": Student("smithann", "1234", late=False),
    "smithann_LATE_1234_56789_10_irls-1.ipynb": Student("smithann", "1234", late=True),
    "smithann_1234_56789_10_irls.ipynb": Student("smithann", "1234", late=False),
    "team_2024_LATE_1234_56789_work.ipynb": Student("team_2024", "1234", late=True),
    "hw_1_2_dave.ipynb": Student("hw_1_2_dave"),
    "hw_100_200_dave.ipynb": Student("hw_100_200_dave"),
    "dave_2_2027_hw.ipynb": Student("dave_2_2027_hw"),
    "02_cost_derivation_dave.ipynb": Student("02_cost_derivation_dave"),
    ". Budi_111_assignsubmission_file/work.ipynb": Student(". Budi", "111"),
    "._111_assignsubmission_file/work.ipynb": Student(".", "111"),
    "Group 1-Ann Lee_101_assignsubmission_file_/a.ipynb": Student("Group 1-Ann Lee", "101"),
    "山田_太郎_7_1001_10_irls.ipynb": Student("山田_太郎", "7", late=False),
    "anon_77_901_work.ipynb": Student("anon_77", "77", late=False),
    "LATE_anon_x7Kp2_901_work.ipynb": Student("anon_x7Kp2", "x7Kp2", late=True),
    "smithann_1234_56789_work.zip": Student("smithann", "1234", late=False),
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


def find(paths, **options):
    return list(Intake(paths, **options).submissions())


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
def test_a_canvas_id_is_right_or_blank(name, late, user, attachment, file):
    download = f"x{name}{'_LATE' * late}_{user}_{attachment}_{file}"
    classmates = [f"{c}_{user + 1}_{attachment + i}_a.ipynb" for i, c in enumerate("abc", 1)]
    alone, in_class = (
        students_in(names).get(download) for names in ([download], [download, *classmates])
    )
    assert alone is None or alone.id in ("", str(user))
    assert in_class == Student(f"x{name}", str(user), late) or (in_class.doubt and not in_class.id)


def test_a_folder_that_wraps_the_class_is_no_student(tmp_path):
    plain = {"class/ann/a.ipynb": b"", "class/bo/b.ipynb": b""}
    canvas = {"class/ann_11_21_a.ipynb": b"", "class/bo_12_22_b.ipynb": b""}
    loose = {"class/ann.ipynb": b"", "class/bo.ipynb": b""}
    mixed = {"fall/class/ann_111_921_a.ipynb": b"", "fall/class/bo.ipynb": b""}
    for files in (plain, canvas, loose, mixed):
        download = in_zip(tmp_path, files, "cs_229_2027_week2.zip")
        assert [student.name for student in students(download)] == ["ann", "bo"]


def test_a_download_inside_a_folder_keeps_its_students(tmp_path):
    in_zip(tmp_path, {"ann_11_21_a.ipynb": b"", "bo_12_22_b.ipynb": b""})
    assert students(tmp_path) == [Student("ann", "11", False), Student("bo", "12", False)]


def test_a_file_with_the_courses_name_belongs_to_what_holds_it(tmp_path):
    hand_in(tmp_path, {"ann/00_start.ipynb": b"", "bo/Week 2 (1).ipynb": b""})
    own = in_zip(tmp_path, {"00_start.ipynb": b""}, "cy.zip")
    picked = in_zip(tmp_path, {"work/a.ipynb": b""}, "di_123_456_work.zip")
    wrapped = in_zip(tmp_path, {"hw2/a.ipynb": b""}, "eve.zip")
    alone = in_zip(tmp_path, {"class/flo/a.ipynb": b""})
    found = students(tmp_path / "ann/00_start.ipynb", tmp_path / "bo", own, picked, wrapped, alone)
    assert [student.name for student in found] == ["ann", "bo", "cy", "di", "eve", "flo"]


def test_a_name_in_utf8_without_the_flag_is_read_as_macos_means_it(tmp_path):
    content = zipped({"XXXXXX/a.ipynb": b""}).replace(b"XXXXXX", "山田".encode())
    assert students(hand_in(tmp_path, {"a.zip": content}) / "a.zip") == [Student("山田")]


def test_a_name_in_a_legacy_encoding_is_flagged_until_the_encoding_is_given(tmp_path):
    content = zipped({"AAAA/a.ipynb": b"", "BBBB/a.ipynb": b""})
    content = content.replace(b"AAAA", "能登".encode("cp932")).replace(
        b"BBBB", "能見".encode("cp932")
    )
    download = hand_in(tmp_path, {"a.zip": content}) / "a.zip"
    first, second = students(download)
    assert first.name != second.name
    assert "--zip-encoding" in first.doubt
    found = find([download], encoding="cp932")
    assert [submission.student for submission in found] == [Student("能登"), Student("能見")]


def test_a_name_in_the_unicode_path_field_is_read(tmp_path):
    field = struct.pack("<BI", 1, zlib.crc32(b"__/a.ipynb")) + "山田/a.ipynb".encode()
    entry = ZipInfo("__/a.ipynb")
    entry.extra = struct.pack("<HH", 0x7075, len(field)) + field
    with ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr(entry, "")
    assert students(tmp_path / "a.zip") == [Student("山田")]


@pytest.mark.parametrize(
    "ids",
    [
        {
            "ann_48219_9912345_20240101_hw.ipynb": "48219",
            "team_2024_48220_9912346_hw.ipynb": "48220",
            "bo_12_9912347_20240101_hw.ipynb": "12",
            "cy_48222_9912348_hw.ipynb": "48222",
            "di_48223_9912349_9912350_hw.ipynb": "",
            "hw_1_2_dave.ipynb": "",
            "team_2024_48224_link.html": "48224",
            "eve_LATE_48225_text.html": "48225",
        },
        {
            "smith_ann48219_question_77_9001_hw.ipynb": "48219",
            "lee_bo48220_question_77_9002_hw.ipynb": "48220",
            "student248221_question_77_9003_hw.ipynb": "",
        },
        {
            "Group A_12_assignsubmission_file/a.ipynb": "",
            "Équipe 2_13_assignsubmission_file/a.ipynb": "",
        },
        {
            "Owls_12_assignsubmission_file/a.ipynb": "",
            "Default group_assignsubmission_file/a.ipynb": "",
        },
        {"ann.ipynb": "", "bo.ipynb": "", "cy_229_301_hw.ipynb": ""},
    ],
    ids=["canvas", "quiz", "groups", "default group", "loose"],
)
def test_everyone_has_a_row_and_an_id_is_right_or_blank(tmp_path, ids):
    found = find([in_zip(tmp_path, dict.fromkeys(ids, b""))])
    assert {s.file.removeprefix("download.zip/"): s.student.id for s in found} == ids


def test_each_file_has_a_row_or_a_reason(tmp_path):
    notebook = b'{\n "cells": []}'
    rows = {
        "ann/a.ipynb.json": "",
        "bo.ipynb.txt": "",
        "cy.py": "no notebook",
        "di.html": "no notebook",
        "eve/essay.pdf": "no notebook",
    }
    ignored = {"ann/a.pdf", "ann/.DS_Store", "ann.html", "eve/more.pdf", "notes.txt"}
    files = {name: notebook if ".ipynb" in name else b"{}" for name in [*rows, *sorted(ignored)]}
    (hand_in(tmp_path / "class", files) / "flo").mkdir()
    for path in (tmp_path / "class", in_zip(tmp_path, files | {"flo/": b""})):
        found = {item.file.partition("/")[2]: item for item in Intake([path]).find()}
        assert {file for file, item in found.items() if isinstance(item, Ignored)} == ignored
        causes = {file: found[file].problem[:11] for file in found.keys() - ignored}
        assert causes == rows | {"flo": "no notebook"}
        assert sorted(s.name for s in students(path)) == ["ann", "bo", "cy", "di", "eve", "flo"]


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
