"""Constants for the LOCI integration."""

from typing import Final

from homeassistant.util.signal_type import SignalType

from .loci_core.updates import Update

DOMAIN: Final = "loci"
API_PATH: Final = "/api/loci/v1"
STORE_FILE: Final = "memory.db"
PICTURES_FOLDER: Final = "pictures"

SUBENTRY_CAMERA: Final = "camera"
SUBENTRY_PENDANT: Final = "pendant"
SUBENTRY_PLACE: Final = "place"
SUBENTRY_SPACE: Final = "space"
SUBENTRY_THING: Final = "thing"

CONF_AREA_CREATED: Final = "area_created"
CONF_BUDGET: Final = "budget_percent"
CONF_HAD_MEMBERS: Final = "had_members"
CONF_INTERVAL: Final = "interval_s"
CONF_MEMBERS: Final = "members"
CONF_MOTION: Final = "motion_entities"
CONF_OTHER_AGENT: Final = "other_agent"
CONF_PASS_TO_ASSIST: Final = "pass_to_assist"
CONF_PAIRED_MS: Final = "paired_ms"
CONF_PAUSED: Final = "paused"
CONF_PICTURES: Final = "picture_megabytes"
CONF_PLACE: Final = "place"
CONF_PLACE_ENTITY: Final = "place_entity"
CONF_PRIVATE_AREAS: Final = "private_areas"
CONF_READ_IN_PASSING: Final = "read_in_passing"
CONF_REPLACE_TOKEN: Final = "replace_token"
CONF_COOL_DOWN: Final = "cool_down_s"
CONF_SENSITIVITY: Final = "sensitivity"
CONF_RETENTION: Final = "retention_days"
CONF_SPACE: Final = "space"
CONF_TOKEN_DIGEST: Final = "token_digest"
CONF_TRACKER: Final = "tracker"
CONF_WEARER: Final = "wearer"

ATTR_CONVERSATION_ID: Final = "conversation_id"
ATTR_EVERYTHING: Final = "everything"
ATTR_SINCE: Final = "since"
ATTR_SPACE: Final = "space"
ATTR_TEXT: Final = "text"
ATTR_UNTIL: Final = "until"
ATTR_OWNER: Final = "owner"
ATTR_PLACE: Final = "place"
ATTR_THING: Final = "thing"

SIGNAL_MEMORY_UPDATED: SignalType[Update] = SignalType("loci_memory_updated")
SIGNAL_PROTECTION_CHANGED: SignalType[()] = SignalType("loci_protection_changed")
"""The private rooms have changed, or a room sensor has come or gone."""
SIGNAL_SPACE_EMPTIED: SignalType[()] = SignalType("loci_space_emptied")
SIGNAL_QUESTION_BEGUN: SignalType[()] = SignalType("loci_question_begun")
