import threading

import lfip
from lfip.utils.images import read_image


def test_images_are_decoded_in_parallel_and_returned_in_order(trained, shapes, monkeypatch):
    detector, paths = lfip.load(trained.model), sorted((shapes / "val/images").iterdir())[:4]
    expected, barrier = detector(paths), threading.Barrier(2, timeout=30)

    def read_with_another_thread(*arguments, **options):
        barrier.wait()
        return read_image(*arguments, **options)

    monkeypatch.setattr("lfip.utils.concurrency.get_cpu_count", lambda: 2)
    monkeypatch.setattr("lfip.inference.detector.read_image", read_with_another_thread)
    assert detector(paths) == expected
