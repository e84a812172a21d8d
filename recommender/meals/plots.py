"""Line and bar charts of the experiments' results."""

from pathlib import Path

from matplotlib.figure import Figure

from recommender.meals.experiments import Curves

MODEL_COLORS = {"nufm": "#0072b2", "lufm": "#d55e00", "ppmi": "#777777", "blend": "#009e73"}
DEFAULT_COLOR = "#cc79a7"


def plot_curves(curves: Curves, x_label: str, y_label: str, path: Path) -> None:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    for (name, curve), marker in zip(curves.items(), "os^D", strict=False):
        color = MODEL_COLORS.get(name, DEFAULT_COLOR)
        axes.plot(list(curve), list(curve.values()), marker=marker, color=color, label=name)
        axes.set_xticks(list(curve))
    axes.set(xlabel=x_label, ylabel=y_label)
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=150)


def plot_bars(values: dict[str, float], y_label: str, path: Path) -> None:
    figure = Figure(figsize=(6, 4), layout="constrained")
    axes = figure.subplots()
    colors = [MODEL_COLORS.get(name, DEFAULT_COLOR) for name in values]
    axes.bar_label(axes.bar(list(values), list(values.values()), color=colors), fmt="%.3f")
    axes.set(ylabel=y_label)
    figure.savefig(path, dpi=150)
