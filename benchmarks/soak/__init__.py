"""Four pendants, two cameras and questions, against a real Home Assistant."""
