"""designer with roughly fitted head starts on its sheets, for tests that are about something else.

Fitting them is most of the time that printing takes. Run this module as the command.
"""

from designer.cli import main
from designer.explorers.measures import printed_maps

SETTINGS = {"_FITTING_GAMES": 200, "_LOOKS": 1, "_SPARE_MAPS": 1}

if __name__ == "__main__":
    vars(printed_maps).update(SETTINGS)
    main()
