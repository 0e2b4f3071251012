"""Each pendant's device, token and Assist satellite."""
