"""The libraries that only some users need."""

from importlib.util import find_spec


def require(module: str, extra: str) -> None:
    """Raises `ModuleNotFoundError`, saying what to install, unless `module` can be imported."""
    if find_spec(module) is None:
        raise ModuleNotFoundError(
            f"This needs {module}, which comes with schotten's extra '{extra}'. "
            f"In a clone, run: pip install '.[{extra}]'",
            name=module,
        )
