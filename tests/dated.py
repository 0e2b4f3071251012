"""Photos that are dated in one way only."""

import struct

from PIL import ExifTags, Image, PngImagePlugin

from harness.samples import encode


def exif_of(**tags):
    exif = Image.Exif()
    for name, value in tags.items():
        if name.startswith("GPS"):
            exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS[name]] = value
        else:
            table = exif if name == "DateTime" else exif.get_ifd(ExifTags.IFD.Exif)
            table[ExifTags.Base[name]] = value
    return exif.tobytes()


def xmp_of(attributes="", elements=""):
    description = f"<rdf:Description {attributes}>{elements}</rdf:Description>"
    return f"<x:xmpmeta><rdf:RDF>{description}</rdf:RDF></x:xmpmeta>".encode()


def with_iptc(jpeg, datasets):
    data = b"".join(
        struct.pack(">BBBH", 28, 2, n, len(v)) + v.encode() for n, v in datasets.items()
    )
    body = b"Photoshop 3.0\08BIM\4\4\0\0" + len(data).to_bytes(4) + data
    return jpeg[:2] + b"\xff\xed" + (len(body) + 2).to_bytes(2) + body + jpeg[2:]


def png_with(picture, name, body):
    chunks = PngImagePlugin.PngInfo()
    chunks.add(name, body)
    return encode(picture, "PNG", pnginfo=chunks)


_EXIF, _ISO = "2019:05:04 10:30:15", "2019-05-04T10:30:15+02:00"
_DIGITIZED = exif_of(DateTimeDigitized=_EXIF, OffsetTimeDigitized="+02:00")
_CREATED = xmp_of(f'xmp:CreateDate="{_ISO}"')

TAKEN = "2019-05-04T08:30:15+00:00"
# Each makes a file of a picture, dated at that instant.
WAYS = {
    "EXIF CreateDate": lambda p: encode(p, exif=_DIGITIZED),
    "EXIF ModifyDate": lambda p: encode(p, exif=exif_of(DateTime=_EXIF, OffsetTime="+02:00")),
    "GPS": lambda p: encode(p, exif=exif_of(GPSDateStamp="2019:05:04", GPSTimeStamp=(8, 30, 15.5))),
    "XMP attribute": lambda p: encode(p, xmp=_CREATED),
    "XMP element": lambda p: encode(
        p, xmp=xmp_of(elements=f"<photoshop:DateCreated>\n {_ISO}\n</photoshop:DateCreated>")
    ),
    "XMP of EXIF": lambda p: encode(p, xmp=xmp_of(f"e:DateTimeOriginal = '{_ISO}'")),
    "IPTC": lambda p: with_iptc(encode(p), {55: "20190504", 60: "103015+0200"}),
    "IPTC digitized": lambda p: with_iptc(encode(p), {62: "20190504", 63: "083015+0000"}),
    "PNG eXIf": lambda p: encode(p, "PNG", exif=_DIGITIZED),
    "PNG text": lambda p: png_with(p, b"tEXt", b"Creation Time\0Sat, 04 May 2019 10:30:15 +0200"),
    "PNG text, ISO": lambda p: png_with(p, b"tEXt", b"Creation Time\0" + _ISO.encode()),
    "PNG XMP": lambda p: png_with(p, b"iTXt", b"XML:com.adobe.xmp" + bytes(5) + _CREATED),
    "PNG raw XMP": lambda p: png_with(
        p, b"tEXt", b"Raw profile type xmp\0\nxmp\n 99\n" + _CREATED.hex().encode()
    ),
    "PNG tIME": lambda p: png_with(p, b"tIME", struct.pack(">H5B", 2019, 5, 4, 8, 30, 15)),
    "WebP EXIF": lambda p: encode(p, "WEBP", exif=_DIGITIZED),
    "WebP XMP": lambda p: encode(p, "WEBP", xmp=_CREATED),
    "AVIF EXIF": lambda p: encode(p, "AVIF", exif=_DIGITIZED),
    "AVIF XMP": lambda p: encode(p, "AVIF", xmp=_CREATED),
}
