"""Animals are what they are called."""

import csv
from collections import Counter
from random import Random

import pytest

from designer.printing.emoji import emoji_file
from designer.printing.language import Language
from designer.rivals.generate.wildlife import wildlife
from designer.rivals.model.animals import animal_called, catalogue, emoji_for
from designer.rivals.model.brief import Brief
from designer.rivals.model.variants import VARIANTS
from designer.rivals.model.vocabulary import SYMBOLS
from tests.support import ROOT


def test_eighty_animals_each_have_a_picture_of_their_own():
    pictures = {emoji_file(animal.emoji).read_bytes() for animal in catalogue()}
    assert len(pictures) == len({animal.name for animal in catalogue()}) == len(catalogue()) >= 80


def test_every_name_in_the_table_finds_its_own_picture():
    with (ROOT / "designer/rivals/model/animals.csv").open(encoding="utf-8") as file:
        for emojis, _, _, *languages in list(csv.reader(file))[1:]:
            [emoji] = set(map(emoji_for, "|".join(languages).split("|")))
            assert emoji_file(emoji) if emojis else emoji is None, languages


@pytest.mark.parametrize("language", ["en", "de", "fr", "es"])
def test_each_printed_name_finds_the_same_picture(language):
    printed = list(map(Language(language).name, (animal.name for animal in catalogue())))
    assert list(map(emoji_for, printed)) == [animal.emoji for animal in catalogue()]
    translated = sum(own != animal.name for own, animal in zip(printed, catalogue(), strict=True))
    assert language == "en" or translated > 60


@pytest.mark.parametrize(
    ("emoji", "names"),
    [
        ("🦊", "Red fox|FOXES|Fox, arctic|Fox (Vulpes vulpes)|Rotfuchs|Füchse|renards roux|Fox ⭐"),
        ("🦉", "Tawny owl|Barn owls|Waldkauz|Chouette hulotte|buho real"),
        ("🦈", "Tiger shark|Whale shark|Tigerhai|Requin tigre|Tiburón ballena"),
        ("🦁", "Leo the Lion|Loewe|Löwen|leones"),
        ("🐺", "Wolves|Grey wolf|Fox 🐺"),
        ("🐇", "Hare|Feldhase|bunnies"),
        ("🦭", "Elephant seal|Leopard seal"),
        ("🐻‍❄️", "Polar bear|Eisbären|ours blanc"),
        ("🦝", "Raton laveur|Waschbär"),
        ("🐯", "🐯 Bob|Tiger 🐯"),
        ("🌸", "Orchid 🌸"),
        ("🦋", "Dusky Swallowtail|Owl butterfly|Royal Skipper"),
        ("🦜", "Masked Parrot"),
        ("🐈", "Kittens|Kitty|Kätzchen|Kaetzchen|minou|gatitas"),
        ("🐕", "Puppies|doggy|Hündchen|toutou|Perrito"),
        ("🦭", "Seal pup"),
        ("\ue000", "Goldfish|Goldfische|poissons rouges|Pez dorado"),
        ("\ue006", "Narwhal|Narwal|narval"),
        ("\ue007", "Beluga whale|Weißwal|béluga"),
        ("\ue010", "Blue macaws|Gelbbrustara|Ara bleu|guacamayo azul"),
        (None, "Cheetah|Walrus|Meerschweinchen|Seepferdchen|Perrito de la pradera|Sea cow|Sea pig"),
        (None, "Sea lion|Seelöwe|León marino|Éléphant de mer|Sea hare|Seahorse|Mountain lion"),
        (None, "Guinea pig|Cochon d'Inde|Prairie dog|Flying fox|Red panda|Rote Pandas|Meerkat"),
        (None, "Catfish|Dragonfly|Dragon fly|Greenfly|Silverfish|Komodo dragon|Mudskipper"),
        (None, "Elephant shrew|Kangaroo rat|Tiger lily|Tiger moth|Oso hormiguero|Ameisenbär"),
        (None, "Velvet Orchid|Golden Toucan|Cat and owl|Poisson-papillon|Schneehuhn|Zork||42"),
    ],
)
def test_a_name_finds_its_own_picture_or_none(emoji, names):
    assert {own: emoji_for(own) for own in names.split("|")} == dict.fromkeys(
        names.split("|"), emoji
    )


def test_the_names_in_released_packs_are_still_translated():
    assert Language("fr").name("Dusky Swallowtail") == "Machaon sombre"


@pytest.mark.parametrize(("size", "each"), [("small", 1), ("medium", 2), ("large", 2)])
def test_each_seed_has_other_animals_that_live_where_they_should(size, each):
    boxes = [wildlife(Brief(size=size), Random(seed)).species for seed in (1, 2, 1)]
    assert boxes[0] == boxes[2] and len({*boxes[0]} - {*boxes[1]}) > 6 * each
    assert Counter(card.symbol for card in boxes[0]) == dict.fromkeys(SYMBOLS, each)
    assert len({card.name for card in boxes[0]}) == 16 * each
    assert all(animal_called(card.name).region == card.symbol[0] for card in boxes[0])


@pytest.mark.parametrize("size", ["small", "large"])
def test_children_get_animals_that_they_know(size):
    brief = VARIANTS["children"].model_copy(update={"size": size})
    names = {card.name for seed in range(30) for card in wildlife(brief, Random(seed)).species}
    assert {"Lion", "Duck", "Rabbit"} <= names and not {"Dromedary", "Oyster", "Dodo"} & names
