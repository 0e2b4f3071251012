"""Just enough PDF for black rectangles and text, which stays text for a screen reader."""

from collections.abc import Iterable, Sequence

_POINTS_PER_MM = 72 / 25.4


class PdfPage:
    """Measured in millimetres from the top left."""

    def __init__(self, width: float, height: float) -> None:
        self.width = width
        self.height = height
        self.drawing = [f"{_POINTS_PER_MM:.6f} 0 0 {_POINTS_PER_MM:.6f} 0 0 cm"]

    def fill(self, rectangles: Iterable[tuple[float, float, float, float]]) -> None:
        """Fill (left, top, width, height)s as one shape, so that no seam shows between them."""
        for left, top, width, height in rectangles:
            bottom = self.height - top - height
            self.drawing.append(f"{left:.3f} {bottom:.3f} {width:.3f} {height:.3f} re")
        self.drawing.append("f")

    def write(self, left: float, baseline: float, size: float, text: str) -> None:
        letters = text.encode("cp1252", "replace").hex()
        place = f"{left:.3f} {self.height - baseline:.3f}"
        self.drawing.append(f"BT /F {size} Tf {place} Td <{letters}> Tj ET")


def document(pages: Sequence[PdfPage]) -> bytes:
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R /ViewerPreferences << /PrintScaling /None >> >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ]
    for page in pages:
        size = f"{page.width * _POINTS_PER_MM:.2f} {page.height * _POINTS_PER_MM:.2f}"
        drawing = "\n".join(page.drawing)
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 {size}] /Contents {len(objects) + 2} 0 R"
            " /Resources << /Font << /F 3 0 R >> >> >>",
            f"<< /Length {len(drawing)} >>\nstream\n{drawing}\nendstream",
        ]
    body, index = "%PDF-1.6\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        index += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = (
        f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    )
    return (body + index + trailer).encode("ascii")
