"""Every game that a test plays also proves its rest points."""

from civboard.engine.driver import Driver

Driver.checks_rest_points = True
