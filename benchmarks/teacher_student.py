"""AP50 against people's labels, of `lfip label --find` and of a model trained on its labels alone.

python benchmarks/teacher_student.py DATA --out DIR [--split NAME] [--photos N] [--epochs N]

The teacher is prompted with the dataset's class names and labels the training images, whose labels
are not used. Both models are evaluated on `--split`, or on at least 50 held-out images.
"""

import argparse
import time
from pathlib import Path

import numpy as np

import lfip
from lfip.data.analysis.holdout import split_holdout
from lfip.data.dataset import Dataset
from lfip.data.partition import get_default_train_split
from lfip.evaluation.evaluate import evaluate_split
from lfip.inference.backends.build import open_backend
from lfip.inference.backends.open_vocabulary import OpenVocabularyBackend
from lfip.structures.sample import Sample

MIN_EVALUATION_IMAGES = 50


def split_samples(dataset: Dataset, split: str | None) -> tuple[list[Sample], list[Sample]]:
    """Return the samples to label and the samples to evaluate on."""
    training_samples = dataset.samples(get_default_train_split(dataset))
    if split:
        return training_samples, dataset.samples(dataset.resolve_split(split))
    evaluation_samples: list[Sample] = []
    while len(evaluation_samples) < MIN_EVALUATION_IMAGES:
        training_samples, held_out = split_holdout(training_samples)
        evaluation_samples += held_out
    return training_samples, evaluation_samples


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--split")
    parser.add_argument("--photos", type=int, help="label only this many, at random")
    parser.add_argument("--epochs", type=float)
    args = parser.parse_args()

    dataset = Dataset(args.data)
    training_samples, evaluation_samples = split_samples(dataset, args.split)
    indices = np.random.default_rng(0).permutation(len(training_samples))[: args.photos]
    labels = args.out / "labels"
    started = time.process_time()
    if not labels.exists():  # a second student reuses the labels
        lfip.label(
            [training_samples[index].image for index in indices], labels, find=dataset.classes
        )
    labelling_end = time.process_time()
    run = lfip.train(labels, epochs=args.epochs, out=args.out / "student", overrides={"SEED": 0})
    training_end = time.process_time()
    print(
        f"{dataset.name}: {len(indices)} images labelled, {len(evaluation_samples)} images scored"
    )
    print(
        f"CPU seconds: labelling {labelling_end - started:.0f}, "
        f"training {training_end - labelling_end:.0f}"
    )
    models = {
        "student": open_backend(run.model, for_scoring=True),
        "teacher": OpenVocabularyBackend(dataset.classes),
    }
    for name, backend in models.items():
        scores = evaluate_split(backend, dataset, args.split or "held-out", evaluation_samples)
        by_class = {name: round(ap, 1) for name, ap in scores["per_class_AP50"].items() if ap}
        print(f"{name}: AP50 {scores['AP50']:.1f}, AP {scores['AP']:.1f}; {by_class}", flush=True)
