"""Show augmented training inputs in TensorBoard."""

import numpy as np
from detectron2.engine import HookBase
from detectron2.utils.visualizer import Visualizer

from lfip.structures.batch import collate_batch


class InputVisualizationHook(HookBase):
    """Logs the first image of the batch, with its boxes, every VIS_PERIOD iterations."""

    def after_step(self) -> None:
        trainer = self.trainer
        if trainer.iter % trainer.cfg.VIS_PERIOD == 0:
            batch = collate_batch(trainer.step.batch, trainer.detector.input_shape)
            pixels, boxes, classes = (tensor[0].numpy() for tensor in batch[:3])
            output = Visualizer(pixels[..., ::-1]).overlay_instances(
                boxes=boxes[classes >= 0],
                labels=[trainer.classes[index] for index in classes[classes >= 0]],
            )
            trainer.storage.put_image("input", np.moveaxis(output.get_image(), 2, 0))
