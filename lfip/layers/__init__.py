"""Network layers and graph transformations."""
