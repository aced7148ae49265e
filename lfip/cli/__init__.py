"""The `lfip` command: argument parsing and terminal output only."""
