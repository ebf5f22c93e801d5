"""Spreadsheets in the words of the ready languages."""

from collections import defaultdict
from itertools import chain

import pytest

import designer
from designer.documents.lists import plain_words
from designer.documents.translations import NOUN, SPREADSHEET, in_each_language
from designer.explorers.formats import cards
from designer.explorers.model.library import PITCHES, ready_elements
from designer.playtesting.people import score_sheets
from designer.rivals.formats import importing
from designer.rivals.model.vocabulary import EFFECTS
from tests.support import written

CATALOGUE = ready_elements(PITCHES).catalogue()


def loaded(folder, text):
    return designer.load(written(folder, text, "list.csv"))


@pytest.mark.parametrize(
    "row",
    [
        "Prärie Dorf;Wasser Fisch;Wüste Schlüssel;Gebirge Edelstein;Wiese",
        "prairie village;eau poisson;désert clé;montagne gemme;prairie",
        "pradera aldea;agua pez;desierto llave;MONTANA gema;pradera",
        "Pra\u0308rie Dorf;Wasser Fisch;Wuste Schlussel;Berg Edelstein;P",
    ],
)
def test_a_grid_may_be_in_any_of_them(row, tmp_path):
    tile = loaded(tmp_path, "\n".join([row, *["P;P;P;P;P"] * 4]))
    assert (tile.terrain[0], tile.objects[0]) == ("PWDMP", "VFKG.")


@pytest.mark.parametrize("header", ["Name;Wert;Anzahl", "nom;valeur;nombre", "Nombre;Valor;Copias"])
def test_a_card_list_may_be_in_any_of_them(header, tmp_path):
    [card] = loaded(tmp_path, f"{header}\nIdol;50;3\n").artifacts
    assert (card.name, card.value, card.copies) == ("Idol", 50, 3)


def test_achievements_and_scores_may_be_too(tmp_path):
    rows = "Name;measure;of;Wertung;Punkte\nReiter;Objekte;Pferde und Äpfel;each;2\n"
    [card] = loaded(tmp_path, rows).cards
    assert (card.measure.objects, card.scoring.points) == (("horse", "apple"), 2)
    [row] = loaded(tmp_path, "Partie;Joueur;Total\n1;Léa;80\n").rows
    assert (row.player, row.total) == ("Léa", 80)


@pytest.mark.parametrize(
    ("context", "words"),
    [
        (SPREADSHEET, cards._COLUMNS),
        (SPREADSHEET, cards.MEASURES),
        (SPREADSHEET, cards.SCORINGS),
        (SPREADSHEET, importing.COLUMNS),
        (SPREADSHEET, EFFECTS),
        (SPREADSHEET, score_sheets.TYPED_WORDS),
        (NOUN, [own.name for own in (*CATALOGUE.terrains.values(), *CATALOGUE.objects.values())]),
    ],
)
def test_no_word_means_two_things_in_two_languages(context, words):
    meanings = defaultdict(set)
    for word in words:
        for spelling in chain([word], *in_each_language(context, word)):
            meanings[plain_words(spelling)].add(word)
    # A header's other titles tell which language its "nombre" is in.
    assert {typed for typed, own in meanings.items() if len(own) > 1} <= {"nombre"}
