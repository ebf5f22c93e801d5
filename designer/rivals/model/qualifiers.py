"""Words that stand beside an animal's name, without accents, in the ready languages."""

_ENGLISH = """
    a an the my baby young old male female adult cub common rare wild domestic pet
    big small little large great greater lesser giant dwarf pygmy tiny
    red brown black white grey gray green blue yellow orange pink purple golden gold silver tawny
    dusky olive amber rosy azure scarlet violet jade velvet ghost imperial moonlit paradise royal
    spotted speckled striped banded crested painted masked
    african asian asiatic indian american european eurasian arctic bengal siberian sumatran
    northern southern eastern western alpine highland
    field wood forest house garden desert mountain
"""
_STEMS = """
    der die das ein jung alt wild gross klein riesen zwerg gemein
    rot braun schwarz weiss grau grun blau gelb gold golden silber bunt
    afrikanisch asiatisch indisch europaisch sibirisch polar
    feld wald haus garten wusten berg alpen stein schnee wiesen
    le la l un d de du bebe jeune grand petit geant nain commun sauvage
    roux rouss rouge brun noir blanc blanch gris vert bleu jaune dore royal polaire
    afrique asie europe europeen bengale champs bois
    el los del cria gran gigante pequen enan comun salvaje
    roj pard negr verde azul amarill dorad real artic
    african asiatic europe iberic bengala campo
"""
_ENDINGS = ("", "e", "s", "es", "er", "en", "a", "as", "o", "os")

PLAIN = frozenset(_ENGLISH.split()) | {stem + end for stem in _STEMS.split() for end in _ENDINGS}
"""Those that leave any animal what it is."""
BY_THE_SEA = frozenset({"sea", "mer", "mar", "marin", "marine", "marino", "marina", "marinos"})
"""Those that make a land animal into quite another, as a sea hare is a slug."""
JOINING = frozenset({"and", "or", "of", "not", "no", "und", "oder", "et", "ou", "y", "o"})
"""Those that leave it open which animal is meant, if any."""
