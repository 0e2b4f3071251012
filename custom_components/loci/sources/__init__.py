"""The entities that LOCI reads: cameras, things' trackers and wearers' whereabouts."""
