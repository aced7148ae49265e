"""Merging the class lists of all label files, and finding likely typos in class names."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from lfip.data.formats.problems import Problem, ProblemKind, create_problem
from lfip.data.formats.records import Record
from lfip.utils.class_names import get_class_key

# Shorter names, such as cat and car, are often one edit apart by chance.
MIN_TYPO_LENGTH = 4
# The deletion variants of a name take memory quadratic in its length.
MAX_TYPO_LENGTH = 64


def merge_class_lists(
    class_lists: Iterable[Sequence[str]],
    records: Mapping[Path, list[Record]],
    problems: list[Problem],
) -> list[str]:
    """Return the declared classes in their order, followed by the undeclared ones, sorted.

    Names that differ only in letter case are merged under the most frequent spelling.

    Args:
        class_lists: the classes that each label file declares.
        records: the records of each image, with the preferred one first.
        problems: receives a Problem for each merged name and each likely typo.
    """
    box_counts: Counter[str] = Counter()
    first_files: dict[str, Path] = {}
    for record, *_ in records.values():
        for label in record.entry.labels:
            box_counts[label.name] += 1
            first_files.setdefault(label.name, record.file.path)
    # All files of a YOLO dataset share one list object, which is traversed once.
    distinct_lists = {id(names): names for names in class_lists}.values()
    declared_names = [name for names in distinct_lists for name in names]
    spellings = defaultdict(list)
    for name in dict.fromkeys([*declared_names, *sorted(box_counts)]):
        spellings[get_class_key(name)].append(name)
    canonical = {key: max(names, key=box_counts.__getitem__) for key, names in spellings.items()}
    for name in box_counts:
        if (canonical_name := canonical[get_class_key(name)]) != name:
            problems.append(
                create_problem(
                    first_files[name],
                    ProblemKind.MERGED_CLASS,
                    name=name,
                    canonical_name=canonical_name,
                )
            )
    declared_keys = set(map(get_class_key, declared_names))
    classes = [name for key, name in canonical.items() if key in declared_keys]
    classes += sorted(name for key, name in canonical.items() if key not in declared_keys)
    totals = {
        name: sum(box_counts[spelling] for spelling in spellings[get_class_key(name)])
        for name in classes
    }
    for rare_name, common_name in _find_likely_typos(totals):
        problems.append(
            create_problem(
                first_files[rare_name],
                ProblemKind.POSSIBLE_CLASS_TYPO,
                rare_name=rare_name,
                rare_count=totals[rare_name],
                common_name=common_name,
                common_count=totals[common_name],
            )
        )
    return classes


def _find_likely_typos(box_counts: Mapping[str, int]) -> list[tuple[str, str]]:
    """Return (rare name, common name) pairs that differ in separators, a plural or one edit.

    Each name is compared only with the most frequent name of a bucket, so the cost is linear.
    """
    representatives: dict[object, str] = {}
    typos = set()
    for name in sorted(filter(box_counts.get, box_counts), key=lambda n: (-box_counts[n], n)):
        letters = re.sub(r"[\s_.-]", "", name.casefold())
        # Names that differ in a number, such as row1 and row2, are distinct classes.
        numbers = tuple(re.findall(r"\d+", name))
        singular_key = "singular", numbers, letters.removesuffix("s")
        if (common_name := representatives.setdefault(singular_key, name)) != name and len(
            name
        ) > 1:
            typos.add((name, common_name))
        if len(letters) > MAX_TYPO_LENGTH:
            continue
        for variant in _get_deletion_variants(letters):
            common_name = representatives.get((numbers, variant), name)
            if 2 * box_counts[name] <= box_counts[common_name]:
                typos.add((name, common_name))
            if len(name) >= MIN_TYPO_LENGTH:
                representatives.setdefault((numbers, variant), name)
    return sorted(typos)


def _get_deletion_variants(word: str) -> set[str]:
    """Words one insertion, deletion, substitution or transposition apart share a variant."""
    return {word, *(word[:index] + word[index + 1 :] for index in range(len(word)))}
