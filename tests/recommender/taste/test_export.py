import networkx as nx
import pytest
from click.testing import CliRunner
from PIL import Image

from bot.cli.main import main
from restaurant.service.recommendations.tastes import get_menu_graph
from tests.support import MENU


def test_the_graph_is_written_as_graphml_and_png(restaurant, tmp_path):
    files = [tmp_path / "tastes.graphml", tmp_path / "tastes.png"]
    result = CliRunner().invoke(main, ["graph", *map(str, files)])
    assert "Dishes with tastes: 11 of 12" in result.output

    graph = nx.read_graphml(files[0])
    assert graph.nodes["kunafa"]["label"] == "Kunafa"
    assert graph.edges["kunafa", "rice_pudding"]["distance"] == pytest.approx(0.2)
    assert not graph.has_edge("kunafa", "grilled_sea_bass")
    assert graph.number_of_edges() * 2 == sum(map(len, get_menu_graph(MENU).graph.edges))
    colors = {color for _, color in Image.open(files[1]).convert("RGB").getcolors(10**6)}
    assert (0xD1, 0x49, 0x5B) in colors  # The sweet dishes' dots.


@pytest.mark.parametrize(
    ("file", "expected_error"),
    [("tastes.docx", "should end in"), ("nowhere/tastes.graphml", "cannot be written")],
)
def test_an_invalid_output_path_is_an_error(restaurant, tmp_path, file, expected_error):
    result = CliRunner().invoke(main, ["graph", str(tmp_path / file)])
    assert (result.exit_code, expected_error in result.output) == (1, True)
