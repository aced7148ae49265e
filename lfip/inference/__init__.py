"""Predicting. Only the PyTorch back end imports torch."""
