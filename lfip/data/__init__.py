"""Datasets: their images, splits and problems. Only `catalog` imports Detectron2 and torch."""
