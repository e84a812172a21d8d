"""`sufra graph`: export a menu's taste graph."""

from pathlib import Path

import click

from bot.cli.bootstrap import open_application
from bot.cli.options import OUTPUT_PATH, restaurant_option
from recommender.taste import export
from recommender.taste.graph import FIXED_POINT_SCALE
from restaurant.errors import UserFacingError
from restaurant.ordering.menu import TASTES
from restaurant.service import restaurants
from restaurant.service.recommendations.tastes import get_menu_graph

_IMAGE_SUFFIXES = (".png", ".svg", ".pdf")


@click.command("graph")
@click.argument("files", nargs=-1, type=OUTPUT_PATH)
@restaurant_option
def command(files: tuple[Path, ...], restaurant: str | None) -> None:
    """Write the taste graph to FILES: .graphml, or a .png, .svg or .pdf picture.

    Without FILES, it only describes the graph.
    """
    for file in files:
        if file.suffix.lower() not in (".graphml", *_IMAGE_SUFFIXES):
            raise UserFacingError(f"{file} should end in .graphml, .png, .svg or .pdf.")
    with open_application().begin_read() as unit:
        selected_restaurant = restaurants.require_restaurant(unit, restaurant)
    menu_graph = get_menu_graph(selected_restaurant.menu)
    if not menu_graph.dishes:
        raise UserFacingError(
            f"No dish at {selected_restaurant.name} has tastes, and none could be estimated."
        )
    graph = menu_graph.graph
    nodes = [export.Node(d.id, d.name, d.category, d.tastes_estimated) for d in menu_graph.dishes]
    click.echo(
        f"Dishes with tastes: {len(nodes):,} of {len(selected_restaurant.menu.dishes):,}\n"
        f"Cutoff: {graph.cutoff / FIXED_POINT_SCALE:.3f}\n"
        f"Pairs within it: {graph.degrees.sum() // 2:,}\n"
        f"Shortest edges kept: {sum(map(len, graph.edges)) // 2:,}\n"
        f"Most connected: {nodes[graph.hub].name}"
    )
    for file in files:
        try:
            if file.suffix.lower() in _IMAGE_SUFFIXES:
                from recommender.taste.plotting import plot_graph  # Imports matplotlib.

                plot_graph(graph, nodes, TASTES, selected_restaurant.name, file)
            else:
                export.write_graphml(graph, nodes, TASTES, file)
        except OSError as error:
            raise UserFacingError(f"{file} cannot be written: {error.strerror}.") from None
        click.echo(f"Wrote {file}")
