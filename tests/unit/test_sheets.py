"""Only the chosen cells of the teacher's sheet change."""

import pytest

from cubic8.errors import CommandError
from cubic8.grading.process.layouts import Student
from cubic8.grading.process.sheets import Sheet

MOODLE = (
    "Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,"
    "Last modified (submission),Last modified (grade),Feedback comments\n"
    '"Participant 700",Ann,Submitted,{mark},10.00,Yes,"Friday, 1 May 2026, 9:00 AM",-,{comment}\n'
    'Participant 7000,"=Bo ""B""",None,,10.00,Yes,-,-,"two\nlines"\n'
)
GERMAN = (
    "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar;Abgabe;Zuletzt;Kommentar\r\n"
    "Teilnehmer/in700;Änne;Ja;{mark};10,00;Ja;Freitag, 1. Mai 2026, 09:00;-;{comment}\r\n"
    "Teilnehmer/in701;Bo;Nein;;10,00;Ja;-;-;\r\n;;;;;;;;\r\n"
)
CHINESE = (
    "标识,全名,状态,成绩,最高成绩,可更改,提交时间,评分时间,评语\r"
    "参与者700,王芳,已提交,{mark},10,是,-,-,{comment}"
)
CANVAS = (
    "Student,ID,SIS User ID,Section,Quiz (76),Week 3 (77),Current Score\n"
    ",,,,,Manual Posting,\n"
    "    Points Possible,,,,5.00,10.00,(read only)\n"
    '"Lee, Ann",700,0701,A,4.00,{mark},80.00\n'
    '"Ng, Bo",701,0700,A,4.00,,80.00\n'
)
ANN = Student("Somebody else", "700")


def empty(template):
    return template.format(mark="", comment="")


@pytest.mark.parametrize(
    ("template", "encoding", "column", "mark", "comment"),
    [
        (MOODLE, "utf-8-sig", "Grade", "7.5", '"é, &lt;b&gt;"'),
        ("Week 3, marks\n\n" + MOODLE, "utf-8", " grade", "7.5", '"é, &lt;b&gt;"'),
        (MOODLE.replace(",", "\t"), "utf-16", "Grade", "7.5", "é, &lt;b&gt;"),
        (GERMAN, "utf-8", "Bewertung", "7,5", '"é, &lt;b&gt;"'),
        ("sep=;\r\n" + GERMAN, "cp1252", "Bewertung", "7,5", '"&#233;, &lt;b&gt;"'),
        (CHINESE, "utf-8", "成绩", "7.5", '"é, &lt;b&gt;"'),
        (CHINESE, "gbk", "4", "7.5", '"&#233;, &lt;b&gt;"'),
        (CANVAS, "utf-8", "Week 3 (77)", "7.5", ""),
        (CANVAS.replace(",700,", ",700.0,"), "utf-8", "Week 3", "7.5", ""),
    ],
)
def test_a_sheet_goes_back_as_it_came(template, encoding, column, mark, comment):
    sheet = Sheet(empty(template).encode(encoding), column)
    [[line], nobody] = sheet.lines_of([ANN, Student("Cy", "70")])
    assert (sheet.maximum, nobody) == (10, [])
    assert sheet.fill(line, 7.5, "é, <b>")
    assert sheet.content() == template.format(mark=mark, comment=comment).encode(encoding)


@pytest.mark.parametrize(("mark", "is_same"), [("9", False), ("EX", False), ("7.00", True)])
def test_what_the_teacher_entered_stays(mark, is_same):
    content = MOODLE.format(mark=mark, comment="Well done").encode()
    sheet = Sheet(content, "Grade")
    assert sheet.fill(sheet.people[0], 7, "Ours") == is_same
    assert sheet.content() == content


def test_a_last_column_that_is_not_the_comments_is_left_alone():
    own = empty(MOODLE).replace("Feedback comments", "My notes")
    switched_off = "\n".join(line.rpartition(";")[0] for line in empty(GERMAN).splitlines())
    assert Sheet(own.encode(), "Grade").comments is None
    assert Sheet(switched_off.encode(), "Bewertung").comments is None


def test_a_group_gets_its_members_and_not_the_person_with_its_number():
    sheet = Sheet(
        b"Identifier,Full name,Status,Group,Grade,Maximum Grade\n"
        b"Participant 1,Ann,,Team: 2,,10\nParticipant 2,Bo,,Default group,,10\n"
        b"Participant 3,Cy,,Team: 2,,10\n",
        "Grade",
    )
    groups = [Student("Team 2", "2"), Student("Default group"), Student("Gone", "1")]
    numbers = [[*map(sheet.number_of, lines)] for lines in sheet.lines_of(groups)]
    assert numbers == [["1", "3"], ["2"], []]


@pytest.mark.parametrize(
    ("encoding", "group", "name"),
    [("cp1252", "Gruppe Ä", "Jörg"), ("gbk", "第一组", "王芳"), ("cp932", "赤チーム", "田中")],
)
def test_in_a_code_page_a_person_is_filled_and_a_group_is_never_taken_for_one(
    encoding, group, name
):
    rows = [(f"Participant {number}", name + "x" * number, "Done", group, "") for number in (1, 2)]
    table = [("Identifier", "Full name", "Status", "Group", "Grade"), *rows]

    def sheet_with(columns):
        text = "\n".join(",".join(row[at] for at in columns) for row in table)
        return Sheet(text.encode(encoding), "Grade")

    people = sheet_with((0, 1, 2, 4))
    assert people.lines_of([Student(name + "xx", "2")]) == [people.people[1:]]
    for columns, folders in [(range(5), ["2"]), ((0, 1, 2, 4), ["2", "31", ""])]:
        with pytest.raises(CommandError, match="save the sheet as CSV UTF-8"):
            sheet_with(columns).lines_of([Student(group, number) for number in folders])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (empty(CANVAS).encode(), "5 “Quiz \\(76\\)”, 6 “Week 3 \\(77\\)”"),
        (b"Name,Grade\nAnn,\n", "no students' numbers"),
        (b"ID,Grade,Grade\n1,,\n", "no single column"),
        (b"PK\3\4\24\0\0\0", "Save it as CSV"),
        (b"", "Save it as CSV"),
        (b",,\n", "Save it as CSV"),
    ],
)
def test_a_sheet_that_cannot_be_filled_is_refused(content, words):
    with pytest.raises(CommandError, match=words):
        Sheet(content, "Grade")
