"""Data structures that the other packages share."""
