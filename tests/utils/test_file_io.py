import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lfip import LfipError
from lfip.utils.file_io import (
    atomic_path,
    atomic_write,
    decode_text,
    generate_numbered_paths,
    read_text,
    sanitize_filename,
    write_text,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_unicode_encodings_decode_to_the_same_text(encoding, line_end):
    assert decode_text(f"café{line_end}猫".encode(encoding)) == "café\n猫"


def test_legacy_code_page_is_rejected_unless_declared():
    Path("classes.txt").write_bytes(data := "cat\ncafé\n".encode("cp1252"))
    with pytest.raises(LfipError, match=r"classes\.txt: not UTF-8 text \(line 2\)"):
        read_text(Path("classes.txt"))
    assert decode_text(data, "cp1252") == "cat\ncafé\n"


def test_failed_write_keeps_the_previous_file():
    write_text(path := Path("output/a.txt"), "previous")
    with pytest.raises(LfipError, match=r"a\.txt.*No space"), atomic_write(path) as stream:
        stream.write(b"new")
        raise OSError(28, "No space left on device")
    assert list(path.parent.iterdir()) == [path]
    assert path.read_text() == "previous"


def test_concurrent_writers_use_separate_temporary_files():
    with atomic_path(path := Path("a.mp4")) as temporary_path:
        temporary_path.write_text("outer")
        write_text(path, "inner")
    assert (temporary_path.suffix, path.read_text()) == (".mp4", "outer")


def test_pipe_is_written_directly():
    os.mkfifo(path := Path("pipe"))
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        write_text(path, "text")
        assert reader.read() == "text"


@pytest.mark.parametrize("stem", ["a" * 251, "猫" * 100])
def test_long_names_are_truncated_to_distinct_writable_paths(stem):
    paths = generate_numbered_paths(Path(f"{stem}.jpg"))
    for _ in range(11):
        write_text(next(paths), "", sync=False)
    assert len(list(Path().glob("*.jpg"))) == 11


@pytest.mark.parametrize(
    ("name", "expected"),
    [("a b.猫", "a b.猫"), ("../a", "_._a"), ("..", "__"), ("", "_"), ("Aux.x", "_Aux.x")],
)
def test_sanitize_filename(name, expected):
    assert sanitize_filename(name) == expected


@given(st.lists(st.sampled_from([*"a猫. /\\\n", chr(0), chr(0xDC80)])), st.integers(1, 20))
def test_sanitized_name_is_one_visible_component(characters, max_bytes):
    sanitized = sanitize_filename("".join(characters), max_bytes)
    assert 0 < len(sanitized.encode()) <= max_bytes
    assert Path(sanitized).name == sanitized == sanitized.strip(". ") and sanitized.isprintable()
