"""The shipped yaml files, installed as `lfip.configs`."""
