"""Writes the handouts of notebooks that have been run: the pages, the indexes and the students' notebooks."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from nbformat import NotebookNode

from . import course, glossary, leaks, library, material, mathjax
from .address import repository
from .chapters import NOTEBOOKS, ROOT, BookError, chapters, is_chapter, jars, read, serialise, tags, warn, write
from .editions import EDITIONS, SELF_STUDY, Edition, student_copy
from .entry import Entry
from .folder import Folder
from .page import Page, page_name

PAGE_BYTES = 1_500_000


def export(
    notebooks: Mapping[Path, NotebookNode],
    out: Path,
    editions: Sequence[Edition] = EDITIONS[:2],
    keys: bool = True,
    within: Folder | None = None,
) -> Path:
    """Adds to what is in the folder already, and returns the index. Every page is made before the first is written.

    Without keys, a student's answer box keeps what is typed and marks nothing. within is out as a Folder, where a
    caller has more to write there.
    """
    names = [page_name(path) for path in notebooks]
    if len(set(names)) < len(names):
        raise BookError("Two of the notebooks have the same name, so one handout would replace the other.")
    leaks.look_over(dict(notebooks))
    address = repository()
    shelf = {edition: on_disk(out / edition.folder) for edition in (*EDITIONS, *SELF_STUDY)}
    files: dict[Path, str] = {}
    for edition in editions:
        pages = [Page(path, book, edition, keys) for path, book in notebooks.items() if suits(path, book, edition)]
        listed = {*shelf[edition], *(page.entry.file for page in pages)}
        present = {path: notebooks.get(path) or read(path) for path in chapters() if f"{path.stem}.html" in listed}
        if any(glossary.terms(present)):
            pages.append(Page(glossary.GLOSSARY, glossary.as_notebook(present), edition))
        shelf[edition].update((page.entry.file, page.entry) for page in pages)
        files.update((out / edition.folder / page.entry.file, page.html(shelf[edition], address)) for page in pages)
        beside = course.beside(shelf[edition], (page.entry for page in pages), edition)
        files.update((out / edition.folder / name, html) for name, html in beside.items())
        files[out / edition.folder / "index.html"] = course.index({edition: shelf[edition]}, address, inside=edition)
    front = front_page(out)
    files[front] = course.index(shelf, address, inside=None)
    (within or Folder(out)).put({path: html.encode() for path, html in mathjax.typeset(files).items()})
    for path in files:
        if (size := path.stat().st_size) >= PAGE_BYTES:
            warn(f"{path} is {size / 1e6:.1f} MB. Fewer slider frames, pictures or linked files would make it lighter.")
    return front


def suits(path: Path, notebook: NotebookNode, edition: Edition) -> bool:
    """A chapter whose title is tagged java is all about code, and so has no page without it."""
    if edition.code or not is_chapter(path) or "java" not in tags(notebook.cells[0]):
        return True
    warn(f"{path.name} is about Java, so the editions without code leave it out.")
    return False


def front_page(out: Path) -> Path:
    """Where the index goes. A site keeps a front page of its own."""
    usual, other = out / "index.html", out / "fair-game.html"
    if usual.is_file() and b"<h1>Fair Game</h1>\n  <p class=" not in usual.read_bytes():
        warn(f"{usual} is your own, and is left as it is. The list of handouts is {other}.")
        return other
    return usual


def on_disk(folder: Path) -> dict[str, Entry]:
    return {entry.file: entry for path in folder.glob("*.html") if (entry := Entry.of_file(path))}


def student_notebooks(notebooks: Mapping[Path, NotebookNode], out: Path, within: Folder | None = None) -> None:
    """Writes notebooks/, data/ and lib/, which is all that the students' copies need in order to run there.

    within is the folder that out lies in, if that may hold someone's own files.
    """
    files, own = runtime(out), dict[Path, bytes]()
    for path, notebook in notebooks.items():
        copy = student_copy(notebook)
        files[out / "notebooks" / f"{page_name(path)}.ipynb"] = serialise(copy).encode()
        for place, file in material.companions(path, copy).items():
            if own.setdefault(out / place, file.read_bytes()) != file.read_bytes():
                raise BookError(f"Two of the notebooks have different files named {file.name}. Rename {file}.")
    if within is None:
        write_all(files | own)
        return
    # A jar that the library no longer uses would still be loaded.
    for jar in set(out.glob("lib/*.jar")) - files.keys():
        if within.is_as_written(jar):
            jar.unlink()
    within.put({path: content for path, content in files.items() if path not in own})
    # Another week's notebook may need the file that has this name now.
    within.put(own, recorded=False)


def runtime(out: Path) -> dict[Path, bytes]:
    """What the notebooks in out/notebooks load: setup.jshell, the data and the jars."""
    files = [NOTEBOOKS / "setup.jshell", *(path for path in (ROOT / "data").rglob("*") if path.is_file())]
    places = {out / path.relative_to(ROOT): path for path in files} | {out / "lib" / jar.name: jar for jar in jars()}
    return {place: path.read_bytes() for place, path in places.items()}


def copy_runtime(out: Path) -> None:
    write_all(runtime(out))


def copy_tools(out: Path) -> None:
    """What the exporter needs for the solver page and the practice pages, in a book that has no Maven."""
    tools = {"solver.js": library.ENGINE, "teacher/fair-game-teacher.jar": library.TEACHER}
    write_all({out / "lib" / name: file.read_bytes() for name, file in tools.items() if file.is_file()})


def write_all(files: Mapping[Path, bytes]) -> None:
    for path, content in files.items():
        write(path, content)
