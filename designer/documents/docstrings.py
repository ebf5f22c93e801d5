"""The docstring under each field of a model.

Pydantic can read them too, but does so on import, which adds a fifth to `designer check`.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise


@cache
def field_docstrings(model: type) -> dict[str, str]:
    """By the field's name, with those that the model inherits."""
    if not model.__module__.startswith("designer."):
        return {}
    found = {
        name: text for base in model.__bases__ for name, text in field_docstrings(base).items()
    }
    for pair in pairwise(_classes(model.__module__)[model.__name__].body):
        match pair:
            case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = inspect.cleandoc(text)
    return found


@cache
def _classes(module: str) -> dict[str, ast.ClassDef]:
    tree = ast.parse(inspect.getsource(sys.modules[module]))
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}
