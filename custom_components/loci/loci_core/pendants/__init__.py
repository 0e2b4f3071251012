"""The pendant's side of the host: frames, orders, offline answers and audio."""
