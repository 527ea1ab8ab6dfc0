"""Archives, PDFs and pictures of terminals, as people make them."""

import io
import tarfile
import zipfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf")
THEMES = {"light": ("#ffffff", "#202020"), "dark": ("#1e1e1e", "#d0d0d0")}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def tarred(files):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def pdf(text):
    """One page with no compressed stream, so every byte of it is ASCII."""
    rows = (row.replace("(", r"\(").replace(")", r"\)") for row in text.expandtabs().splitlines())
    stream = "BT /F1 6 Tf 8 TL 10 800 Td " + " ".join(f"({row}) Tj T*" for row in rows) + " ET"
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
        "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 842 842] /Contents 4 0 R /Resources "
        "<< /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Courier >> >> >> >>",
        f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream",
    ]
    body, table = "%PDF-1.4\n", "xref\n0 5\n0000000000 65535 f \n"
    for number, each in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{each}\nendobj\n"
    trailer = f"trailer\n<< /Size 5 /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF\n"
    return (body + table + trailer).encode()


def terminal(text, theme="dark", kind="PNG", columns=160, size=14):
    """A terminal breaks a long line at its last column, wherever in a word that is."""
    lines = text.expandtabs().splitlines()
    rows = [line[at : at + columns] for line in lines for at in range(0, len(line) or 1, columns)]
    font, (paper, ink) = ImageFont.truetype(FONT, size), THEMES[theme]
    pitch = round(size * 1.3)
    width = round(font.getlength("0") * max(map(len, rows))) + 2 * size
    picture = Image.new("RGB", (width, pitch * len(rows) + 2 * size), paper)
    for number, row in enumerate(rows):
        ImageDraw.Draw(picture).text((size, size + number * pitch), row, ink, font)
    saved = io.BytesIO()
    picture.save(saved, kind)
    return saved.getvalue()


def blank(width, height):
    saved = io.BytesIO()
    Image.new("1", (width, height), 1).save(saved, "PNG")
    return saved.getvalue()
