#!/usr/bin/env python
"""Train or evaluate LFIP with Detectron2's command-line flags. Register custom datasets here."""

from lfip.errors import plain_errors, require_detectron2

if __name__ == "__main__":
    with plain_errors():
        require_detectron2()
        from detectron2.engine import default_argument_parser

        from lfip.engine.distributed import launch
        from lfip.engine.train_net import main

        launch(main, default_argument_parser().parse_args())
