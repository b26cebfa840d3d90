"""One notebook in one edition, as a self-contained HTML page."""

import itertools
import re
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup
from nbformat import NotebookNode

from . import boxes, course, links, material, outputs, results, solutions
from .address import binder_link
from .chapters import chapters, heading, is_chapter, tags, warn
from .editions import Edition
from .entry import Entry
from .prose import java, phrase, plain, prose
from .templates import fill

ROOM = '<div class="room"></div>'
TASK = re.compile(r"(?:Question|Exercise|Problem) \w+")


def page_name(notebook: Path) -> str:
    """A teacher's changed copy of a chapter does not take the place of the chapter, nor anything that of the index."""
    taken = {"index", "solve", "class", *(f"practice-{topic}" for topic in course.PRACTICE)}
    taken |= {path.stem for path in chapters()}
    return notebook.stem + ("-own" if notebook.stem in taken and not is_chapter(notebook) else "")


class Page:
    def __init__(self, path: Path, notebook: NotebookNode, edition: Edition, keys: bool = True) -> None:
        self.path, self.edition, self.keys = path, edition, keys or edition.teacher
        self.cells = [cell for cell in notebook.cells if edition.keeps(cell)]
        self.texts = {index: self.text(index) for index, cell in enumerate(self.cells) if cell.cell_type == "markdown"}
        title, question = heading(notebook)
        anchors = self.name_anchors()
        self.top = self.take_title(bool(question))
        self.questions: list[dict[str, Any]] = []
        self.code = {index: list(self.code_cell(index)) for index in range(len(self.cells)) if index not in self.texts}
        names = f"{page_name(path)}.html", phrase(title or path.stem), phrase(question)
        self.entry = Entry(*names, anchors, self.questions, list(self.places()), course.topics(notebook))

    def is_solution(self, index: int) -> bool:
        return index >= 0 and "solution" in tags(self.cells[index])

    def markdown(self, index: int) -> str:
        """A text cell's source. The page does its own folding, and shows a folded solution's title on the fold."""
        source: str = self.cells[index].source
        if not self.is_solution(index):
            return source
        is_on_fold = self.edition.self_study and not self.is_solution(index - 1)
        return solutions.split(source)[1] if is_on_fold else solutions.opened(source)

    def text(self, index: int) -> BeautifulSoup:
        soup = prose(self.markdown(index))
        material.embed_pictures(soup, self.path, self.cells[index])
        results.mark(soup)
        for label in soup.select("p > strong:first-child") if not self.is_solution(index) else []:
            if (task := TASK.match(label.get_text())) and not label.previous_sibling:
                label.attrs.update({"class": "task", "role": "heading", "aria-level": "3"})
                label["id"] = task[0].replace(" ", "-")
        for sign in soup.select("[data-price]"):
            passage = " ".join(str(sign["data-price"]).split())
            warn(
                f'{self.path.name}: the dollar signs in "{passage}" were taken for money. '
                "Jupyter takes them for a formula, unless each is written \\$."
            )
            sign.unwrap()
        return soup

    def name_anchors(self) -> set[str]:
        """Makes the anchors distinct. The first heading of a name keeps it, as in JupyterLab."""
        names: set[str] = set()
        for soup in self.texts.values():
            for element in soup.select("[id]"):
                choices = (f"{element['id']}-{count}" for count in itertools.count(2))
                name = next(each for each in itertools.chain([str(element["id"])], choices) if each not in names)
                element["id"] = name
                names.add(name)
        return names

    def take_title(self, has_question: bool) -> str:
        """Removes what the page's own header shows, and returns the title's anchor."""
        title = next(iter(self.texts.values())).h1 if self.texts else None
        if title is None:
            return "top"
        if has_question and (question := title.find_next_sibling("p")) and question.em:
            question.em.decompose()
            if not question.get_text().strip():
                question.decompose()
        return str(title.extract()["id"])

    def contents(self) -> list[tuple[str, str]]:
        found = [each for i, soup in self.texts.items() if not self.is_solution(i) for each in soup.select("h2")]
        return [(str(each["id"]), re.sub(r"</?a\b[^>]*>", "", each.decode_contents())) for each in found]

    def places(self) -> Iterator[tuple[str, str, str]]:
        """What the search finds: each heading with the terms in bold under it, and each numbered result."""
        anchor = self.top
        for index, soup in self.texts.items():
            for each in soup.select("h2, h3, .result, p strong:not(.task, .label)") * (not self.is_solution(index)):
                words = " ".join(plain(each.decode_contents()).split())
                if each.name == "blockquote":
                    label = plain(each.select(".label")[0].decode_contents())
                    yield str(each["id"]), label.rstrip("."), words.removeprefix(label).strip()
                elif each.name != "strong":
                    anchor = str(each["id"])
                    if len(words) > 1:
                        yield anchor, words, ""
                elif self.path.stem == "glossary" and each.parent:
                    yield anchor, words, plain(each.parent.decode_contents()).partition("). ")[2]

    def cell(self, index: int) -> list[str]:
        if index not in self.texts:
            return self.code[index]
        follows = any("exercise" in tags(following) for following in self.cells[index + 1 : index + 2])
        is_statement = follows or bool(self.texts[index].select(".task"))
        return [f'<div class="prose{" statement" * is_statement}">{self.texts[index]}</div>']

    def code_cell(self, index: int) -> Iterator[str]:
        cell = self.cells[index]
        if boxes.has_box(cell) or (boxes.is_answered(cell) and not self.edition.as_saved):
            yield from self.exercise(index)
            return
        exercise = "exercise" in tags(cell)
        # The set-up cell is shown only where it comes late, after prose that explains it.
        routine = index < 2 and cell.source.strip() == "%load setup.jshell"
        source = boxes.without_checks(cell.source) if self.is_solution(index) else cell.source
        only_checks = source != cell.source.strip() and self.is_solution(index) and not cell.outputs
        yield "" if self.edition.as_saved else course.solver_link(cell)
        if self.edition.shows_code(cell) and source.strip() and not routine and not only_checks:
            yield java(source)
        if self.edition.code or not exercise:
            yield from self.results(cell)
        if exercise and not self.edition.teacher and not self.edition.as_saved:
            yield ROOM

    def exercise(self, index: int) -> Iterator[str]:
        """A cell that has an answer box."""
        cell = boxes.unanswered(self.cells[index])
        if self.edition.shows_code(cell) and (code := boxes.scaffolding(cell.source)):
            yield java(code)
        if not self.edition.teacher:
            yield ROOM
        statement = self.cells[index - 1].source if index - 1 in self.texts else ""
        labels = [label for i, soup in self.texts.items() if i < index for label in soup.select(".task")]
        title = str(labels[-1]["id"]).replace("-", " ", 1) if labels else "Question"
        if parts := sum(question["title"].partition(",")[0] == title for question in self.questions):
            title += f", part {parts + 1}"
        for html in self.results(cell):
            name = boxes.variable(cell.source)
            if not name or any(question["id"] == name for question in self.questions):
                name = f"{zlib.crc32((statement + cell.source).encode()):x}"
            shown, questions = boxes.named(html, name, title, statement, self.keys)
            self.questions += [each for each in questions if all(each["id"] != old["id"] for old in self.questions)]
            yield shown

    def results(self, cell: NotebookNode) -> Iterator[str]:
        shown = (outputs.render(output, self.path, self.edition) for output in cell.outputs)
        return (f'<div class="output">{html}</div>' for html in shown if html)

    def solution(self, first: int, html: str) -> str:
        if self.edition.self_study:
            title = solutions.split(self.cells[first].source)[0] if first in self.texts else "Solution"
            return f'<details class="solution"><summary>{phrase(title)}</summary>{html}</details>'
        return f'<aside class="solution" role="note">{html}</aside>'

    def body(self) -> str:
        parts = []
        for is_solution, group in itertools.groupby(range(len(self.cells)), self.is_solution):
            run = list(group)
            html = "\n".join(part for index in run for part in self.cell(index) if part)
            parts.append(self.solution(run[0], html) if is_solution and html else html)
        return outputs.without_repeats("\n".join(parts))

    def html(self, folder: Mapping[str, Entry], address: str | None) -> str:
        """folder holds every page that will lie beside this one, by file name."""
        anchors = {name: entry.anchors for name, entry in folder.items()}
        numbered = results.listed(self.texts.values())
        for soup in self.texts.values():
            links.mend(soup, self.path, self.entry.file, anchors, address)
            results.link_mentions(soup, [anchor for anchor, _ in numbered])
        book = [folder[file] for path in chapters() if (file := f"{path.stem}.html") in folder]
        place = book.index(self.entry) if self.entry in book else None
        kind, name = self.entry.heading
        on_binder = address and is_chapter(self.path) and self.edition.code
        return fill(
            "page.html.j2",
            entry=self.entry,
            edition=self.edition,
            top=self.top,
            kind=kind,
            name=name,
            contents=self.contents(),
            results=numbered,
            body=self.body(),
            entries=folder,
            titles=course.PRACTICE,
            previous=book[place - 1] if place else None,
            next=book[place + 1] if place is not None and place + 1 < len(book) else None,
            binder=binder_link(address, self.path.name) if address and on_binder else None,
        )
