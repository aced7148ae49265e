"""Metrics, the Detectron2 evaluator, error analysis and the report."""
