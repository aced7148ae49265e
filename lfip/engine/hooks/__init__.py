"""Trainer hooks."""
