"""The results table and plot of race.py."""

from pathlib import Path

from matplotlib.figure import Figure
from race_runs import LFIP_NAME, PEER_NAME, Run

STYLES = {
    LFIP_NAME: {"color": "#1668c7", "marker": "o"},
    PEER_NAME: {"color": "#d9730d", "marker": "s"},
}
COLUMNS = {
    "size": "Input",
    "wall_minutes": "Minutes",
    "AP": "AP",
    "AP50": "AP50",
    "AP75": "AP75",
    "int8_AP": "AP in int8",
    "ms": "int8 ms",
    "equal_input_ms": "At the peer's input",
}
# Every panel spans at least this much AP, so that noise does not look like a gap.
MIN_AP_SPAN = 12


def print_table(runs_by_dataset: dict[str, list[Run]]) -> None:
    print(f"| Set | Model | {' | '.join(COLUMNS.values())} |\n{'|---' * (len(COLUMNS) + 2)}|")
    for name, runs in runs_by_dataset.items():
        for run in runs:
            values = map(run.read_results().get, COLUMNS)
            cells = [f"{v:.1f}" if isinstance(v, float) else v or "" for v in values]
            print(f"| {name} | {run.name} | {' | '.join(cells)} |")


def plot_results(runs_by_dataset: dict[str, list[Run]], path: Path) -> None:
    figure = Figure(figsize=(2.6 * len(runs_by_dataset) + 0.6, 4.8), layout="constrained")
    columns = figure.subplots(2, len(runs_by_dataset), squeeze=False, sharey="col").T
    panels = [
        ("wall_minutes", "AP", "minutes of training"),
        ("ms", "int8_AP", "ms per image, int8"),
    ]
    for column, (title, runs) in zip(columns, runs_by_dataset.items(), strict=True):
        column[0].set_title(title, fontsize=11)
        for axes, (x, y, label) in zip(column, panels, strict=True):
            for name, style in STYLES.items():
                results = [run.read_results() for run in runs if run.name == name]
                points = [(result[x], result[y]) for result in results if x in result]
                axes.plot(*zip(*points, strict=True), label=name, markersize=7, **style)
            axes.set(xlabel=label, xlim=(0, 1.15 * axes.get_xlim()[1]))
            axes.grid(alpha=0.25)
            axes.spines[["top", "right"]].set_visible(False)
        low, high = column[0].get_ylim()
        margin = max(MIN_AP_SPAN - (high - low), 2) / 2
        column[0].set_ylim(low - margin, high + margin)
    for axes in columns[0]:
        axes.set_ylabel("AP")
    figure.legend(*columns[0][0].get_legend_handles_labels(), loc="outside upper center", ncols=2)
    figure.savefig(path, dpi=90)
