"""Scripts that create and check environments. They are not installed with lfip."""
