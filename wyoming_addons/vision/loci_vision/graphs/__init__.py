"""ONNX graphs, built by hand from published weights so that nobody has to install torch.

The modules here are imported only to prepare a model, as the onnx package is slow to load.
"""

DINOV2_PATCH = 14
"""The side of a patch, in pixels."""
