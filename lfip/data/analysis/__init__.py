"""Dataset statistics that select settings and splits."""
