"""One download that holds a variant, its printouts and its evidence."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from designer.documents import json_text
from designer.documents.archives import zipped
from designer.documents.model import Document
from designer.documents.problems import ContentError
from designer.documents.writing import ensure_extension, ensure_free, json_bytes, write_files
from designer.explorers.model.kit import Kit
from designer.jobs.files import File, errors_in_file, opened
from designer.jobs.games import GAMES, spec_of
from designer.jobs.making import Pack, confirmed
from designer.jobs.people import played
from designer.jobs.preparing import prepared
from designer.jobs.repeating import self_contained
from designer.jobs.varying import compare
from designer.playtesting import seeds
from designer.playtesting.effort import Effort, ensure_effort
from designer.playtesting.evidence import Repeatable
from designer.playtesting.pages import comparison_html, played_html, tuning_html
from designer.playtesting.people.scores import Scores
from designer.playtesting.report import Report
from designer.playtesting.tuning.goals import Tuning
from designer.playtesting.workers import Progress, Workers
from designer.printing.options import Printer

_ABOUT = {
    "slip.pdf": "The changes alone, for those who own the game. Print it at 100%.",
    "print.pdf": "All that it takes to play.",
    "report.html": "What bots found when they playtested it.",
    "comparison.html": "What it changes, beside the original.",
    "tuning.html": "The wish that its numbers were found for.",
    "played.html": "People's games beside the bots'.",
    "pack.json": "The variant itself.",
}
_READ_ME = """{title}

{notes}{files}

To change it, upload this whole zip under Files in designer's web app. It opens as a project.
Each page ends with the command that repeats its figures: run that in this folder.
"""


def share(
    pack: File | Document,
    out: File,
    *,
    original: File | Document | None = None,
    scores: File | Scores | None = None,
    tuning: File | Tuning | None = None,
    printer: Printer | None = None,
    seed: int | None = None,
    effort: Effort = "normal",
    force: bool = False,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Report:
    """Playtests a pack, and writes it as a zip with its slip, its printout and the evidence.

    Args:
        pack: The variant.
        out: The .zip file to write, which the web app opens as a project.
        original: The pack that it is a variant of, to compare it with.
        scores: Games that people have played with it.
        tuning: What `tune` found, as `--json` prints it.
        printer: The paper, style, language and skin. By default A4, in colour.
        seed: Repeats a run. By default one is drawn.
        effort: "quick", "normal" or "thorough": how many games the playtest has.
        force: Whether to replace files that exist.
        workers: How many threads to use, by default one for each core. It never changes a result.
        progress: Is told each step's name, its jobs done and its jobs in all. It may raise to stop.

    Returns:
        The playtest's report, which the zip holds too.

    Raises:
        ContentError: For bad content, or a file that exists already or cannot be written.
    """
    ensure_effort(effort)
    ensure_extension(Path(out), "A variant to share", ".zip")
    ensure_free([Path(out)], force=force)
    own: Any = opened(pack, [spec.playable[0] for spec in GAMES.values()])
    saved: dict[str, Any] = {"pack.json": own}
    for name, source, kind in (("original", original, type(own)), ("scores", scores, Scores)):
        saved |= {} if source is None else {f"{name}.json": opened(source, [kind])}
    tuned = None if tuning is None else opened(tuning, [Tuning])
    if tuned and tuned.rules.get("kind") != spec_of(own).rules.kind:
        raise ContentError("The tuning is of the other game. Leave it out (--tuning).")
    if tuned and tuned.evidence:
        with errors_in_file(tuning):
            tuned = tuned.resting_on(self_contained(tuned.evidence, saved.values()))
    seed, pool = seeds.chosen(seed), Workers(workers, progress)
    report = confirmed(own, seed, effort, pool)
    files = shared_files(saved, report, tuned, printer or Printer(), seed, pool)
    write_files({Path(out): zipped(files)}, force=force)
    return report


def shared_files(
    saved: Mapping[str, Any],
    report: Report,
    tuning: Tuning | None,
    printer: Printer,
    seed: int,
    workers: Workers,
) -> dict[str, bytes]:
    """`saved` are a project's documents by their files' names, with at least "pack.json"."""
    pack: Pack = saved["pack.json"]
    files = {name: json_bytes(own) for name, own in saved.items()}
    for name, found, as_page in _findings(saved, report, tuning, seed, workers):
        found = found.beside(saved)
        files |= {f"{name}.json": json_bytes(found), f"{name}.html": as_page(found)}
        for file, value in found.evidence.files.items() if found.evidence else ():
            files[file] = json_text.dumps(value).encode()
    setup = prepared(pack, pack.seed or 0).setup
    files["print.pdf"] = setup.pdf(None, printer, workers)
    files["slip.pdf"] = setup.pdf(Kit(contents="changes"), printer, workers)
    listing = "\n".join(f"{name:<17}{about}" for name, about in _ABOUT.items() if name in files)
    notes = f"{pack.rules.notes}\n\n" if pack.rules.notes else ""
    read_me = _READ_ME.format(title=setup.name, notes=notes, files=listing)
    return files | {"README.txt": read_me.encode()}


def _findings(
    saved: Mapping[str, Any], report: Report, tuning: Tuning | None, seed: int, workers: Workers
) -> Iterator[tuple[str, Repeatable, Callable[[Any], bytes]]]:
    pack, original = saved["pack.json"], saved.get("original.json")
    job: dict[str, Any] = {"seed": seed, "workers": workers.count, "progress": workers.progress}
    title = pack.rules.title_for(pack.name)
    yield "report", report, spec_of(pack).game.report_html
    if original and original != pack:
        players = min(spec_of(pack).game.usual_players(own) for own in (original, pack))
        found = compare(original, {title: pack}, players=players, pace=pack.rules.table_pace, **job)
        yield "comparison", found, lambda own: comparison_html(own, title)
    if tuning:
        yield "tuning", tuning, lambda own: tuning_html(own, title)
    if scores := saved.get("scores.json"):
        yield "played", played(pack, scores, **job), played_html
