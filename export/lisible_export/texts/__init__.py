"""The calibration of whole texts."""
