"""Readers and writers of label formats, one module per format. None of them imports torch.

A reader has `matches_format`, which inspects parsed content, and `read_labels`, which returns a
`LabelFile`. A writable format also has `IMAGE_DIRECTORY`, `write_labels` and `count_losses`.
"""
