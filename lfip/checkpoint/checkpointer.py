"""Write and find the checkpoints of a run."""

import logging
from pathlib import Path
from typing import Any

from lfip.checkpoint.model_file import ModelFile
from lfip.errors import LfipError
from lfip.modeling.backbone.weight_files import WeightsOnlyCheckpointer
from lfip.utils.file_io import read_text, write_text

logger = logging.getLogger(__name__)

FINAL_CHECKPOINT_STEM = "model_final"
LAST_CHECKPOINT_FILENAME = "last_checkpoint"


class Checkpointer(WeightsOnlyCheckpointer):
    """Writes checkpoints atomically and deletes old ones. A checkpoint is also a model file."""

    def __init__(self, trainer: Any) -> None:
        super().__init__(trainer.eval_model, trainer.cfg.OUTPUT_DIR)
        self.trainer = trainer

    def save(self, name: str, **_: Any) -> None:
        if not self.save_to_disk:
            return
        path = Path(self.save_dir, f"{name}.pth")
        checkpoint = self.trainer.create_model_file()
        checkpoint.trainer = self.trainer.state_dict()
        checkpoint.write(path)
        self.tag_last_checkpoint(path.name)
        self.logger.info(f"Saved checkpoint {path}")
        is_final = name == FINAL_CHECKPOINT_STEM
        max_to_keep = 1 if is_final else self.trainer.cfg.SOLVER.CHECKPOINTS_KEPT
        older_paths = [other for other in list_checkpoints(path.parent) if other != path]
        for stale_path in older_paths[max(max_to_keep - 1, 0) :]:
            stale_path.unlink()

    def tag_last_checkpoint(self, name: str) -> None:
        write_text(Path(self.save_dir, LAST_CHECKPOINT_FILENAME), name)


def list_checkpoints(directory: Path) -> list[Path]:
    """Return the checkpoints in `directory`, newest first."""
    patterns = f"model_{'[0-9]' * 7}.pth", f"{FINAL_CHECKPOINT_STEM}.pth"
    paths = [path for pattern in patterns for path in directory.glob(pattern)]
    return sorted(paths, key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)


def load_last_valid_checkpoint(directory: Path) -> ModelFile | None:
    """Return the newest readable checkpoint in `directory`, or None if it has no checkpoints.

    Raises:
        LfipError: there are checkpoints, and none is readable.
    """
    tag_path = directory / LAST_CHECKPOINT_FILENAME
    tagged_name = read_text(tag_path, errors="replace").strip() if tag_path.is_file() else ""
    first_error = None
    for path in sorted(list_checkpoints(directory), key=lambda path: path.name != tagged_name):
        try:
            return ModelFile.read(path)
        except LfipError as error:
            first_error = first_error or error
            logger.warning(f"{error} Trying an earlier checkpoint.")
    if first_error:
        raise first_error
    return None
