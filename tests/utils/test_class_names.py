import pytest

from lfip.utils.class_names import match_class_names, normalize_class_name


def test_matching_ignores_case_except_in_single_characters():
    source = ["Dog", "bird", "cafe\N{COMBINING ACUTE ACCENT}", "a", "B", "Cat"]
    target = ["Cat", "cat", "dog", "Café", "a", "b"]
    assert match_class_names(source, target) == [2, -1, 3, 4, -1, 0]


def test_name_length_is_limited():
    assert normalize_class_name("a" * 500) == "a" * 500
    with pytest.raises(ValueError, match="501 characters; the limit is 500"):
        normalize_class_name("a" * 501)
