"""A skin and pictures, from the browser to the printout."""

from random import Random
from zipfile import ZipFile

from PIL import Image

import designer
from designer.documents.embedding import embedded
from designer.printing.skin import Skin
from designer.web.store.history import FILE
from designer.web.store.operations import Operation
from tests.printing.paper import texts
from tests.printing.photos import saved, sideways_photo
from tests.support import written


def test_a_skin_is_made_previewed_and_printed_in_german(visit, tmp_path):
    visitor = visit("skin").press("Space")
    visitor.sees_drawn("Monoliths")
    visitor.press("Objects").choose("Which one", "Power cell").type("Its name", "<Perle>")
    visitor.type("Several are called", "Perlen").sees_drawn("Perlen")
    visitor.choose("Language", "Deutsch").sees_drawn("Monolithen")
    assert visitor.choose("Gender", "Feminine").saved().skin.objects["gem"].gender == "f"
    visitor.press("Cover and backs").upload(written(tmp_path, b"no photo", "bad.jpg"))
    visitor.sees("bad.jpg: This picture is damaged")
    visitor.settle().upload(written(tmp_path, sideways_photo(), "us.jpg"))
    visitor.sees("Remove")
    assert visitor.settle().type("Words for the cover", "Für Mia").saved().skin.text == "Für Mia"
    visitor.turn_to("Print").choose("Kit", "Loose tiles")
    cover, rules, *_ = texts(pdf := visitor.download("Download the PDF"))
    assert "Für Mia" in cover and "Perlen" in rules and b"/Subtype /Image" in pdf.read_bytes()
    sent = designer.load(visitor.turn_to("Files").download("Download"))
    assert (sent.skin.language, sent.skin.text) == ("de", "Für Mia") and sent.skin.cover
    visitor.turn_to("Generate").sees("Every check, with its statistics")


def test_a_card_list_is_uploaded_with_its_pictures_and_every_piece_comes_back(visit, tmp_path):
    visitor, photo = visit("files", "rivals"), written(tmp_path, sideways_photo(), "rex.jpg")
    visitor.upload(photo)
    visitor.sees("together with the card list")
    rows = "name,value,picture,text\nRex,50,photos/rex.jpg,Good dog\n"
    visitor.settle().upload(written(tmp_path, rows, "cards.csv"), photo)
    visitor.sees("has replaced the decks")
    [rex] = visitor.settle().saved().artifacts
    assert rex.picture.startswith("data:image/") and rex.text == "Good dog"
    visitor.type("Dots per inch", 20)
    with ZipFile(visitor.download("Every piece, for a virtual tabletop")) as archive:
        assert {"board.png", "artifact/1.png", "pawn/1.png"} <= set(archive.namelist())


def test_the_history_keeps_a_picture_once(project):
    cover = embedded(
        saved(Image.frombytes("L", (700, 700), Random(1).randbytes(700**2)), "PNG"), "cover"
    )
    project.apply(Operation("Cover", lambda work: work.with_pack(skin=Skin(cover=cover))))
    first = project.state
    for n in range(10):
        project.apply(Operation("Rename", lambda work, n=n: work.with_pack(name=f"Pack {n}")))
    assert (project.folder.path / FILE).stat().st_size < 2 * len(cover)
    project.move_to(first.head.id)
    assert project.state.work == first.work and project.state.work.pack.skin.cover == cover
