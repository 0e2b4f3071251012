"""From an image to memories: photos, cameras, detectors' reports and trackers."""
