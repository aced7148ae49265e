"""Export, int8 quantization and verification of ONNX and OpenVINO models."""
