"""Fills the templates of the pages."""

from pathlib import Path

import jinja2

from . import library
from .prose import plain

TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.filters["plain"] = plain
TEMPLATES.globals["script"] = library.script


def fill(template: str, **values: object) -> str:
    """A whole page, whose formulas are still to be typeset."""
    return f"{TEMPLATES.get_template(template).render(values, solver=library.ENGINE.is_file())}\n"
