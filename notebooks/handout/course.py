"""The pages that an edition has beside its chapters: the index, practice, the solver and the teacher's class list."""

import base64
import gzip
import re
from collections.abc import Iterable, Mapping
from urllib.parse import quote, urlencode

from nbformat import NotebookNode

from . import library, outputs
from .address import binder_link
from .chapters import chapters
from .editions import Edition
from .entry import Entry
from .prose import plain
from .templates import fill

SOLVER = "solve.html"
CLASS = "class.html"
PRACTICE = {
    "games": "Zero-sum games",
    "decisions": "Decisions",
    "trees": "Game trees",
    "equilibria": "Nash equilibria",
    "pirates": "Pirates",
    "estates": "Estates",
    "poker": "Poker",
    "dice": "Dice",
    "monty": "Monty Hall",
    "waits": "Waiting times",
    "craps": "Craps",
    "blackjack": "Blackjack",
    "chains": "Markov chains",
}
TEXT_BLOCK = re.compile(r'"""\n(.*?)\s*"""', re.DOTALL)


def topics(notebook: NotebookNode) -> list[str]:
    """The worksheet topics that a notebook names in its metadata, under practice."""
    return [topic for topic in notebook.metadata.get("practice", []) if topic in PRACTICE and library.TEACHER.exists()]


def solver_link(cell: NotebookNode) -> str:
    """For a cell whose metadata has solve: the fields of the solver page. The problem is the cell's text block."""
    fields = dict(cell.metadata.get("solve", {}))
    if not fields or not library.ENGINE.is_file():
        return ""
    if block := TEXT_BLOCK.search(cell.source):
        margin = min(len(line) - len(line.lstrip()) for line in block[1].splitlines() if line.strip())
        fields.setdefault("problem", "\n".join(line[margin:] for line in block[1].splitlines()))
    address = f"{SOLVER}#{urlencode(fields, quote_via=quote)}".replace("&", "&amp;")
    return f'<p class="solve"><a href="{address}">Put your own numbers into this example</a></p>'


def beside(entries: Mapping[str, Entry], new: Iterable[Entry], edition: Edition) -> dict[str, str]:
    """Each such page of an edition by its file, but for the index. Practice is drawn only for the new pages."""
    pages = {}
    wanted = tuple(dict.fromkeys(topic for entry in new for topic in entry.practice))
    common = {"edition": edition, "entries": entries}
    for topic, problems in library.practice(wanted).items():
        shown = (outputs.fitted(outputs.without(("fg-prompt",), html)) for html in problems)
        body = "\n".join(f'<section class="problem output fg">{html}</section>' for html in shown)
        pages[f"practice-{topic}.html"] = fill(
            "practice.html.j2",
            topic=topic,
            title=PRACTICE[topic],
            body=outputs.without_repeats(body),
            chapter=next(entry for entry in entries.values() if topic in entry.practice),
            **common,
        )
    if engine := library.engine():
        packed = base64.b64encode(gzip.compress(engine.encode(), mtime=0)).decode()
        pages[SOLVER] = fill("solve.html.j2", engine=packed, **common)
    if edition.teacher:
        pages[CLASS] = fill("class.html.j2", book=book(entries), **common)
    return pages


def book(entries: Mapping[str, Entry]) -> dict[str, object]:
    """The edition for a script. The sentences of the verdicts are the same in every key, and are given once."""
    wording = {}
    pages = []
    for _, entry in sorted(entries.items()):
        questions = []
        for question in entry.questions:
            wording.update(question["key"].get("wording", {}))
            questions.append({**question, "key": {**question["key"], "wording": None}})
        pages.append({"name": entry.name, "title": plain(entry.title), "questions": questions, "places": entry.places})
    return {"pages": pages, "wording": wording}


def index(shelf: Mapping[Edition, Mapping[str, Entry]], address: str | None, inside: Edition | None) -> str:
    """The list of pages. An edition's own index names no other edition, so its folder can be handed out alone."""
    rows: dict[str, tuple[Entry, list[tuple[str, str]]]] = {}
    for edition, entries in shelf.items():
        for name, entry in entries.items():
            rows.setdefault(name, (entry, []))[1].append((edition.name, name if inside else f"{edition.folder}/{name}"))
    with_code = inside is None or inside.code
    return fill(
        "index.html.j2",
        rows=[rows[name] for name in sorted(rows)],
        edition=inside,
        editions=[edition for edition, entries in shelf.items() if entries],
        book=book(shelf[inside]) if inside else None,
        titles=PRACTICE,
        binder=binder_link(address, chapters()[0].name) if address and chapters() and with_code else None,
    )
