"""Grade made-up students as the command does, once it knows whose each file is."""

from pathlib import PurePosixPath

from cubic8.grading.process import grade_class
from cubic8.grading.process.archives import Member
from cubic8.grading.process.layouts import Student
from cubic8.grading.process.rubric import Rubric

RUBRIC = Rubric("admissible=6,shortest=4")


def marked(students, assignment, **settings):
    """Each student has files by name, or a single source. The results are by name too."""
    found = [_student(*each) for each in students.items()]
    results = dict(grade_class(found, assignment, lambda each: RUBRIC.points(each, 0), **settings))
    return {name: results[number] for number, name in enumerate(students)}


def _student(name, files):
    files = files if isinstance(files, dict) else {"work.py": files}
    return Student(name, files=[_member(*each) for each in files.items()])


def _member(name, content):
    data = content.encode() if isinstance(content, str) else content
    return Member(PurePosixPath(name), name, name, len(data), lambda: data)
