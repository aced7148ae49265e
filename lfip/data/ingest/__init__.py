"""Discovering, reading and verifying the files of a dataset."""
