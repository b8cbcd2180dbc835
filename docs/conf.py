"""Sphinx's settings.

The pages are plain reStructuredText, so that a code host shows them with working links. What only
Sphinx understands is added here: the table of contents, and the reference from the docstrings.
"""

import importlib
import inspect
import re
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.util import logging

import ksharkpy

DOCS = Path(__file__).parent
NAMESPACES = [
    "ksharkpy",
    *(f"ksharkpy.{name}" for name in ("analysis", "plot", "batch", "export", "plugins")),
]

project = "ksharkpy"
version = release = ksharkpy.__version__
extensions = ["sphinx.ext.autodoc"]
default_role = "py:obj"
highlight_language = "none"
html_show_copyright = False
html_theme_options = {"page_width": "1100px"}
toc_object_entries_show_parents = "hide"
add_module_names = False
autodoc_typehints = "description"
autodoc_typehints_description_target = "documented"
autodoc_member_order = "groupwise"
autodoc_default_options = {
    "members": True,
    "undoc-members": True,
    "show-inheritance": True,
    "special-members": "__getitem__, __setitem__, __contains__",
}

logger = logging.getLogger(__name__)


def add_directives(app: Sphinx, page: str, source: list[str]) -> None:
    """Take the order of the pages from the README. Sphinx warns of a page that it lacks."""
    if page == "index":
        pages = re.findall(
            r"(?m)^`.*<docs/([\w-]+)\.rst>`_  ", (DOCS.parent / "README.rst").read_text()
        )
        entries = "".join(f"   {each}\n" for each in pages if each != "index")
        source[0] += f"\n.. toctree::\n   :hidden:\n\n   self\n{entries}"
    elif page == "api":
        for name in NAMESPACES:
            source[0] += f"\n{name}\n{'-' * len(name)}\n\n.. automodule:: {name}\n"
        source[0] += "\nThe viewer\n----------\n\n.. autoclass:: ksharkpy.viewer.widget.Viewer\n"


def follow_file_links(app: Sphinx, tree: nodes.document) -> None:
    """Point a link to a page at its HTML, and offer any other linked file as a download."""
    for link in list(tree.findall(nodes.reference)):
        path, mark, section = link.get("refuri", "").partition("#")
        if not path or "://" in path:
            continue
        if path.removesuffix(".rst") in app.env.found_docs:
            link["refuri"] = f"{path.removesuffix('.rst')}.html{mark}{section}"
        else:
            link.replace_self(addnodes.download_reference("", "", *link.children, reftarget=path))


def hide_private_constructor(
    app: Sphinx, kind: str, name: str, value: Any, options: object, signature: str, result: str
) -> tuple[str, None] | None:
    """Users make a class themselves only if its docstring describes the arguments."""
    if signature and kind in ("class", "exception") and ":param" not in (value.__doc__ or ""):
        return "", None
    return None


def require_docstring(
    app: Sphinx, kind: str, name: str, value: Any, options: object, lines: list[str]
) -> None:
    if not any(lines):
        logger.warning("%s has no docstring", name)


def require_every_public_name(app: Sphinx, *_: object) -> None:
    described = app.env.domains.python_domain.objects
    for namespace in NAMESPACES:
        module = importlib.import_module(namespace)
        for name in module.__all__:
            wanted = [name]
            if inspect.isclass(value := getattr(module, name)):
                wanted += [f"{name}.{each}" for each in vars(value) if not each.startswith("_")]
            for each in wanted:
                if f"{namespace}.{each}" not in described:
                    logger.warning("%s.%s is missing from the reference", namespace, each)


def setup(app: Sphinx) -> None:
    app.connect("source-read", add_directives)
    app.connect("doctree-read", follow_file_links, priority=100)  # before downloads are collected
    app.connect("autodoc-process-signature", hide_private_constructor)
    app.connect("autodoc-process-docstring", require_docstring)
    app.connect("env-check-consistency", require_every_public_name)
