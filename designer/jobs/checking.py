"""Listing every problem of a file."""

from designer.documents.problems import ContentError, Problem
from designer.explorers.model.brief import Brief
from designer.jobs.files import KINDS, File, errors_in_file, opened
from designer.jobs.games import GAMES
from designer.playtesting.workers import Workers


def check(file: File) -> list[Problem]:
    """Every problem of a file. A replay is refereed, and a brief is tried on the solver."""
    try:
        with errors_in_file(file):
            document = opened(file, KINDS, strict=True)
            if any(isinstance(document, spec.replay) for spec in GAMES.values()):
                from designer.jobs.playing import replay

                replay(document)
            elif isinstance(document, Brief):
                from designer.explorers.generate.tiles import ensure_possible

                ensure_possible(document, Workers())
    except ContentError as error:
        return list(error.problems)
    return []
