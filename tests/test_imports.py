from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_by_way_of_others():
    """Imports inside functions and under TYPE_CHECKING count. A circle raises CycleError, which lists its modules."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("game.ui.road.screen") < order.index("game.ui.screens.saves")  # imported inside a function
