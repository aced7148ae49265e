"""Draw a model's detections on images and videos with Detectron2's Visualizer.

python projects/LFIP/demo.py --input photo.jpg clip.mp4 [--model MODEL.pth] [--output DIRECTORY]
"""

import argparse
import itertools
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from detectron2.data import Metadata
from detectron2.engine import DefaultPredictor
from detectron2.utils.video_visualizer import VideoVisualizer
from detectron2.utils.visualizer import Visualizer

from lfip.checkpoint.model_file import ModelFile
from lfip.errors import LfipError, plain_errors
from lfip.inference.sources import Frame, list_sources, read_frames
from lfip.inference.video_writer import VideoWriter
from lfip.utils.file_io import build_filename
from lfip.utils.images import write_image
from lfip.utils.overwrite import OutputManifest, get_file_identity
from lfip.utils.pixel_formats import parse_pixel_range


class VisualizationDemo:
    """Runs a model file in DefaultPredictor, keeping detections above `score_threshold`."""

    def __init__(self, model: str, score_threshold: float) -> None:
        model_file = ModelFile.read(model)
        cfg = model_file.cfg
        cfg.MODEL.WEIGHTS = str(model_file.path)
        cfg.MODEL.LFIP.SCORE_THRESH_TEST = score_threshold
        self.predictor = DefaultPredictor(cfg)
        self.metadata = Metadata(thing_classes=model_file.classes)
        self.pixel_range = parse_pixel_range(cfg.INPUT.PIXEL_RANGE)

    def draw_image(self, pixels: np.ndarray) -> np.ndarray:
        """Return BGR `pixels` (H, W, 3) with the detections drawn on them."""
        instances = self.predictor(pixels)["instances"].to("cpu")
        visualizer = Visualizer(pixels[:, :, ::-1], self.metadata)
        return visualizer.draw_instance_predictions(instances).get_image()[:, :, ::-1]

    def write_video(self, path: Path, first: Frame, frames: Iterator[Frame]) -> None:
        """Draw on `first` and the `frames` after it. Each object keeps its color."""
        visualizer = VideoVisualizer(self.metadata)
        height, width = first.pixels.shape[:2]
        with closing(VideoWriter(path, width, height, first.playback)) as writer:
            for frame in itertools.chain([first], frames):
                instances = self.predictor(frame.pixels)["instances"].to("cpu")
                output = visualizer.draw_instance_predictions(frame.pixels[:, :, ::-1], instances)
                writer.write(output.get_image()[:, :, ::-1], frame.seconds or 0.0)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--input", nargs="+", required=True, help="images, videos or directories")
    parser.add_argument("--model", default="lite-voc", help="a .pth file or a shipped model")
    parser.add_argument("--output", type=Path, default=Path("output/demo"), help="a directory")
    parser.add_argument("--confidence-threshold", type=float, default=0.5)
    args = parser.parse_args(arguments)

    demo = VisualizationDemo(args.model, args.confidence_threshold)
    manifest = OutputManifest(args.output)
    failures: list[str] = []
    for source in list_sources(args.input, failures):
        origin = get_file_identity(source.path) if source.path.is_file() else source.name
        frames = read_frames([source], failures, pixel_range=demo.pixel_range)
        for frame in frames:
            is_image = frame.seconds is None
            name = (frame.stem, ".jpg") if is_image else (source.path.stem, ".mp4")
            path = manifest.select_path(args.output / build_filename(*name), origin)
            if is_image:
                write_image(path, demo.draw_image(frame.pixels))
            else:
                demo.write_video(path, frame, frames)
            manifest.record_output(path, origin)
            print(path)
    if failures:
        raise LfipError("\n".join(failures))


if __name__ == "__main__":
    with plain_errors():
        main()
