"""The HTTP routes under /api/loci/v1/."""

from homeassistant.core import HomeAssistant, callback

from .frames import FramesView, StatusView
from .pack import ClipView, PackView
from .pictures import ChangePictureView, GridView, PictureView
from .spreadsheets import SpreadsheetView
from .tags import StickerSheetView, TagSheetView
from .unknown import UnknownView
from .uploads import DetectionsView, PhotosView
from .voice import AnnouncementView, AskView

_FOR_PENDANTS = (FramesView, StatusView, AskView, AnnouncementView, PackView, ClipView)
_FOR_USERS = (PhotosView, PictureView, DetectionsView, GridView, ChangePictureView)
_SHEETS = (TagSheetView, StickerSheetView, SpreadsheetView)


@callback
def async_register_routes(hass: HomeAssistant) -> None:
    """Register the routes. They find the entry on each request."""
    views = (*_FOR_PENDANTS, *_FOR_USERS, *_SHEETS)
    for view in (*views, UnknownView(views)):
        hass.http.register_view(view)
