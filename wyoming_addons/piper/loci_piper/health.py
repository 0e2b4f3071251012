"""`python -m loci_piper.health [URI]` succeeds if the add-on answers."""

from . import APP
from .common.health import check

if __name__ == "__main__":
    check(APP)
