from civboard.engine.driver import Driver

Driver.checks_rest_points = True
