"""Drawing detections, and rendering HTML pages."""
