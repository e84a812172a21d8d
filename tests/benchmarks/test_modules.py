from importlib import import_module
from pkgutil import iter_modules

import pytest

import benchmarks
from benchmarks.__main__ import HELPER_MODULES

MODULES = [module.name for module in iter_modules(benchmarks.__path__)]


@pytest.mark.parametrize("name", MODULES)
def test_every_benchmark_imports_and_defines_main(name):
    module = import_module(f"benchmarks.{name}")
    assert hasattr(module, "main") == (name not in HELPER_MODULES)
