"""Are the things in a home photo remembered, and is `sure` right?

A claim is one label in one photo. It is wrong unless the set has a box of that label in that
photo, even where the set never uses the label, so a true but unlabelled apple counts against LOCI.
"""

from collections.abc import Sequence

from harness.ha_api import Json

from . import home_set
from .board import Board
from .home_set import Photo

AnalysedPhoto = Sequence[tuple[Photo, Json]]


def run(board: Board) -> None:
    photos = home_set.read(board.photos / "home")
    shown = [(photo, board.show(photo.path.read_bytes())) for photo in photos]
    # The first photo and every other one after it are among those that the weights were fitted on.
    for part, name in ((shown[1::2], "not fitted on"), (shown, "in all")):
        recall, precision, figure = _score(part, {"sure", "maybe"})
        board.row(
            f"classes remembered, {len(part)} home photos {name}",
            figure,
            "0.70, with 0.55 right",
            recall >= 0.7 and precision >= 0.55,
        )
        recall, precision, figure = _score(part, {"sure"})
        board.row(
            f"classes `sure`, {len(part)} home photos {name}",
            figure,
            "0.30, with 0.90 right",
            recall >= 0.3 and precision >= 0.9,
        )


def _score(shown: AnalysedPhoto, certainties: set[str]) -> tuple[float, float, str]:
    claims = right = present = 0
    for photo, look in shown:
        claimed = {each["name"] for each in look["things"] if each["certainty"] in certainties}
        claims += len(claimed)
        right += len(claimed & photo.labels)
        present += len(photo.labels)
    recall, precision = right / max(present, 1), right / max(claims, 1)
    figure = f"{recall:.2f} of {present}, with {precision:.2f} of {claims} claims right"
    return recall, precision, figure
