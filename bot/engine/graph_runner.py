"""Runs Rasa's prediction graph without Dask, which would schedule it anew for every message."""

from typing import Any

from rasa.engine.runner.dask import DaskGraphRunner


class DirectRunner(DaskGraphRunner):
    def find_component[T](self, component_type: type[T]) -> T:
        components = (node._component for node in self._instantiated_nodes.values())
        return next(each for each in components if isinstance(each, component_type))

    def run(
        self, inputs: dict[str, Any] | None = None, targets: list[str] | None = None
    ) -> dict[str, Any]:
        results = dict(inputs or {})
        names = targets or self._graph_schema.target_names
        return {name: self._evaluate_node(name, results) for name in names}

    def _evaluate_node(self, name: str, results: dict[str, Any]) -> Any:
        """Calls the component itself: its node would wrap a database outage in a Rasa error."""
        if name not in results:
            node = self._instantiated_nodes[name]
            arguments = {
                parameter: self._evaluate_node(source, results)
                for parameter, source in node._inputs.items()
            }
            results[name] = node._fn(node._component, **arguments)
        return results[name]
