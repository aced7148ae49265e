"""`lfip label`: write a model's detections as a dataset, for manual correction or training."""
