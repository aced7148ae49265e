"""The trainer, which both `train_net.py` and `lfip train` use, and its configuration."""
