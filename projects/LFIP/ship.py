"""Install a trained model in lfip/model_zoo, with fp16 convolutions and its ONNX graph.

python projects/LFIP/ship.py MODEL.pth lite-voc|lite-fast
"""

import argparse

import onnx

from lfip.checkpoint.model_file import ModelFile
from lfip.deploy.external_data import build_external_data_onnx
from lfip.errors import plain_errors
from lfip.model_zoo.shipped import SHIPPED_MODELS, get_shipped_graph_path, resolve_model_path

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", metavar="MODEL.PTH")
    parser.add_argument("name", choices=SHIPPED_MODELS)
    args = parser.parse_args()
    with plain_errors():
        file = ModelFile.read(args.model)
        # Only convolutions: BatchNorm variances can underflow in fp16.
        file.weights = {name: w.half() if w.ndim == 4 else w for name, w in file.weights.items()}
        file.write(resolve_model_path(args.name))
        onnx.save(
            build_external_data_onnx(resolve_model_path(args.name)),
            get_shipped_graph_path(args.name),
        )
