"""Notebooks as learners of the first release saved them."""

from copy import deepcopy

from support import solution

from mlutils.editions import editions
from mlutils.notebook_files import source_of

#: What the first release stamped on its notebooks, by week.
FINGERPRINTS = (
    *("4fe2990097a415e9", "ebe8b0d1ebf5b99f", "d47b20223c3ed895", "a54675ebf744a13a"),
    *("2281f77728dab163", "9943684340c1049f", "6b4e8371d7ca0d22", "85a1e2ad504ae065"),
    *("7129fc7bf2773481", "82818d31feac510f", "de03bc9e1c90f65d", "c743fc29731c0e6c"),
    *("39e06430d0c51956", "9d59086eaabba075"),
)


def cell(source, id=None, kind="code"):
    made = {"cell_type": kind, "metadata": {}, "source": source} | ({"id": id} if id else {})
    return made | ({"outputs": [], "execution_count": None} if kind == "code" else {})


def notebook(cells, **metadata):
    return {"cells": deepcopy(cells), "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def first_release(week):
    stamp = FINGERPRINTS[week.number]
    cells = [cell(c["source"], c["id"], c["cell_type"]) for c in editions(week.notebook)[stamp]]
    return notebook(cells, mlutils={"fingerprint": stamp})


def answered(week):
    answers = {c["id"]: source_of(c) for c in solution(week)["cells"]}
    work = first_release(week)
    for each in work["cells"]:
        if each["id"].startswith("answer-"):
            lines = answers[each["id"]].splitlines(keepends=True)
            each["source"] = "".join(line for line in lines if " SOLUTION" not in line).rstrip()
    return work
