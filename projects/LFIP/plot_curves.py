"""Plot the validation curves of rows in results.csv.

python projects/LFIP/plot_curves.py small-ssd small-fusion small-lfip --out curves.png
"""

import argparse
import csv
from pathlib import Path

from matplotlib.figure import Figure


def plot_curves(results_path: Path, row_names: list[str]) -> Figure:
    """Plot held-out AP50 against the iteration: one line per run, and one color per row."""
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for result in csv.DictReader(results_path.read_text("utf-8-sig").splitlines()):
        if result["row"] in row_names:
            points = [point.split(":") for point in result["held_out_AP50_by_step"].split()]
            axes.plot(
                [int(iteration) for iteration, _ in points],
                [float(ap50) for _, ap50 in points],
                color=f"C{row_names.index(result['row'])}",
                marker=".",
                label=f"{result['row']}, seed {result['seed']} {result['settings']}".strip(),
            )
    axes.set(xlabel="iteration", ylabel="held-out AP50")
    axes.grid(alpha=0.25)
    axes.legend(loc="lower right")
    return figure


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="+", metavar="ROW")
    parser.add_argument("--results", type=Path, default=Path(__file__).with_name("results.csv"))
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.png")
    args = parser.parse_args()
    plot_curves(args.results, args.rows).savefig(args.out, dpi=100)
