"""Pictures as people have them."""

from io import BytesIO

from PIL import Image

RED, BLUE, GREEN = (250, 0, 0), (0, 0, 250), (0, 250, 0)


def saved(image, kind, **options):
    image.save(data := BytesIO(), kind, **options)
    return data.getvalue()


def flag(size=(900, 600), mode="RGB"):
    """Red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image.convert(mode)


def sideways_photo():
    (exif := Image.Exif())[0x0112] = 6  # As a phone that is held upright saves it.
    return saved(flag().rotate(90, expand=True), "JPEG", exif=exif)


def ring():
    image = Image.new("RGBA", (400, 400), (*GREEN, 255))
    image.paste((0, 0, 0, 0), (100, 100, 300, 300))
    return image
