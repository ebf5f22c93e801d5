"""Which landscape a habitat's name suggests, in the ready languages."""

from designer.rivals.model.animals import plain_words

LANDSCAPES = {"A": "forest", "B": "plains", "C": "mountains", "D": "marsh"}
_WORDS = {
    "A": """forest wood woodland jungle rainforest tree grove orchard canopy taiga hedge hedgerow
        wald walder dschungel urwald baum baume hain hecke foret bois bocage arbre verger
        bosque selva jungla arbol arboleda""",
    "B": """plain meadow field grass grassland prairie savanna savannah steppe farm farmland pasture
        desert garden park heath town city outback valley home
        wiese feld felder ebene savanne wuste weide heide garten bauernhof acker stadt tal zuhause
        plaine pre champ savane ferme jardin campagne ville vallee maison
        llanura pradera prado campo sabana estepa granja desierto ciudad valle casa hogar""",
    "C": """mountain hill height highland upland peak cliff rock cave alps alpine volcano moorland
        snow ice arctic antarctic polar tundra glacier sky
        berg gebirge hugel fels hohle alpen gipfel vulkan schnee eis arktis
        montagne mont colline falaise rocher grotte sommet alpes volcan neige banquise arctique
        montana monte colina sierra cerro cueva roca cumbre nieve hielo artico""",
    "D": """marsh swamp wetland bog river stream lake pond water shore coast beach sea seaside ocean
        reef lagoon estuary mangrove marine freshwater
        sumpf fluss flusse bach see teich wasser ufer kuste strand meer ozean riff
        marais riviere fleuve ruisseau lac etang mare eau rivage cote littoral plage mer recif
        pantano marisma humedal rio arroyo lago laguna estanque charca agua orilla costa playa mar
        oceano arrecife""",
}
_REGION_OF = {
    word + ending: region
    for region, words in _WORDS.items()
    for word in words.split()
    for ending in ("", "s", "es", "e", "n", "en")
}
_SHORTEST_PART = 4  # Of a compound. Shorter words turn up inside others by chance.


def is_landscape(text: str) -> bool:
    """Just such a word, as in a heading."""
    return " ".join(plain_words(text)) in _REGION_OF


def landscape_of(habitat: str) -> str | None:
    """A region's letter. The last word counts most: a "mountain lake" and a "Bergsee" are water."""
    for word in reversed(plain_words(habitat)):
        cuts = range(len(word) - _SHORTEST_PART + 1)
        parts = (word, *(word[n:] for n in cuts), word[-3:] if word.endswith("see") else "")
        for part in (*parts, *(word[:-n] for n in cuts)):
            if part in _REGION_OF:
                return _REGION_OF[part]
    return None
