"""Model and data set files; installed as `ultra_lightdefect.cfg`."""
