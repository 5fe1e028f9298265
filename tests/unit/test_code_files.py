import pytest

from cubic8.bridge.code_files import for_download, open_code


def result_of(job):
    with pytest.raises(StopIteration) as end:
        next(job), next(job)
    return end.value.value


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "cp932", "euc_kr", "big5"])
def test_a_file_is_read_by_its_coding_line(encoding):
    text = f"#!/usr/bin/python\n# coding: {encoding}\nword = '中'\n"
    assert result_of(open_code([*text.replace("\n", "\r\n").encode(encoding)])) == text


@pytest.mark.parametrize("data", [b"a = '\xd6\xd0'", "a".encode("utf-16"), b"# coding: hex\n"])
def test_a_file_that_python_cannot_read_is_refused(data):
    assert result_of(open_code([*data])) is None


@pytest.mark.parametrize("name", [None, "utf-8", "gbk", "latin-1", "unheard-of"])
def test_python_reads_a_download_as_it_was_typed(name):
    text = f"# coding: {name}\n" * bool(name) + "word = '中🎲'\n"
    saved, names = result_of(for_download(text)), {}
    exec(saved.encode(), names)
    assert names["word"] == "中🎲"
    assert (saved == text) == (name in (None, "utf-8"))
