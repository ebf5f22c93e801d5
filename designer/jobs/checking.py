"""Listing every problem of a file."""

from collections.abc import Sequence

from designer.documents.model import Document
from designer.documents.problems import ContentError, Problem, listening, warn
from designer.explorers.model.brief import Brief
from designer.jobs.files import KINDS, File, errors_in_file, opened
from designer.jobs.games import GAMES
from designer.playtesting.workers import Workers
from designer.printing.skin import Skin
from designer.rivals.model import kinds as rivals
from designer.rivals.model.animals import picture_advice


def check(file: File) -> list[Problem]:
    """Lists every problem of a file, where other jobs would raise them.

    A replay is also refereed, and an Explorers brief is tried on the solver. Mere advice is not
    listed, but comes as a `ContentWarning`.

    Args:
        file: Of any kind and format. One that cannot be read is a problem too.

    Returns:
        The problems, or an empty list. Each has a `message`, its `file`, a `spot` there such as
        "line 4" or "cell C5", and the `path` of its key.
    """
    refused: Sequence[Problem] = ()
    with listening() as heard:
        try:
            with errors_in_file(file):
                _try_out(opened(file, KINDS))
        except ContentError as error:
            refused = error.problems
    for advice in (problem for problem in heard if problem.is_advice):
        warn(advice)
    return [*(problem for problem in heard if not problem.is_advice), *refused]


def _try_out(document: Document) -> None:
    if any(isinstance(document, spec.replay) for spec in GAMES.values()):
        from designer.jobs.playing import replay

        replay(document)
    elif isinstance(document, Skin):
        from designer.printing.skin_advice import colour_advice

        for advice in colour_advice(document):
            warn(advice)
    elif isinstance(document, rivals.Brief):
        for advice in picture_advice(own.name for own in document.species if not own.picture):
            warn(advice)
    elif isinstance(document, Brief):
        from designer.explorers.generate.tiles import ensure_possible

        ensure_possible(document, Workers())
