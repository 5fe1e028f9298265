"""Made-up submissions, packed as students and course systems pack them."""

import json
from io import BytesIO
from struct import pack
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo
from zlib import crc32

ZERO = "def heuristic(board, target):\n    return 0\n"


def zipped(files, encoding=None, method=ZIP_DEFLATED, with_unicode_path=False):
    """With an encoding, names are stored as macOS and Windows store them: with no flag.

    zipfile cannot write those, so each is written as an ASCII name of its length, and replaced.
    """
    stored_names = {}
    with ZipFile(content := BytesIO(), "w") as archive:
        for number, (name, data) in enumerate(files.items()):
            entry = ZipInfo(name)
            if encoding:
                stored = name.encode(encoding, "replace")
                entry.filename = str(number).center(len(stored), "~")
                stored_names[entry.filename.encode()] = stored
            if with_unicode_path:
                field = pack("<BL", 1, crc32(stored)) + name.encode()
                entry.extra = pack("<HH", 0x7075, len(field)) + field
            archive.writestr(entry, data, method)
    whole = content.getvalue()
    for stand_in, stored in stored_names.items():
        assert whole.count(stand_in) == 2
        whole = whole.replace(stand_in, stored)
    return whole


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "Not code!"}, *code]})


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return folder


def moodle(students, suffix="", wrapper=""):
    return {
        f"{wrapper}{student}_{number}_assignsubmission_file{suffix}/{name}": data
        for number, (student, files) in enumerate(students, 700)
        for name, data in files.items()
    }


def canvas(students):
    return {
        f"{student}_{'LATE_' * (number % 2)}{number}_{number}{upload}_{name}": data
        for number, (student, files) in enumerate(students, 700)
        for upload, (name, data) in enumerate(files.items())
    }
