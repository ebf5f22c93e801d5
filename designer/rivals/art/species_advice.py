"""Where a user's own species will not print as they may expect."""

from collections.abc import Iterable, Iterator

from designer.documents.problems import first_few, quoted
from designer.documents.translations import SOURCE, file_of
from designer.printing.options import Printer
from designer.rivals.art.context import ArtContext
from designer.rivals.model.animals import languages_of, picture_advice
from designer.rivals.model.brief import REGION_NAMES, Brief
from designer.rivals.model.cards import Species
from designer.rivals.model.settling import Settled, settled


def foreseen(brief: Brief, printer: Printer) -> list[str]:
    """What can be told from a brief's list, before there is a box."""
    art, found = ArtContext(printer), settled(brief)
    return [*missing_pictures(art, found.species), *_untranslated(art, found)]


def missing_pictures(art: ArtContext, species: Iterable[Species]) -> Iterator[str]:
    return picture_advice(art.renamed(own.name) for own in species if not art.look_of(own).picture)


def _untranslated(art: ArtContext, found: Settled) -> Iterator[str]:
    """The animals that we know tell whether the list is in the box's language already."""
    if not (file := file_of(art.language)):
        return
    language = file.stem
    names = [art.renamed(own.name) for own in found.species]
    known = list(filter(None, map(languages_of, names)))
    foreign = sum(language not in own for own in known)
    if not foreign or foreign < sum(language in own and SOURCE not in own for own in known):
        return
    names += [own for own in found.regions if own not in REGION_NAMES]
    kept = [own for own in names if art.say.name(own) == own and language not in languages_of(own)]
    if kept:
        yield (
            "Only designer's own names are translated, so these print as typed:"
            f" {first_few(list(map(quoted, kept)), 30)}."
            " To have the whole box in one language, type the list in that language."
        )
